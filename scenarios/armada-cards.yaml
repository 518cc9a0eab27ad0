# Two equal swordsmen in leather, each playing the same cards every round, or a mix.
# No: a body guard beats plain strikes, aiming at the head beats a body guard, a head guard beats that, and plain
# strikes beat a head guard. The cards' figures are assumed, so this is a study of our deck.
title: Is there one best hand of action cards?
ruleset: armada

fighters:
  strikes: { proficiency: 2, armor: leather }
  lunges: { like: strikes, cards: [lunge, lunge, lunge] }
  heavy blow: { like: strikes, cards: [heavy_blow, strike] }
  head hunter: { like: strikes, cards: [at_head, heavy_blow, at_head, strike] }
  body guard: { like: strikes, cards: [guard_body, strike, strike] }
  head guard: { like: strikes, cards: [guard_head, strike, strike] }
  mixed:
    like: strikes
    mix:
      - { weight: 2, cards: [guard_body, strike, strike] }
      - { weight: 1, cards: [at_legs, strike, at_legs, strike, at_legs, strike] }

matchups: round-robin
