import { hasChance, recast, rolesIn, type Term, termOf } from '../terms.ts';
import { defineFormula } from './fighters.ts';
import type { Program } from './program.ts';

/** Defines a function that orders those standing by a formula. It keeps no rolls, only places. */
export function defineOrdering(program: Program, score: Term): string {
  const rival = recast(score, { self: 'foe', foe: 'self' });
  const contest = defineFormula(
    program,
    termOf({ op: 'contest' }, [score, rival], score.site),
    ['self', 'foe'],
    'value',
  );
  return program.define(
    'order',
    ['dice'],
    `if (isOneOnOne(dice)) {
      const self = dice.a.first, foe = dice.b.first;
      dice.tell?.(sayContest(self, foe));
      self.place = ${contest}(dice, self, foe);
      foe.place = 1 - self.place;
      dice.tell?.(sayInitiative(self.place === 0 ? self : foe, true));
      return;
    }`,
    // Where all roll alike, every order is as likely as any other, and lots reach it in far fewer branches.
    rolesIn([score]).length === 0 ? 'dice.tell?.(sayLots()); drawLots(dice);' : emitScoring(program, score),
  );
}

function emitScoring(program: Program, score: Term): string {
  const scoreOf = program.define(
    'score',
    ['dice', 'self'],
    hasChance(score) ? 'dice.tell?.(sayInitiative(self, false));' : '',
    `const score = tidy(${defineFormula(program, score, ['self'], 'value')}(dice, self));`,
    'dice.tell?.(sayScore(self, score)); return score;',
  );
  return `orderBy(dice, (self) => ${scoreOf}(dice, self));`;
}
