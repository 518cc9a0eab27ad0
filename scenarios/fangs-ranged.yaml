# The archer is a poor swordsman. The swordsman can close at half speed and still dodge, or run and be defenseless.
# The archer breaks even at 60 paces if the swordsman dodges, and at 70 if he runs: running is the better plan.
title: From how far off does an archer beat a swordsman?
ruleset: fangs

fighters:
  archer: { missile: bow, readied: true, agility: 12, armor: leathers, skills: { missile: 12, melee: 6, parry: 6 } }
  swordsman: { armor: jack, skills: { melee: 12, parry: 10, dodge: 4 } }

matchups:
  - { a: archer, b: swordsman }

vary:
  rules.distance: { from: 10, to: 80, step: 10 }
  fighters.swordsman.pace: [guarded, run]
