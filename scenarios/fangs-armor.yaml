# Armor comes off both stun points and the halved damage to hit points, so each point counts for a lot.
# A point of armor is worth a little over 2 points of melee skill, and no skill makes up for mail.
title: How much skill does it take to beat better armor?
ruleset: fangs

fighters:
  duelist: { armor: leathers, skills: { melee: 10, parry: 10 } }
  guard: { armor: leathers, skills: { melee: 10, parry: 10 } }

matchups:
  - { a: duelist, b: guard }

vary:
  fighters.duelist.skills.melee: { from: 10, to: 20, step: 2 }
  fighters.guard.armor: [leathers, jack, leather, ring, mail]
