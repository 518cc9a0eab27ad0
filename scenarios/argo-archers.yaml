# Aiming adds 1 for each turn after the first, and a bow keeps its aim from shot to shot until the target changes.
# Here two archers stand behind a shield bearer, and all three pick on the foe who is nearest to falling.
#
# The run shows that aiming is a poor use of a turn with bandits at hand. By day the party wins 71% with no aim and 46%
# with two turns of it. Only at night does a long aim help, and then from 1% to 3%.
title: How long should an archer aim?
ruleset: argo
duels: 20000

fighters:
  guard:
    strength: 12
    constitution: 12
    toughness: 2
    skills: { swords: 1, shield: 3 }
    weapon: shortsword
    armor: chain
    shield: small
    defense: block
    target: weakest
  archer: { strength: 11, skills: { bows: 1 }, weapon: longbow, target: weakest }
  bandit: { strength: 11, skills: { swords: 2 }, weapon: shortsword, armor: leather }

matchups:
  - { a: [guard, archer, archer], b: { bandit: 3 } }

vary:
  fighters.archer.modifier: [0, -3, -6] # daylight, dusk, night
  fighters.archer.aim_turns: { from: 0, to: 6, step: 1 }
