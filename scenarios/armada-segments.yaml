# Fights last about two rounds, and surplus segments come last, when it is often over. So even two extra segments
# are worth a little less than one point of Proficiency.
title: How much Combat Proficiency is an extra segment worth?
ruleset: armada

fighters:
  quick: { proficiency: 2, armor: leather }
  veteran: { proficiency: 2, armor: leather }

matchups:
  - { a: quick, b: veteran }

vary:
  fighters.quick.segments: [3, 4, 5]
  fighters.veteran.proficiency: { from: 2, to: 7, step: 1 }
