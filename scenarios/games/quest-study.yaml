title: How many imps make a fair fight, and does the mage's element matter?
ruleset: ./quest.yaml

fighters:
  knight: { hp: 60, attack: 12, defense: 5, speed: 4 }
  cleric: { job: healer, hp: 40, mana: 12, attack: 5, speed: 5 }
  witch: { job: mage, hp: 30, mana: 12, attack: 3, defense: 1, speed: 7 }
  imp: { element: fire, hp: 34, attack: 7, speed: 6 }

matchups:
  - { a: [knight, cleric, witch], b: { imp: 3 } }
  - { a: [knight, cleric, witch], b: { imp: 4 } }
  - { a: [knight, cleric, witch], b: { imp: 5 } }

vary:
  fighters.witch.element: [fire, plain, ice]
