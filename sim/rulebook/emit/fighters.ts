import { LIMITS } from '../../limits.ts';
import type { Game } from '../game.ts';
import { hasChance, type Role, rolesIn, type Term } from '../terms.ts';
import { constantsOf, Formulas } from './formula.ts';
import type { Program } from './program.ts';

/** Declares the constants of these fighters. */
export function loadConstants(roles: readonly Role[]): string {
  return roles.map((role) => `const ${constantsOf(role)} = constantsAfter(${role}.stats, ${role}.rolls);`).join('\n');
}

export const FIRST_FOE = 'const foe = self.enemies.first;';

/** Defines a function of the duel and some fighters that gives a formula's value. Any other foe is the first standing. */
export function defineFormula(
  program: Program,
  term: Term,
  fighters: readonly Role[],
  as: 'test' | 'value',
  quiet = false,
): string {
  const planned = program.plan.formula(term);
  const roles = rolesIn([planned]);
  return program.define(
    'formula',
    ['dice', ...fighters],
    roles.includes('foe') && !fighters.includes('foe') ? FIRST_FOE : '',
    loadConstants(roles),
    `return ${new Formulas(program, [], quiet)[as](planned)};`,
  );
}

/** Writes a loop over everyone standing, each as `self`. */
export function forEachStanding(code: string): string {
  return `for (let index = 0; index < dice.fighters.length; index++) {
    const self = dice.fighters[index];
    if (self.out) continue;
    ${code}
  }`;
}

/** Whether a change to one fighter can put out no other. */
export function isJudgedAlone({ outWhen }: Game): boolean {
  return !hasChance(outWhen) && !rolesIn([outWhen]).includes('foe');
}

/** Declares `judge(dice, fighter)` and `judgeAll(dice)`. */
export function emitJudging(program: Program, game: Game): void {
  const isOut = defineFormula(program, game.outWhen, ['self'], 'test');
  program.declare(`function judge(dice, self) { if (${isOut}(dice, self)) dice.knockOut(self); }`);
  // All verdicts come before any fall, since a fall changes who the first foe is.
  const together = `${forEachStanding(`verdicts[index] = ${isOut}(dice, self);`)}
    ${forEachStanding('if (verdicts[index]) dice.knockOut(self);')}`;
  program.declare(`const verdicts = new Int32Array(${2 * LIMITS.fightersASide});
    function judgeAll(dice) { ${isJudgedAlone(game) ? forEachStanding('judge(dice, self);') : together} }`);
}
