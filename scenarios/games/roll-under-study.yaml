title: Which weapon gets through armor?
ruleset: ./roll-under.yaml

fighters:
  challenger: { armor: 2 }
  champion: { weapon: sword }

matchups:
  - { a: challenger, b: champion }

vary:
  fighters.champion.armor: { from: 0, to: 6, step: 1 }
  fighters.challenger.weapon: [dagger, spear, sword, maul]
