title: Can an underdog gain by pumping?
ruleset: ./cliches.yaml

fighters:
  underdog: { dice: 3 }
  rival: { dice: 4 }

matchups:
  - { a: underdog, b: rival }

vary:
  fighters.underdog.die: [d6, d8, d10]
  fighters.underdog.pumps: [0, 1]

baseline: { fighters.underdog.pumps: 0 }
