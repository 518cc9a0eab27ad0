# Aiming adds 1 for each turn after the first, and a bow keeps its aim from shot to shot, while a crossbow loses it
# in loading. Here two shooters stand behind a shield bearer, and all pick on the foe who is nearest to falling.
title: How long should a shooter aim?
ruleset: argo
duels: 100000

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
  shooter: { strength: 11, skills: { bows: 1, crossbows: 1 }, weapon: longbow, target: weakest }
  bandit: { strength: 11, skills: { swords: 2 }, weapon: shortsword, armor: leather }

matchups:
  - { a: [guard, shooter, shooter], b: { bandit: 3 } }

vary:
  fighters.shooter.weapon: [longbow, light_crossbow]
  fighters.shooter.aim_turns: { from: 0, to: 6, step: 1 }
