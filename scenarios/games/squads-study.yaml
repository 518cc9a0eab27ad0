title: How many conscripts match five veterans, whatever those carry?
ruleset: ./squads.yaml
duels: 10000

fighters:
  veterans: {}
  conscripts: { wounds_each: 1, skill: 4, toughness: 3, save: 5, leadership: 6 }

matchups:
  - { a: veterans, b: conscripts }

vary:
  fighters.conscripts.models: { from: 8, to: 20, step: 2 }
  fighters.veterans.weapon: [rifle, flamer, plasma gun]
