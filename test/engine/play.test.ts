import { describe, expect, it } from 'vitest';
import { Stream } from '../../sim/dice/stream.ts';
import { Fight } from '../../sim/duel/fight.ts';
import { OUTCOMES, outcomeOf, roundsOf } from '../../sim/duel/outcome.ts';
import { Curves } from '../../sim/play/curves.ts';
import { Graph } from '../../sim/play/graph.ts';
import { NOT_FOLLOWED } from '../../sim/play/lanes.ts';
import { sample } from '../../sim/play/sample.ts';
import { solve } from '../../sim/play/solve.ts';
import { Walker } from '../../sim/play/walk.ts';
import { arg } from '../../sim/rulesets/arg/index.ts';
import { argo } from '../../sim/rulesets/argo/index.ts';
import { d6 } from '../../sim/rulesets/d6/index.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { brawl, guard, raider } from '../games/brawl.ts';
import { game } from '../rulebook/support.ts';

const REFERENCE = setupOf(brawl, { a: guard, b: raider });

const shareOf = ({ endings, duels }, outcome) =>
  endings.reduce((sum, { ending, count }) => (OUTCOMES[outcomeOf(ending)] === outcome ? sum + count : sum), 0) /
  (duels || 1);

describe('the solver', () => {
  it('gives the reference duel the odds that icepool 2.2.2 does', () => {
    expect(shareOf(solve(brawl, REFERENCE), 'win')).toBeCloseTo(0.444568301, 9);
  });

  it('follows a cycle to its end', () => {
    // The first to roll a 6 wins: 6 in 11 for whoever starts, after 36/11 rounds on average.
    const sixes = game({ steps: ['foe.hp -= 10 * (d6 == 6)'] });
    const tally = solve(sixes, setupOf(sixes, {}));
    const rounds = tally.endings.reduce((sum, { ending, count }) => sum + roundsOf(ending) * count, 0);
    expect([shareOf(tally, 'win'), rounds]).toEqual([expect.closeTo(6 / 11, 11), expect.closeTo(36 / 11, 9)]);
    expect(tally.unresolved).toBeLessThan(1e-12);
  });

  it('calls a duel that outlasts its rounds unfinished', () => {
    const sixes = game({ steps: ['foe.hp -= 10 * (d6 == 6)'] });
    expect(shareOf(solve(sixes, setupOf(sixes, { maxRounds: 2 })), 'unfinished')).toBeCloseTo((5 / 6) ** 4, 12);
  });

  it('refuses a fight with too many states, and says what to do', () => {
    const party = Array(12).fill({});
    expect(() => solve(argo, setupOf(argo, { a: party, b: party }))).toThrow(/too large to solve.*Leave out --exact/s);
  });
});

describe('the graph', () => {
  const walker = new Walker();

  it.each([
    ['d20', brawl, { a: guard, b: raider }],
    ['d20 cut short', brawl, { a: guard, b: raider, maxRounds: 6 }],
    ['d6 parties', d6, { a: [{}, { target: 'random' }], b: [{ hp: 20 }] }],
    ['ARG', arg, { rules: { initiative: 'continuous' } }],
  ])('ends each duel of %s as the rules do', (_, ruleset, input) => {
    const setup = setupOf(ruleset, input);
    const stream = new Stream(5);
    const [graph, fight, walked] = [
      new Graph(ruleset, setup, walker.board),
      new Fight(ruleset, setup, stream),
      new Int32Array(1000),
    ];
    for (const from of [0, 1000, 3_000_000_000]) {
      walker.walk(graph, stream, setup.maxRounds, from, walked.length, walked);
      const played = walked.map((_, duel) => {
        stream.seek(from + duel);
        return fight.play();
      });
      expect(walked).not.toContain(NOT_FOLLOWED);
      expect(walked).toEqual(played);
    }
  });
});

describe('the sampler', () => {
  it('scatters about the true rate as independent duels would, from seed to seed', () => {
    const [seeds, duels, rate] = [60, 5000, 0.444568301];
    const sigmas = Array.from({ length: seeds }, (_, seed) => {
      const tally = sample(brawl, { setup: REFERENCE, seed, from: 0, to: duels });
      return (shareOf(tally, 'win') - rate) / Math.sqrt((rate * (1 - rate)) / duels);
    });
    const meanOf = (power) => sigmas.reduce((sum, sigma) => sum + sigma ** power, 0) / seeds;
    expect(Math.abs(meanOf(1))).toBeLessThan(4 / Math.sqrt(seeds));
    expect(Math.abs(meanOf(2) - 1)).toBeLessThan(4 * Math.sqrt(2 / seeds));
  });

  it('stops a cell in which no duel ends', () => {
    const harmless = game({ steps: ['foe.hp -= 0'] });
    const tally = sample(harmless, { setup: setupOf(harmless, {}), seed: 1, from: 0, to: 1e9 });
    expect([tally.stalemate, tally.duels <= 1000, shareOf(tally, 'unfinished')]).toEqual([true, true, 1]);
  });

  it('plays on in a cell of short duels that seldom end', () => {
    const lucky = game({ steps: ['foe.hp -= 10 * (d2000 == 1)'] });
    const setup = setupOf(lucky, { maxRounds: 1 });
    for (let seed = 0; seed < 10; seed++)
      expect(sample(lucky, { setup, seed, from: 0, to: 20_000 }).duels).toBe(20_000);
  });

  it('finds the curves and counters that the solver does', () => {
    const sampled = sample(brawl, { setup: REFERENCE, seed: 1, from: 0, to: 50_000, detail: true }).detail;
    const solved = solve(brawl, REFERENCE).detail;
    for (const row of solved.curves.filter(({ fighting }) => fighting > 0.3)) {
      const { mean, median, fighting } = sampled.curves.find(
        ({ side, round }) => side === row.side && round === row.round,
      );
      expect([Math.abs(mean - row.mean) < 0.4, Math.abs(median - row.median) <= 1]).toEqual([true, true]);
      expect(Math.abs(fighting - row.fighting)).toBeLessThan(0.012);
    }
    expect(sampled.counters.hits.a).toBeCloseTo(solved.counters.hits.a, 1);
  });
});

describe('a curve', () => {
  it.each([1, 100_000])('has the exact mean and near quartiles of values %i apart', (gap) => {
    const curves = new Curves(['hp']);
    for (let step = 0; step <= 100; step++) curves.add(0, 1, Float64Array.of(((step * 37) % 101) * gap - 7, 0), 0, 1);
    const [{ mean, q1, median, q3 }] = curves.rows(101);
    expect(mean).toBe(50 * gap - 7);
    expect([q1, median, q3].map((value) => Math.round((value + 7) / gap))).toEqual([25, 50, 75]);
  });

  it('refuses a track that is no whole number', () => {
    expect(() => new Curves(['hp']).add(0, 1, Float64Array.of(1.5, 0), 0, 1)).toThrow('hp became 1.5');
  });
});
