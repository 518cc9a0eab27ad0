import { MOST_SERIES } from '../../reports/charts/sweep.ts';
import { pageOf, type Viewer } from '../../reports/page/page.ts';
import type { StudyOptions } from '../../sim/pool/runner.ts';
import type { JsonSchema } from '../../sim/scenario/json-schema.ts';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { Batch } from '../../sim/studies/batch.ts';
import { cellResultsOf } from '../../sim/studies/cell-result.ts';
import { diff } from '../../sim/studies/diff/diff.ts';
import type { DiffResult } from '../../sim/studies/diff/result.ts';
import { replay } from '../../sim/studies/replay.ts';
import type { CellResult, Replay, Result } from '../../sim/studies/result.ts';
import { run, runInStages } from '../../sim/studies/run.ts';
import type { SensitivityResult } from '../../sim/studies/sensitivity/result.ts';
import { sensitivity } from '../../sim/studies/sensitivity/sensitivity.ts';
import { resultJson } from '../../sim/studies/stored/result-json.ts';
import type { TuneResult } from '../../sim/studies/tune/result.ts';
import { tune } from '../../sim/studies/tune/tune.ts';
import type { Sources } from '../files/sources.ts';
import { type Outline, outlineOf, schemaOf } from './outline.ts';
import { Pacer } from './pacer.ts';
import { scenarioOf } from './scenarios.ts';

export interface Subject {
  readonly sources: Sources;
  readonly exact?: boolean;
}

export interface RunStage {
  /** Without the lengths and curves of many cells, which would take the page long to receive. */
  readonly result: Result;
  /** How many duels the whole run takes, if that is known. */
  readonly planned?: number;
}

/** After first numbers, the next edit of a drag is given this long to arrive before the workers are woken. */
const SETTLE_MS = 50;
const QUICK_LOOK_DUELS = 2000;
const COMPARED_DUELS = [200, 5000];
const RANKED_DUELS = [1000];
const MOST_EVENTS = 3000;

const pacer = new Pacer();
const latest = new WeakMap<Scenario, { readonly result: Result; readonly last: boolean }>();

function latestOf(scenario: Scenario, { exact }: StudyOptions): ReturnType<typeof latest.get> {
  const stage = latest.get(scenario);
  return (stage?.result.method === 'exact') === Boolean(exact) ? stage : undefined;
}

function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
}

/** For a study that has no stages of its own: it is done on few duels first, and then on all. */
async function* sharpening<Value>(
  scenario: Scenario,
  firsts: readonly number[],
  { exact }: StudyOptions,
  study: (scenario: Scenario) => Promise<Value>,
): AsyncGenerator<Value> {
  for (const duels of exact ? [] : firsts.filter((few) => few < scenario.duels)) {
    yield await study(scenario.with({ duels }));
    await settle();
  }
  yield await study(scenario);
}

/** What the page can ask. Each gives answers that grow better, and the last is final. */
export const QUESTIONS = {
  async *schema({ sources }: Subject): AsyncGenerator<JsonSchema> {
    yield await schemaOf(sources);
  },

  async *outline({ sources }: Subject): AsyncGenerator<Outline> {
    yield outlineOf(await scenarioOf(sources));
  },

  async *run({ sources }: Subject, options: StudyOptions): AsyncGenerator<RunStage> {
    const scenario = await scenarioOf(sources);
    const planned = scenario.precision === undefined ? scenario.duels * scenario.cells.length : undefined;
    const start = performance.now();
    let stages = 0;
    for await (const stage of runInStages(scenario, options, pacer.duels)) {
      latest.set(scenario, stage);
      const { result } = stage;
      const isFew = result.cells.filter((cell) => !cell.stalemate).length <= MOST_SERIES;
      const cells = isFew ? result.cells : result.cells.map((cell) => ({ ...cell, curves: [], lengths: [] }));
      yield { result: { ...result, cells }, planned };
      if (stages++ > 0) continue;
      pacer.took(performance.now() - start);
      await settle();
    }
  },

  /** A cell, from 1, as the run has it so far. Until the run gets to its curves, they come from a few duels. */
  async *cell({ sources, cell }: Subject & { cell: number }, options: StudyOptions): AsyncGenerator<CellResult> {
    const scenario = await scenarioOf(sources);
    const known = latestOf(scenario, options)?.result.cells[cell - 1];
    if (known === undefined) return;
    if (known.watched_duels > 0 || options.exact) return yield known;
    const batch = new Batch([{ scenario, cell: cell - 1 }], options);
    const duels = Math.min(known.duels, QUICK_LOOK_DUELS);
    await batch.playTo(duels, duels);
    const alone = { ...scenario, cells: [{ ...scenario.cells[cell - 1], twin: undefined }] };
    const [{ curves, counters, watched_duels }] = cellResultsOf(alone, batch.tallies);
    yield { ...known, curves, counters, watched_duels };
  },

  async *replay(asked: Subject & { cell: number; duel: number }, options: StudyOptions): AsyncGenerator<Replay> {
    const told = await replay(await scenarioOf(asked.sources), asked, options);
    yield told.events.length > MOST_EVENTS
      ? { ...told, events: told.events.slice(0, MOST_EVENTS), abridged: true }
      : told;
  },

  async *compare(
    { sources, pinned }: Subject & { pinned: Sources },
    options: StudyOptions,
  ): AsyncGenerator<DiffResult> {
    const [old, next] = [await scenarioOf(pinned), await scenarioOf(sources)];
    yield* sharpening(next, COMPARED_DUELS, options, (scenario) => diff(old, scenario, options));
  },

  async *tune({ sources }: Subject, options: StudyOptions): AsyncGenerator<TuneResult> {
    yield await tune(await scenarioOf(sources), options);
  },

  async *sensitivity({ sources }: Subject, options: StudyOptions): AsyncGenerator<SensitivityResult> {
    yield* sharpening(await scenarioOf(sources), RANKED_DUELS, options, (scenario) => sensitivity(scenario, options));
  },

  /** The text of `report.html`, given the viewer, or else of `result.json`. */
  async *output({ sources, viewer }: Subject & { viewer?: Viewer }, options: StudyOptions): AsyncGenerator<string> {
    const scenario = await scenarioOf(sources);
    const stage = latestOf(scenario, options);
    const result = stage?.last ? stage.result : await run(scenario, options);
    yield viewer ? pageOf(result, viewer) : resultJson(result);
  },
};

export type Question = keyof typeof QUESTIONS;
export type InputOf<Asked extends Question> = Parameters<(typeof QUESTIONS)[Asked]>[0];
export type ValueOf<Asked extends Question> =
  ReturnType<(typeof QUESTIONS)[Asked]> extends AsyncGenerator<infer Value> ? Value : never;
