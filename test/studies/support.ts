import { decimal, defineRuleset, die, group, RuleError, whole } from '../../sim/authoring.ts';
import type { Runner, StudyOptions } from '../../sim/pool/runner.ts';
import type { ModuleSource } from '../../sim/rulesets/load.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import type { Settings } from '../../sim/scenario/scenario.ts';
import { EMPTY_TALLY, mergeTallies } from '../../sim/stats/tally.ts';
import { brawl } from '../games/brawl.ts';
import { inlineRunner } from '../support/inline.ts';

/** A game whose odds can be read off the sheet: a round decides the duel with the chance `pace`, for a with `odds`. */
const coin = defineRuleset({
  name: 'coin',
  description: 'One toss decides.',
  rules: group({ pace: decimal(1, 'The chance that a round is the last', { min: 0, max: 1 }) }, 'The toss'),
  sheet: group(
    {
      odds: decimal(0.5, 'The chance to win, as side a', { min: 0, max: 1 }),
      edge: decimal(0, 'Added to the odds'),
      flaw: whole(0, 'A toss that breaks the rules'),
    },
    'A caller',
  ),
  tracks: { standing: { label: 'Standing' } },
  prepare: (sheet, rules) => ({
    wins: Math.round((sheet.odds + sheet.edge) * 10_000),
    ends: Math.round(rules.pace * 100),
    flaw: sheet.flaw,
  }),
  start(duel) {
    for (const fighter of duel.fighters) fighter.standing = 1;
  },
  endRound(duel) {
    const [caller, other] = duel.fighters;
    if (duel.roll('pace', die(100)) > caller.stats.ends) return;
    const toss = duel.roll('toss', die(10_000));
    if (toss === caller.stats.flaw) throw new RuleError('The coin rolled away.');
    duel.knockOut(toss <= caller.stats.wins ? other : caller);
  },
});

const loadModule = async ({ digest }: ModuleSource) => (digest === 'coin.ts' ? coin : brawl);
export const FINDING = {
  findModule: async (file: string): Promise<ModuleSource> => ({ kind: 'module', file, digest: file }),
  loadModule,
};

export const OPTIONS: StudyOptions = { runner: inlineRunner(loadModule) };
export const EXACT: StudyOptions = { ...OPTIONS, exact: true };

export const scenario = (text: string, settings: Settings = {}) =>
  parseScenario({ file: 'study.yaml', text, settings }, FINDING);

export const tosses = (more = '', caller = '{}') =>
  scenario(`ruleset: ./coin.ts
fighters: { caller: ${caller}, other: {} }
matchups: [{ a: caller, b: other }]
${more}`);

export const BRAWL = `ruleset: ./brawl.ts
fighters:
  guard: { hp: 20, armor_class: 14, to_hit: 5, damage: 1d8, damage_bonus: 2 }
  raider: { hp: 22, armor_class: 12, to_hit: 4, damage: 2d6, damage_bonus: 1 }
matchups: [{ a: guard, b: raider }]
`;

export const SWEEP = `${BRAWL}vary: { fighters.guard.hp: [20, 21, 40] }
baseline: { fighters.guard.hp: 20 }
`;

/** Plays as `width` workers would if they cut every range into `chunk` duels and finished out of order. */
export function choppy(width: number, chunk: number): StudyOptions {
  let jobs = 0;
  const runner: Runner = {
    ...OPTIONS.runner,
    width,
    async play({ ruleset, tasks }) {
      await new Promise((resolve) => setTimeout(resolve, ++jobs % 3));
      const tallies = [];
      for (const task of tasks) {
        if (task.kind === 'solve') throw new Error('Only samples can be cut.');
        let tally = EMPTY_TALLY;
        for (let from = task.from; from < task.to; ) {
          const detail = task.detail && from === 0;
          const to = Math.min(task.to, from + (detail ? 50_000 : chunk));
          const played = await OPTIONS.runner.play({ ruleset, tasks: [{ ...task, from, to, detail }] });
          if ('failure' in played) return played;
          tally = mergeTallies(played.tallies[0], tally);
          from = to;
        }
        tallies.push(tally);
      }
      return { tallies, milliseconds: tasks.map(() => 1 + (jobs % 7) * 30) };
    },
  };
  return { runner };
}

/** Options that add up the duels asked for. */
export function counting() {
  const counts = { plain: 0, watched: 0 };
  const runner: Runner = {
    ...OPTIONS.runner,
    play(job) {
      for (const task of job.tasks) {
        if (task.kind === 'sample') counts[task.detail ? 'watched' : 'plain'] += task.to - task.from;
      }
      return OPTIONS.runner.play(job);
    },
  };
  return { counts, options: { runner } };
}

export const seeds = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
