import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readScenario } from '../../sim/files/read-scenario.ts';
import { sample } from '../../sim/play/sample.ts';
import { games, parties, sideOf, writeGame } from '../rulebook/reference/generate.ts';
import { gameText, SCALE, seed } from '../rulebook/support.ts';
import { CROWDED, crowded } from '../support/crowds.ts';
import { bothWays, builtEngine } from './support.ts';

const engine = await builtEngine();

const STUDIES = readdirSync('scenarios', { recursive: true })
  .map((file) => `scenarios/${file}`)
  .filter((file) => (file.includes('games') ? file.endsWith('-study.yaml') : file.endsWith('.yaml')));

async function expectCompiled(built, file) {
  const { ruleset, cells } = await built.readScenario(file);
  for (const cell of SCALE > 1 ? cells : [cells.at(-1)]) {
    for (const { compiled, asWritten } of bothWays(built, ruleset, cell, 400)) expect(compiled).toEqual(asWritten());
  }
}

describe('kernels', () => {
  it.each(STUDIES)('play %s just as its rules do, and never give up', (file) => expectCompiled(engine, file));

  it.each(CROWDED)('play large parties in %s, and never give up', async (file) => {
    const { ruleset, cells } = await engine.readScenario(`scenarios/${file}.yaml`);
    for (const size of [3, 5, 70]) {
      const setup = crowded(cells.at(-1), size);
      for (const { compiled, asWritten } of bothWays(engine, ruleset, setup, 5)) expect(compiled).toEqual(asWritten());
    }
  });

  it.each([{ hp: '7d8+14' }, { hp: 'max(d20, d20) + 30' }, { hp: '2d8+30', to_hit: 'roll(d4 + 4)', potions: 'd3' }])(
    'play a fighter who is rolled up, as in %o, and never give up',
    async (rolled) => {
      const { ruleset } = await engine.readScenario('scenarios/games/d20-study.yaml');
      for (const a of [rolled, [rolled, { hp: 9 }]]) {
        const setup = engine.setupOf(ruleset, { a, b: { hp: 30 } });
        for (const { compiled, asWritten } of bothWays(engine, ruleset, setup, 400))
          expect(compiled).toEqual(asWritten());
      }
    },
  );

  it('are made from minified code too, as in the workbench', async () => {
    const minified = await builtEngine({ minify: true });
    for (const name of ['argo-fatigue', 'arg-party', 'fangs-ranged', 'armada-cards', 'd6-party', 'games/d20-study']) {
      await expectCompiled(minified, `scenarios/${name}.yaml`);
    }
  });

  it('play generated games just as their rules do, or give up', () => {
    let agreed = 0;
    const runs = 30 * SCALE;
    const property = fc.property(games, parties, (game, sheets) => {
      const text = writeGame(game);
      const ruleset = engine.compileRulebook('game.yaml', text);
      const setup = engine.setupOf(ruleset, { a: sideOf(sheets, 'a'), b: sideOf(sheets, 'b'), maxRounds: 6 });
      for (const { compiled, asWritten } of bothWays(engine, ruleset, setup, 100)) {
        if (compiled === undefined) continue;
        expect(compiled, text).toEqual(asWritten());
        agreed++;
      }
    });
    fc.assert(property, { seed, numRuns: runs, endOnFailure: true });
    expect(agreed).toBeGreaterThan(runs);
  });

  it('stay in use through their checks, even when a diary holds only a few duels', async () => {
    const { ruleset, cells } = await engine.readScenario('scenarios/games/d20-study.yaml', {
      'fighters.guard.hp': 900,
      'fighters.raider.hp': 900,
    });
    const stream = new engine.Stream(1);
    const fight = new engine.Fight(ruleset, cells[0], stream);
    const notes = engine.newNotes(fight);
    const player = new engine.Player(fight, stream, engine.keepDiary, notes, true);
    const played = Array.from({ length: 600 }, (_, block) => player.play(block * 16, 1024, 1e9));
    expect([Math.max(...played) < 16, player.isCompiled]).toEqual([true, true]);
  });

  it('stop the run if they come to play otherwise than the rules do', () => {
    const ruleset = engine.compileRulebook('game.yaml', gameText({ steps: ['foe.hp -= d6'] }));
    const stream = new engine.Stream(1);
    const fight = new engine.Fight(ruleset, engine.setupOf(ruleset, {}), stream);
    const playDuels = new Function(
      'from, count, fight, stream, endings, notes',
      'for (let at = 0; at < count; at++) endings[at] = notes[0]; return count',
    );
    const notes = new Float64Array(1);
    const player = new engine.Player(fight, stream, playDuels, [notes], false);
    player.play(0, 1, 1e9);
    // A kernel has its own copy of the array, so this is state that is hidden from it.
    notes[0] = 1;
    expect(() => Array.from({ length: 300 }, () => player.play(0, 1, 1e9))).toThrow('played otherwise');
  });

  it('leave a whole tally as it is with none, curves and counters included', async () => {
    const tallies = [];
    for (const { read, play } of [
      { read: readScenario, play: sample },
      { read: engine.readScenario, play: engine.sample },
    ]) {
      const { ruleset, cells } = await read('scenarios/argo-fatigue.yaml');
      tallies.push(
        play(ruleset, { setup: cells[1], twin: cells[0], seed, from: 0, to: 60_000, detail: true, planned: 1e9 }),
      );
    }
    expect(tallies[1]).toEqual(tallies[0]);
  });
});
