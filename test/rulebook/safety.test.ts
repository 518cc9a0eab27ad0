import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dice } from '../../sim/authoring.ts';
import { DuelFault, InputError, RuleError } from '../../sim/errors.ts';
import { narrate } from '../../sim/play/narrate.ts';
import { sample } from '../../sim/play/sample.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { exactly, game, mistakesIn, SCALE, seed } from './support.ts';

const play = (ruleset, input = {}) =>
  sample(ruleset, { setup: setupOf(ruleset, { maxRounds: 3, ...input }), seed: 1, from: 0, to: 3, detail: true });

describe('whatever its names and strings hold, a rules file', () => {
  const NAMES = ['constructor', 'prototype', 'toString', 'hasOwnProperty', 'length', 'stats', 'out', 'dice', 'eval'];
  const TEXTS = [
    ...NAMES,
    `\`\${globalThis.broke = 1}\``,
    '"); globalThis.broke = 1; ("',
    '*/ globalThis.broke = 1 /*',
    '\\',
    'a\u2028b',
  ];

  function expectToPlay(keys) {
    const ruleset = game(keys);
    expect(exactly(ruleset, {})).toMatchObject({ win: 1, rounds: 2 });
    expect(play(ruleset).endings).toHaveLength(1);
    expect(narrate(ruleset, setupOf(ruleset, {}), 1, 0)).toMatchObject({ outcome: 'win', rounds: 2 });
    expect(globalThis.broke).toBeUndefined();
    expect(Object.keys(Object.prototype)).toEqual([]);
  }

  it.each(NAMES)('plays with a track, a rule, a field, a value and an action called %s', (name) => {
    expectToPlay({
      rules: { [name]: { [name]: 5 } },
      sheet: { [name]: 10 },
      tracks: [name],
      out_when: `self.${name} <= 0`,
      actions: [{ name, do: [`${name} = rules.${name}.${name} * d1`, `foe.${name} -= ${name}`] }],
    });
  });

  it.each(TEXTS)('plays with %s as its name, an action, a word and a key', (text) => {
    expectToPlay({
      name: text,
      rules: { arms: { [text]: { damage: 5 }, other: { damage: 0 } } },
      sheet: { arm: { one_of: [text, 'other'] } },
      actions: [{ name: text, when: `self.arm == '${text}'`, do: ['foe.hp -= rules.arms[self.arm].damage * d1'] }],
    });
  });

  it.each([
    'self.constructor',
    'self.__proto__',
    "self['constructor']",
    'rules.constructor',
    "rules.list['length']",
    'rules.table.__proto__',
    "rules.table['toString']",
    'sorted(2, d6).length',
    "'word'.length",
    'constructor(1)',
    'toString',
    'globalThis.process',
    "eval('1')",
    '`1`',
  ])('cannot reach %s', (formula) => {
    expect(mistakesIn({ rules: { list: [1], table: { one: 1 } }, steps: [`foe.hp -= ${formula}`] })).toHaveLength(1);
  });

  it('cannot have a key called __proto__', () => {
    expect(mistakesIn('sheet: { __proto__: { hp: 1 } }')[0]).toContain('Nothing can be called "__proto__"');
    expectToPlay({ actions: [{ name: '__proto__', do: ['__proto__ = 5 * d1', 'foe.hp -= __proto__'] }] });
  });

  it('finds no entry of a table by the name of a JavaScript property', () => {
    const looking = game({
      rules: { table: { one: 1 } },
      sheet: { key: { one_of: ['one', 'constructor'] } },
      steps: ['foe.hp -= rules.table[self.key]'],
    });
    expect(() => play(looking, { a: { key: 'constructor' } })).toThrow('has no entry "constructor"');
  });
});

describe('no loop can hang a run:', () => {
  const nest = (count, depth) => (depth === 0 ? 'self.mana += 0' : { repeat: count, do: [nest(count, depth - 1)] });

  it.each([
    ['a long repeat', [nest(1e9, 1)]],
    ['repeats inside each other', [nest(1000, 3)]],
    ['pools inside each other', ['foe.hp -= sum_of(1000, sum_of(1000, sum_of(1000, d6)))']],
    ['a long list', ['foe.hp -= count(sorted(1e6, d6))']],
    ['a die that always explodes', ['foe.hp -= d1!']],
    ['too many dice', ['foe.hp -= 1000000d6']],
    ['deep brackets', [`foe.hp -= ${'('.repeat(3000)}1${')'.repeat(3000)}`]],
    ['a long chain', [`foe.hp -= ${'-'.repeat(9000)}1`]],
  ])('%s is refused before it', (_what, steps) => {
    expect(mistakesIn({ steps })[0]).toMatch(/limit of|forever/);
  });

  it.each([
    ['a count that varies', { steps: [nest('self.hp * 1e6', 1)] }],
    ['such counts inside each other', { steps: [nest('self.hp * 100', 4)] }],
    ['"times"', { actions: [{ name: 'act', times: 'self.hp * 1e6', do: [] }] }],
    ['"times" around such counts', { actions: [{ name: 'act', times: 'self.hp * 10', do: [nest('self.hp', 2)] }] }],
    ['a number that doubles', { steps: ['x = 1', { repeat: 1000, do: ['x = x + x'] }] }],
  ])('%s is a fault in the duel that goes past the limit', (_what, keys) => {
    expect(() => play(game(keys))).toThrow(/too large/);
  });

  it('a game in which nothing happens is unfinished', () => {
    expect(exactly(game({ steps: [] }), {}).unfinished).toBe(1);
  });
});

describe('a fuzz finds only clear errors', () => {
  function expectClear(attempt) {
    try {
      attempt();
    } catch (thrown) {
      const cause = thrown instanceof DuelFault ? thrown.cause : thrown;
      if (!(cause instanceof InputError || cause instanceof RuleError)) throw cause;
      expect(cause.message).not.toMatch(/undefined|NaN|\[object|Expected /);
      return cause;
    }
  }
  const soup = (tokens, maxLength) =>
    fc
      .array(
        fc.oneof(
          { weight: 30, arbitrary: fc.constantFrom(...tokens) },
          { weight: 1, arbitrary: fc.string({ unit: 'grapheme', maxLength: 2 }) },
        ),
        { maxLength },
      )
      .map((parts) => parts.join(''));

  const VALUES =
    "1|0|0.5|1e9|50%|d6|2d6kh1|d6!|dF|x|y|self.hp|foe.mana|self.damage|self.arm|ally.hp|self|round_number|rules|rules.list|rules.chart|rules.arms|rules.blast|'club'".split(
      '|',
    );
  const OPERATORS = ['+', '-', '*', '/', '==', '!=', '<', '>=', ' and ', ' or '];
  const CALLS = [
    'if',
    'min',
    'clamp',
    'abs',
    'round',
    'mod',
    'initial',
    'roll',
    'sum_of',
    'sorted',
    'count',
    'not ',
    '-',
    '',
  ];
  /** Formulas that parse, with no regard to what their parts mean. */
  const { nonsense } = fc.letrec((tie) => ({
    nonsense: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...VALUES),
      fc.tuple(tie('nonsense'), fc.constantFrom(...OPERATORS), tie('nonsense')).map((parts) => parts.join('')),
      fc
        .tuple(fc.constantFrom(...CALLS), fc.array(tie('nonsense'), { minLength: 1, maxLength: 3 }))
        .map(([name, args]) => `${name}(${args})`),
      fc.tuple(tie('nonsense'), tie('nonsense')).map(([owner, key]) => `${owner}[${key}]`),
    ),
  }));
  const formulas = fc.oneof(nonsense, soup([...VALUES, ...OPERATORS, ...CALLS, ...'()[].,=!% \'"'], 8));
  const PLACES = [
    (formula) => ({ steps: ['x = d4', `y = ${formula}`, 'foe.hp -= 1'] }),
    (formula) => ({ steps: ['x = sorted(2, d4)', `foe.hp -= ${formula}`] }),
    (formula) => ({ steps: [formula] }),
    (formula) => ({ out_when: formula }),
    (formula) => ({ order: { by: formula } }),
    (formula) => ({ end_of_round: [`self.mana = ${formula}`] }),
    (formula) => ({ sheet: { mana: formula } }),
  ];

  it('in formulas, wherever they stand', () => {
    const rules = { list: [1, 2], chart: { '1-3': 1, '4+': 2 }, arms: { club: { reach: 1 } }, blast: '2d6' };
    let played = 0;
    const property = fc.property(formulas, fc.constantFrom(...PLACES), (formula, place) => {
      const { sheet, ...keys } = place(formula);
      const error = expectClear(() =>
        play(game({ rules, sheet: { damage: '1d6', arm: { one_of: ['club'] }, ...sheet }, ...keys })),
      );
      if (error === undefined) played++;
    });
    fc.assert(property, { seed, numRuns: 500 * SCALE });
    expect(played).toBeGreaterThan(10);
  });

  it('in dice, whose chances otherwise add up to 1', () => {
    let read = 0;
    const property = fc.property(
      soup('d|d6|2d8|D|0|1|3|20|99999999999|%|F|!|kh|kl|k|+|-|−| |.'.split('|'), 5),
      (text) => {
        expectClear(() => {
          const { odds } = dice(text);
          expect(odds.chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
          expect(dice(`${dice(text)}`).odds.outcomes).toEqual(odds.outcomes);
          read++;
        });
      },
    );
    fc.assert(property, { seed, numRuns: 2000 * SCALE });
    expect(read).toBeGreaterThan(50);
  });
});
