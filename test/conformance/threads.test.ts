import { afterAll, expect, it } from 'vitest';
import { resultJson, run, threadRunner } from '../../index.ts';
import { BUILT_IN_NAMES } from '../../sim/rulesets/source.ts';

// Without `expect`, a pool never plays a small job on the calling thread.
const pools = [1, 2, 3].map((threads) => ({ ...threadRunner({ threads }), expect: undefined }));
afterAll(() => Promise.all(pools.map((pool) => pool.close())));

it.each([...BUILT_IN_NAMES, './scenarios/games/roll-under.yaml'])(
  '%s gives the same bytes on 1, 2 and 3 threads',
  async (ruleset) => {
    // The duels that give the curves are one chunk, so only a cell of more is shared among threads.
    const text = `
ruleset: ${ruleset}
fighters: { one: {} }
matchups: [{ a: one, b: one }]
`;
    const parties = text.replace('b: one }', 'b: { one: 2 } }, { a: { one: 3 }, b: { one: 3 } }');
    for (const scenario of [`${text}duels: 60000\nmax_rounds: 6`, `${parties}duels: 500`]) {
      const [one, ...others] = await Promise.all(pools.map((runner) => run({ text: scenario }, { runner })));
      expect(one.cells.at(-1).win.value).toBeGreaterThan(0);
      expect(others.map(resultJson)).toEqual([resultJson(one), resultJson(one)]);
    }
  },
);
