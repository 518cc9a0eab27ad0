title: How many thugs can a hero take?
ruleset: ./wild-die.yaml

fighters:
  hero: { hero: true, fighting: d10!, spirit: d8!, damage: d8!+d6!, parry: 7, toughness: 7 }
  thug: {}

matchups:
  - { a: hero, b: thug }
  - { a: hero, b: { thug: 2 } }
  - { a: hero, b: { thug: 3 } }
  - { a: hero, b: { thug: 4 } }
