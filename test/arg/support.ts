import { OUTCOMES, outcomeOf, roundsOf } from '../../sim/duel/outcome.ts';
import { solve } from '../../sim/play/solve.ts';
import { arg } from '../../sim/rulesets/arg/index.ts';
import { type SetupInput, setupOf } from '../../sim/schema/resolve.ts';
import type { Script } from '../../sim/testing/scripted-dice.ts';
import { stage } from '../../sim/testing/stage.ts';

/** Takes every blow, deals his margin as damage, and is too tough for wounds to hamper him. */
const DUMMY = { weapon: 'plain', max_wounds: 1000, defend_above: 999 };
const PLAIN = { multiplier: 1, speed: 3, damage_type: 'slashing' };

const sideOf = (side: object) => [side].flat().map((sheet) => ({ ...DUMMY, ...sheet }));

/** By default the order is by Physicality, and in a tie side a goes first. */
export function fight(a: object = {}, b: object = {}, rules: Record<string, unknown> = {}, start: Script = {}) {
  const weapons = { plain: PLAIN, ...(rules.weapons as object) };
  return stage(arg, sideOf(a), sideOf(b), { rules: { initiative: 'physicality', ...rules, weapons }, start });
}

/** The wounds from side a's first blow. */
export function woundsFrom(script: Script, a: object = {}, b: object = {}, rules: Record<string, unknown> = {}) {
  const duel = fight(a, b, rules);
  duel.step(script);
  return duel.b.wounds;
}

export function exactly(input: SetupInput) {
  const { endings } = solve(arg, setupOf(arg, input));
  const chanceOf = (outcome: string) =>
    endings.reduce((sum, { ending, count }) => sum + (OUTCOMES[outcomeOf(ending)] === outcome ? count : 0), 0);
  const rounds = endings.reduce((sum, { ending, count }) => sum + roundsOf(ending) * count, 0);
  return { win: chanceOf('win'), loss: chanceOf('loss'), rounds };
}
