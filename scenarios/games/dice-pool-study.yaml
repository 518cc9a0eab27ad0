title: How many dice does a frail fencer need against a brute?
ruleset: ./dice-pool.yaml

fighters:
  fencer: { skill: 6, body: 2 }
  brute: { skill: 4, body: 4 }

matchups:
  - { a: fencer, b: brute }

vary:
  fighters.fencer.skill: { from: 3, to: 9, step: 1 }
  rules.success_on: [4, 5, 6]
