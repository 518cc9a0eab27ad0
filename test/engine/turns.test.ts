import { describe, expect, it } from 'vitest';
import { readScenario } from '../../sim/files/read-scenario.ts';
import { sample } from '../../sim/play/sample.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { game } from '../rulebook/support.ts';
import { CROWDED, crowded } from '../support/crowds.ts';

function expectSameAsSearching(ruleset, setup) {
  const sampling = { setup, seed: 1, from: 0, to: 40, detail: true };
  expect(sample(ruleset, sampling)).toEqual(sample({ ...ruleset, steadyPlaces: false }, sampling));
}

describe('a large fight takes its turns in the order that a search of all fighters gives', () => {
  it.each(CROWDED)('in %s', async (file) => {
    const { ruleset, cells } = await readScenario(`scenarios/${file}.yaml`);
    expect(ruleset.steadyPlaces).toBe(true);
    for (const cell of [cells[0], cells.at(-1)]) {
      for (const size of [4, 11]) expectSameAsSearching(ruleset, crowded(cell, size));
    }
  });

  it('where the order is rolled in the middle of a round', () => {
    const order = { by: 'd6 + self.hp', rolled: 'each_round' };
    const ruleset = game({ order, start_of_round: ['self.hp += d2'], steps: ['foe.hp -= 2d6'] });
    expectSameAsSearching(ruleset, crowded(setupOf(ruleset, {}), 6));
  });
});
