import { mean, sampleStandardDeviation } from 'simple-statistics';
import { OUTCOMES, outcomeOf, roundsOf } from '../../duel/outcome.ts';
import type { Ruleset, Setup } from '../../duel/ruleset.ts';
import { InputError } from '../../errors.ts';
import { sample } from '../../play/sample.ts';
import { solve } from '../../play/solve.ts';
import type { Tally } from '../../stats/tally.ts';
import { SEED, SIGMAS } from './batches.ts';

/** A solution may take this many calls of the ruleset for each duel asked for, which keeps the check quick. */
const CALLS_A_DUEL = 20;
/** A fight that is too large is cut short after this many calls: the most that can be solved. */
const CUTS = [2, 3, 4, 6, 9, 14, 20, 30];
/** The sample comes in this many runs, whose spread shows how far a mean may stray. */
const RUNS = 40;

/** Compares the whole fight if it is small, and otherwise as much of its opening as can be solved. */
export function checkSolver(whole: Ruleset, setup: Setup, duels: number): 'skipped' | undefined {
  let [ruleset, tally, part] = [whole, solveIfSmall(whole, setup, duels * CALLS_A_DUEL), 'the whole fight'];
  for (const cut of tally === undefined ? CUTS : []) {
    const opening = cutShort(whole, cut);
    const solved = solveIfSmall(opening, setup, duels * CALLS_A_DUEL);
    if (solved === undefined) break;
    [ruleset, tally, part] = [opening, solved, `the first ${cut} calls of the ruleset`];
  }
  if (tally === undefined) return 'skipped';

  const to = Math.ceil(duels / 2 / RUNS);
  const runs = Array.from({ length: RUNS }, (_, run) =>
    measuresOf(sample(ruleset, { setup, seed: SEED + run, from: 0, to, detail: true })),
  );
  for (const [measure, exact] of measuresOf(tally)) {
    const values = runs.map((run) => run.get(measure) ?? 0);
    // Student's t needs one more than a normal curve, and a rare thing may show no spread at all.
    const slack = ((SIGMAS + 1) * sampleStandardDeviation(values)) / Math.sqrt(RUNS) + 40 / (to * RUNS);
    if (Math.abs(mean(values) - exact) <= slack) continue;
    const [sampled, worked] = [mean(values), exact].map((value) => Number(value.toPrecision(4)));
    throw new Error(`Over ${part}, ${measure} is ${sampled} sampled, but ${worked} solved.`);
  }
  return undefined;
}

function measuresOf({ endings, duels, detail }: Tally): Map<string, number> {
  const meanOf = (measure: (ending: number) => number): number =>
    endings.reduce((sum, { ending, count }) => sum + count * measure(ending), 0) / (duels || 1);
  return new Map([
    ...OUTCOMES.map(
      (name, outcome) => [`the chance of "${name}"`, meanOf((ending) => +(outcomeOf(ending) === outcome))] as const,
    ),
    ['the mean length', meanOf(roundsOf)],
    ...Object.entries(detail?.counters ?? {}).flatMap(([counter, sides]) =>
      Object.entries(sides).map(([side, count]) => [`side ${side}'s count of "${counter}"`, count] as const),
    ),
  ]);
}

/** Ends the duel in a draw after a number of calls. */
function cutShort(ruleset: Ruleset, calls: number): Ruleset {
  const shared = { ...ruleset.shared, 'calls made': 'How far the opening has come' };
  return afterEachCall({ ...ruleset, shared }, (duel) => {
    if (++duel.shared['calls made'] < calls || duel.over) return;
    for (const fighter of duel.fighters) duel.knockOut(fighter);
  });
}

function solveIfSmall(ruleset: Ruleset, setup: Setup, mostCalls: number): Tally | undefined {
  let calls = 0;
  const counted = afterEachCall(ruleset, () => {
    if (++calls > mostCalls) throw new InputError('This fight is too large to solve quickly.');
  });
  try {
    return solve(counted, setup);
  } catch (thrown) {
    if (thrown instanceof InputError && thrown.message.includes('too large to solve')) return undefined;
    throw thrown;
  }
}

type AnyDuel = Parameters<Ruleset['start']>[0];

function afterEachCall(ruleset: Ruleset, after: (duel: AnyDuel) => void): Ruleset {
  const hooks = (['start', 'startRound', 'turn', 'endRound'] as const).map((name) => {
    const call: Ruleset['turn'] = (duel, fighter) => {
      ruleset[name]?.(duel, fighter);
      after(duel);
    };
    return [name, ruleset[name] && call];
  });
  return { ...ruleset, ...Object.fromEntries(hooks) };
}
