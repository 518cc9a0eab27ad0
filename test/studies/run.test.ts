import { describe, expect, it } from 'vitest';
import { messageOf } from '../../sim/errors.ts';
import { replay } from '../../sim/studies/replay.ts';
import { type Estimate, REMARKABLE } from '../../sim/studies/result.ts';
import { run, runInStages } from '../../sim/studies/run.ts';
import { resultJson } from '../../sim/studies/stored/result-json.ts';
import { BRAWL, choppy, counting, EXACT, OPTIONS, SWEEP, scenario, seeds, tosses } from './support.ts';

const holds = (estimate: Estimate | null | undefined, truth = Number.NaN) =>
  estimate != null && estimate.low <= truth && truth <= estimate.high;

describe('run', () => {
  it('gives intervals that hold the exact answers 95 times in 100', async () => {
    const sweep = await scenario(`${SWEEP}duels: 500`);
    const exact = (await run(sweep, EXACT)).cells[1];
    const hits = { win: 0, rounds: 0, change: 0 };
    for (const seed of seeds(200)) {
      const cell = (await run(sweep.with({ seed }), OPTIONS)).cells[1];
      for (const key of ['win', 'rounds', 'change'] as const) hits[key] += +holds(cell[key], exact[key]?.value);
    }
    for (const count of Object.values(hits)) expect(count).toBeGreaterThanOrEqual(182);
    expect(hits.win).toBeLessThan(198);
  });

  it('solves with no duels, and with lengths that add up to the outcomes', async () => {
    const { method, cells } = await run(await tosses('rules: { pace: 0.5 }', '{ odds: 0.3 }'), EXACT);
    const [{ win, rounds, duels, lengths, remarkable }] = cells;
    expect({ method, duels, remarkable }).toEqual({ method: 'exact', duels: 0, remarkable: {} });
    expect([holds(win, 0.3), holds(rounds, 2), win.high - win.low < 1e-8]).toEqual([true, true, true]);
    expect(lengths[1]).toEqual({ rounds: 2, win: 0.075, loss: 0.175, draw: 0 });
  });

  it('needs at least 4 times fewer duels for one hit point than independent runs do', async () => {
    const [base, more] = (await run(await scenario(`${SWEEP}duels: 20000`), OPTIONS)).cells;
    const width = (estimate?: Estimate) => (estimate ? estimate.high - estimate.low : Number.NaN);
    expect(base.change).toBeUndefined();
    expect(more).toMatchObject({
      baseline_cell: 1,
      change: { value: expect.closeTo(more.win.value - base.win.value, 9) },
    });
    expect((width(base.win) ** 2 + width(more.win) ** 2) / width(more.change) ** 2).toBeGreaterThan(4);
  });

  it('calls a change noise only if it is', async () => {
    const text =
      'duels: 1000\nvary: { fighters.caller.odds: [0.5, 0.5001, 0.6] }\nbaseline: { fighters.caller.odds: 0.5 }';
    const { cells, findings } = await run(await tosses(text), OPTIONS);
    expect(cells.map(({ noise }) => noise)).toEqual([undefined, true, undefined]);
    expect(findings.find(({ kind }) => kind === 'noise')?.text).toContain('0.5001');
  });

  it('stops a stalemate early, says so, and tells only the start of its duel', async () => {
    const { cells, findings, replays } = await run(await tosses('duels: 1000000000\nrules: { pace: 0 }'), OPTIONS);
    expect(cells[0]).toMatchObject({ stalemate: true, rounds: null, unfinished: { value: 1 } });
    expect(cells[0].duels).toBeLessThan(10_000);
    expect(findings.map(({ kind }) => kind)).toContain('stalemate');
    expect(replays).toMatchObject([{ abridged: true, outcome: 'unfinished', rounds: 1000 }]);
    expect(replays[0].events.length).toBeLessThan(200);
  });

  it('plays each cell to the precision, and says if a cap was in the way', async () => {
    const study = await tosses('precision: 0.5%\nvary: { fighters.caller.odds: [0, 0.05, 0.5] }');
    const { cells, findings } = await run(study, OPTIONS);
    for (const { win } of cells) expect(Math.max(win.high - win.value, win.value - win.low)).toBeLessThanOrEqual(0.005);
    expect([cells[0].duels < 3000, cells[1].duels < 12_000, cells[2].duels]).toEqual([true, true, 38_500]);
    expect(findings.map(({ kind }) => kind)).not.toContain('imprecise');
    const capped = await run(study.with({ duels: 20_000, precision: '0.5%' }), OPTIONS);
    expect(capped.findings.find(({ kind }) => kind === 'imprecise')?.text).toContain('20,000');
  });

  it('names the cell, the duel and the command for a fault, even one in a twin', async () => {
    const text = 'vary: { fighters.caller.flaw: [0, 77] }\nbaseline: { fighters.caller.flaw: 77 }';
    const study = (await tosses(text)).with({ seed: 5, 'fighters.caller.odds': 0.4 });
    const message = await run(study, OPTIONS).then(() => '', messageOf);
    const command = /tiltyard replay study.yaml --cell 2 --duel (\d+) --seed 5 --set fighters.caller.odds=0.4$/;
    expect(message).toMatch(/^The coin rolled away.\n.* of cell 2 \(caller vs other, caller.flaw = 77\)/);
    const { events } = await replay(study, { cell: 2, duel: Number(command.exec(message)?.[1]) }, OPTIONS);
    expect(events.at(-1)).toMatchObject({ type: 'fault', text: 'The coin rolled away.' });
  });
});

const STUDIES = {
  'a sweep with a baseline': () => scenario(`${SWEEP}duels: 70001`),
  'a few duels': () => scenario(`${SWEEP}duels: 700`),
  'early stopping': () => scenario(`${SWEEP}precision: 0.4%`),
  stalemates: () =>
    tosses('max_rounds: 20\nduels: 9000\nvary: { rules.pace: [0, 0.1] }\nbaseline: { rules.pace: 0.1 }'),
  'stalemates and early stopping': () =>
    tosses('max_rounds: 20\nprecision: 1%\nvary: { rules.pace: [0, 0.1] }\nbaseline: { rules.pace: 0 }'),
};

describe.each(Object.entries(STUDIES))('the bytes of %s', (_, open) => {
  it('are the same for any workers and chunks, and in stages', async () => {
    const study = await open();
    const bytes = resultJson(await run(study, OPTIONS));
    expect(resultJson(await run(study, choppy(3, 777)))).toBe(bytes);
    expect(resultJson(await run(study, choppy(8, 10_000)))).toBe(bytes);
    const stages = [];
    for await (const stage of runInStages(study, OPTIONS)) stages.push(stage);
    expect(stages.map(({ last }) => last)).toEqual(stages.map((_, at) => at === stages.length - 1));
    expect(resultJson(stages[stages.length - 1].result)).toBe(bytes);
  });
});

describe('stages', () => {
  it('sharpen, begin with no curves, and go back over duels only to watch them', async () => {
    const { counts, options } = counting();
    const seen = [];
    for await (const { result } of runInStages(await scenario(`${BRAWL}duels: 300000`), options)) {
      seen.push([result.cells[0].duels, result.cells[0].curves.length > 0]);
    }
    expect(seen.map(([duels]) => duels)).toEqual([250, 1000, 4000, 16_000, 64_000, 256_000, 300_000]);
    expect(seen.map(([, curves]) => curves)).toEqual([false, false, false, false, true, true, true]);
    expect(counts.plain + counts.watched).toBe(300_000 + 16_000);
  });

  it('are one when solving', async () => {
    const study = await scenario(SWEEP);
    const stages = [];
    for await (const stage of runInStages(study, EXACT)) stages.push(stage);
    expect(stages).toEqual([{ result: await run(study, EXACT), last: true }]);
  });
});

describe('replay', () => {
  it('tells the duels that the batch counted', async () => {
    const study = await scenario(`${BRAWL}duels: 100`);
    const [cell] = (await run(study, OPTIONS)).cells;
    const told = await Promise.all(seeds(100).map((duel) => replay(study, { cell: 1, duel }, OPTIONS)));
    expect(told.filter(({ outcome }) => outcome === 'win').length / 100).toBe(cell.win.value);
    expect(told.reduce((sum, { rounds }) => sum + rounds, 0) / 100).toBe(cell.rounds?.value);
  });

  it.each(['duels: 3000', 'precision: 1%'])('finds the remarkable duels by name, with %s', async (length) => {
    const study = await scenario(SWEEP + length);
    const { remarkable, lengths } = (await run(study, OPTIONS)).cells[1];
    const told = await Promise.all(REMARKABLE.map((duel) => replay(study, { cell: 2, duel }, OPTIONS)));
    expect(told.map(({ duel }) => duel)).toEqual(REMARKABLE.map((name) => remarkable[name]));
    expect(told).toMatchObject([
      { rounds: lengths[0].rounds },
      { rounds: lengths.at(-1)?.rounds },
      { outcome: 'win' },
      { outcome: 'loss' },
    ]);
  });

  it.each([
    [{ cell: 2, duel: 1 }, 'There is no cell 2: study.yaml has only cell 1.'],
    [{ cell: 1, duel: 0 }, 'There is no duel 0'],
    [{ cell: 1, duel: 'constructor' }, 'Give a number, or one of shortest, longest'],
    [{ cell: 1, duel: 'Typical-Loss' }, 'none of its 500 duels was lost'],
  ])('refuses %o', async (choice, message) => {
    await expect(replay(await tosses('duels: 500', '{ odds: 1 }'), choice, OPTIONS)).rejects.toThrow(message);
  });
});
