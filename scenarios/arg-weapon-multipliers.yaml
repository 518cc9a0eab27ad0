# Under continuous initiative a light weapon strikes more often, and a heavy one harder. Do the two cancel out?
# Not at the listed multipliers: the hatchet beats the sword only 20% of the time, so `tiltyard check` fails this file.
# `tiltyard tune` finds multipliers that bring every pairing within 2 points of even, and with `--write` it then passes.
title: What multipliers make six weapons even?
ruleset: arg
duels: 100000

rules:
  initiative: continuous
  active_defense: false
  weapons:
    hatchet: { multiplier: 0.33 }
    short_sword: { multiplier: 0.5 }
    mace: { multiplier: 0.66 }
    sword: { multiplier: 0.75 }
    battle_axe: { multiplier: 0.75 }
    two_handed_sword: { multiplier: 1 }

fighters:
  hatchet: { attack: 8, dodge: 4, max_wounds: 20, armor: leather, weapon: hatchet }
  short_sword: { like: hatchet, weapon: short_sword }
  mace: { like: hatchet, weapon: mace }
  sword: { like: hatchet, weapon: sword }
  battle_axe: { like: hatchet, weapon: battle_axe }
  two_handed_sword: { like: hatchet, weapon: two_handed_sword }

matchups: round-robin

expect:
  - { measure: win, between: [45%, 55%] }

tune:
  target: 50%
  tolerance: 2%
  adjust:
    rules.weapons.hatchet.multiplier: { from: 0.25, to: 1.25, step: 0.01 }
    rules.weapons.short_sword.multiplier: { from: 0.25, to: 1.25, step: 0.01 }
    rules.weapons.mace.multiplier: { from: 0.25, to: 1.25, step: 0.01 }
    rules.weapons.sword.multiplier: { from: 0.25, to: 1.25, step: 0.01 }
    rules.weapons.battle_axe.multiplier: { from: 0.25, to: 1.25, step: 0.01 }
    rules.weapons.two_handed_sword.multiplier: { from: 0.25, to: 1.25, step: 0.01 }
