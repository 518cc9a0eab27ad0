# The table gives two medium weapons -2 on each hand.
# With that the swords win 23%. They come nearest to even, at 53%, with -1 on one hand and no penalty on the other.
title: What penalties would make two swords fair against two knives?
ruleset: d6

fighters:
  knives: { strength: 3, dexterity: 3, hp: 12, armor: leather, weapon: knife, off_hand: knife }
  swords: { like: knives, weapon: sword, off_hand: sword }

matchups:
  - { a: swords, b: knives }

vary:
  rules.dual_wield.medium/medium.main: { from: -3, to: 0, step: 1 }
  rules.dual_wield.medium/medium.off: { from: -3, to: 0, step: 1 }
