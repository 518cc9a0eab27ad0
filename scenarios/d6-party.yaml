# The raiders attack the first listed hero who is standing, so the knight takes the blows.
# Against such raiders, defending lifts the heroes from 26% to 95%. Against raiders who pick off the weakest, it
# drops them from 19% to 3%.
title: Should the knight go into full defense while the others shoot?
ruleset: d6

fighters:
  knight: { strength: 7, armor: plate, weapon: sword }
  archer: { armor: leather, weapon: bow, target: weakest }
  mage: { strength: 4, perception: 7, armor: cloth, weapon: firebolt, target: weakest }
  raider: { strength: 5, dexterity: 6, armor: leather, weapon: axe }

matchups:
  - { a: [knight, archer, mage], b: { raider: 4 } }

vary:
  fighters.raider.target: [first, random, weakest]
  fighters.knight.full_defense: [never, hurt, with_allies]
baseline: { fighters.knight.full_defense: never }
