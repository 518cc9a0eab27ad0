# Every way to fill two hands, against every other: 28 matchups of 500,000 duels.
# Two knives beat everything, and only knife and sword also beats a lone sword. At -6 a large weapon never hits an
# equal, so large/large against itself is unfinished.
title: Which two-weapon pairing wins?
ruleset: d6
duels: 500000

fighters:
  light/light: { strength: 3, dexterity: 3, hp: 12, armor: leather, weapon: knife, off_hand: knife }
  light/medium: { like: light/light, off_hand: sword }
  light/large: { like: light/light, off_hand: greatsword }
  medium/medium: { like: light/light, weapon: sword, off_hand: sword }
  medium/large: { like: light/light, weapon: sword, off_hand: greatsword }
  large/large: { like: light/light, weapon: greatsword, off_hand: greatsword }
  one sword: { like: light/light, weapon: sword, off_hand: none }

matchups: round-robin
