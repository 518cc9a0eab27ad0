import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RuleError } from '../../sim/errors.ts';
import { narrate } from '../../sim/play/narrate.ts';
import { sample } from '../../sim/play/sample.ts';
import { solve } from '../../sim/play/solve.ts';
import { compileRulebook } from '../../sim/rulebook/index.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { Fault } from './reference/fractions.ts';
import { formulaIn, games, parties, sideOf, writeGame } from './reference/generate.ts';
import { oddsOf, TooLarge } from './reference/play.ts';
import { SCALE, seed, sharesOf } from './support.ts';

const DUELS = 1000;
const NARRATED = 4;

function expectAgreement(game, sheets, maxRounds) {
  const text = writeGame(game);
  const ruleset = compileRulebook('game.yaml', text);
  const setup = setupOf(ruleset, { a: sideOf(sheets, 'a'), b: sideOf(sheets, 'b'), maxRounds });
  let expected: Map<string, number>;
  try {
    expected = oddsOf(game, sheets, maxRounds, 3000);
  } catch (thrown) {
    fc.pre(!(thrown instanceof TooLarge));
    if (!(thrown instanceof Fault)) throw thrown;
    expect(() => solve(ruleset, setup), text).toThrow(RuleError);
    return;
  }

  const solved = sharesOf(solve(ruleset, setup));
  const sampled = sharesOf(sample(ruleset, { setup, seed, from: 0, to: DUELS }));
  for (const ending of new Set([...expected.keys(), ...solved.keys(), ...sampled.keys()])) {
    const chance = expected.get(ending) ?? 0;
    expect(solved.get(ending) ?? 0, `${ending} in\n${text}`).toBeCloseTo(chance, 10);
    const allowed = 5 * Math.sqrt(Math.abs(chance * (1 - chance)) / DUELS) + (chance > 0 ? 3 / DUELS : 0);
    expect(Math.abs((sampled.get(ending) ?? 0) - chance), `${ending} in\n${text}`).toBeLessThanOrEqual(allowed);
  }
  for (let duel = 0; duel < NARRATED; duel++) {
    const { outcome, rounds, events } = narrate(ruleset, setup, seed, duel);
    const [played] = sharesOf(sample(ruleset, { setup, seed, from: duel, to: duel + 1 })).keys();
    expect(`${outcome} ${rounds}`, text).toBe(played);
    expect(
      events.filter((event) => event.type === 'fault' || /undefined|NaN|object/.test(event.text)),
      text,
    ).toEqual([]);
  }
}

describe('the reference reading, the solver, the sampler and the narrator', () => {
  it('agree on generated formulas', () => {
    const scope = { roles: ['self', 'foe'], locals: [], dice: true, faults: true };
    const property = fc.property(formulaIn(scope, 3), parties, (formula, sheets) => {
      // The round in which the foe falls shows the formula's value, in quarters.
      const quarters = [
        'clamp',
        ['+', ['round', ['*', formula, ['number', 4]]], ['number', 5]],
        ['number', 1],
        ['number', 24],
      ];
      const change = { kind: 'change', role: 'foe', track: 'mana', operator: '=', value: ['negate', quarters] };
      const mana = ['track', 'self', 'mana'];
      const game = {
        order: { kind: 'exchange' },
        outWhen: ['==', ['negate', mana], ['round_number']],
        actions: [
          { when: ['==', ['round_number'], ['number', 1]], target: { kind: 'first' }, cost: [], steps: [change] },
        ],
        start: [],
        end: [],
      };
      expectAgreement(game, [sheets[0], sheets.at(-1)], 24);
    });
    fc.assert(property, { seed, numRuns: 100 * SCALE, endOnFailure: true });
  });

  it('agree on generated games', () => {
    const property = fc.property(games, parties, (game, sheets) => expectAgreement(game, sheets, 3));
    fc.assert(property, { seed, numRuns: 50 * SCALE, endOnFailure: true });
  });
});
