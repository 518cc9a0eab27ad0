import { argo } from '../../sim/rulesets/argo/index.ts';
import { stage } from '../../sim/testing/stage.ts';

/** Physical 9, so he attacks on 11 with no bonus damage, and dodges on 10. */
export const swordsman = (sheet: object = {}) => ({
  strength: 9,
  constitution: 10,
  dexterity: 9,
  skills: { swords: 2 },
  weapon: 'epee',
  ...sheet,
});

/** Takes no turns and makes no defense, so that every step is his attacker's. */
export const dummy = (sheet: object = {}) => ({ action: 'none', defense: 'none', ...sheet });

export const MISS = { attack: 16 };

/** Rules under which every critical has this effect, on a `critical effect` roll of 1. */
export const only = (effect: string) => ({
  critical_effects: {
    ...{ extra_damage: 0, stun: 0, drop_weapon: 0, drop_shield: 0, break_weapon: 0, break_shield: 0 },
    [effect]: 1,
  },
});

export const FUMBLE = { attack: 17, 'critical effect': 1 };
export const CRITICAL = { attack: 3, damage: 1, 'critical effect': 1 };

/** A staged fight in which those whose action is none never come up for a turn. */
export function fight(a: object, b: object = dummy(), rules: object = {}) {
  const duel = stage(argo, a, b, { rules });
  for (const fighter of duel.fighters) {
    if ((fighter.stats as { sheet: { action: string } }).sheet.action === 'none') Object.assign(fighter, { due: 1e6 });
  }
  return duel;
}

/** The attack and defense targets of the latest blow, as they were told. */
export function targets({ told }: { told: readonly string[] }) {
  const line = told.findLast((text) => / with .*needing/.test(text)) ?? '';
  const [, mode, defense] = /can (\w+) on (-?\d+)/.exec(line) ?? [];
  return { attack: Number(/needing (-?\d+)/.exec(line)?.[1]), ...(mode && { [mode]: Number(defense) }) };
}

/** The targets of the first blow that `a` strikes. */
export function firstTargets(a: object, b: object = dummy(), rules: object = {}) {
  const duel = fight(a, b, { ...only('break_shield'), ...rules });
  duel.step(FUMBLE);
  return targets(duel);
}
