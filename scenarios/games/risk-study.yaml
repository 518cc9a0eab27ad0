title: How many armies does it take to win a territory?
ruleset: ./risk.yaml

fighters:
  attacker: {}
  defender: {}

matchups:
  - { a: attacker, b: defender }

vary:
  fighters.attacker.armies: { from: 1, to: 12, step: 1 }
  fighters.defender.armies: { from: 1, to: 12, step: 1 }
