import type { Ruleset } from '../duel/ruleset.ts';
import { InputError } from '../errors.ts';
import type { RulesetSource } from '../rulesets/source.ts';
import { type Layer, layerAt, overlay } from '../schema/layer.ts';
import { type OpenTable, Reader } from '../schema/reader.ts';
import type { Given } from '../text/given.ts';
import { Mistakes } from '../text/mistakes.ts';
import { foldName, Names } from '../text/names.ts';
import { mappingOf, valueAt } from '../text/values.ts';
import { readAxes } from './axes.ts';
import { CellMaker } from './cells.ts';
import { readExpectations } from './expect.ts';
import { BASE, Grid } from './grid.ts';
import { refuseIdleEdits, refuseStrayEntries, refuseUnneeded } from './idle.ts';
import { countMatchups, isRoundRobin, readMatchups } from './matchups.ts';
import { type Outline, outlineOf } from './outline.ts';
import { type Edit, PathReader } from './paths.ts';
import { Tracer } from './provenance.ts';
import { Roster } from './roster.ts';
import { readSampling } from './sampling.ts';
import type { Json, Scenario, ScenarioSource, Settings } from './scenario.ts';
import { readBaseline } from './selection.ts';
import { checkCells, checkRoster, checkSpread } from './sizes.ts';
import { readTune } from './tune.ts';

/** All that is slow to get, and so is kept from one `with` to the next. */
export interface Loaded {
  readonly file: Given;
  readonly ruleset: Ruleset;
  readonly rulesetSource: RulesetSource;
  readonly openTable: OpenTable;
}

export function buildScenario(source: ScenarioSource, loaded: Loaded): Scenario {
  const { ruleset, rulesetSource } = loaded;
  const mistakes = new Mistakes();
  const outline = outlineOf(loaded.file, source.settings, mistakes, ruleset);
  const { root, sections } = outline;
  const name = source.file.replace(/^.*[\\/]/, '').replace(/(?<=.)\.[^.]*$/, '');
  const title = readTitle(sections.get('title'), mistakes) ?? name;
  const sampling = readSampling(sections, mistakes);

  const paths = new PathReader(ruleset, new Reader(mistakes, ruleset, loaded.openTable));
  const { base, edits } = readBase(outline, paths);
  const fighterNames = new Names(layerAt(base, ['fighters'])?.children?.keys());
  checkCast(outline, base, mistakes);
  const typedMatchups = sections.get('matchups') ?? root.standIn(undefined);
  const vary = sections.get('vary') ?? root.standIn(undefined);
  const matchupCount = Math.max(1, countMatchups(typedMatchups, fighterNames.all.length));
  checkCells(matchupCount, typedMatchups, mistakes);
  const axes = readAxes(vary, paths, (points) => checkCells(points * matchupCount, vary, mistakes));
  const grid = new Grid(axes);
  const matchups = readMatchups(typedMatchups, fighterNames, mistakes);
  const complete = matchups.length === matchupCount;
  const fighting = new Set(matchups.flatMap(({ a, b }) => [...a, ...b]));

  const draft = { ruleset, base, root, grid, mistakes, roster: new Roster(base, grid, fighterNames, mistakes) };
  checkSpread(draft, fighting, vary);
  const maker = new CellMaker(draft);
  const rules = maker.rulesAt(BASE).value as Json;
  const fighters = mappingOf(fighterNames.all.map((each) => [each, maker.entrantAt(each, BASE).value.sheet as Json]));
  const maxRounds = maker.maxRoundsAt(BASE);
  maker.checkFighters(fighting);

  const space = { grid, matchups, paths, complete };
  const cells = maker.cellsOf(matchups, readBaseline(sections.get('baseline'), space));
  const expect = readExpectations(sections.get('expect'), space);
  const tune = readTune(sections.get('tune'), paths, (keys) =>
    presentValue({ rules, fighters, max_rounds: maxRounds }, keys),
  );

  const provenance = new Tracer(draft, fighting, cells);
  if (complete && !base.broken && !axes.some(({ broken }) => broken) && maker.allSound) {
    refuseIdleEdits(draft, provenance, [...edits, ...(tune?.edits ?? [])]);
    // A setting may switch off the tactic that a value in the file is for.
    if (edits.length === 0) refuseUnneeded(draft, provenance);
    refuseStrayEntries(draft, provenance);
  }
  mistakes.throwIfAny();
  return {
    ...{
      name,
      title,
      source,
      ruleset,
      rulesetSource,
      ...sampling,
      maxRounds,
      rules,
      fighters,
      cells,
      expect,
      provenance,
    },
    roundRobin: isRoundRobin(typedMatchups),
    axes: axes.map((axis) => ({ name: axis.name, values: axis.values })),
    ...(tune && { tune: tune.spec }),
    with: (settings) => buildScenario({ ...source, settings: laidOver(source.settings, settings) }, loaded),
  };
}

function readTitle(given: Given | undefined, mistakes: Mistakes): string | undefined {
  return given === undefined || given.isEmpty
    ? undefined
    : (given.text ?? mistakes.expected(given, 'text (put it in quotes)')) || undefined;
}

/** The rules and the fighters, with the settings laid over them. */
function readBase({ sections, edits: typedEdits }: Outline, paths: PathReader): { base: Layer; edits: Edit[] } {
  const section = (name: string): readonly Layer[] => {
    const given = sections.get(name);
    return given === undefined ? [] : paths.edit(name, given).layers;
  };
  const editsOf = (inRules: boolean): Edit[] =>
    typedEdits
      .filter(([path]) => foldName(path).startsWith('rules') === inRules)
      .map(([path, given]) => paths.edit(path, given));
  const roster = sections.get('fighters');
  if (roster !== undefined) {
    const opened = paths.reader.quiet().open(paths.fields.shape.fighters, roster);
    checkRoster(opened?.entries().length ?? 0, roster, paths.mistakes);
  }
  // The entries that the rules add must be known before a fighter can carry one.
  const rules = section('rules');
  const rulesEdits = editsOf(true);
  paths.foreseeEntries(sections.get('vary'));
  const written = [...rules, ...section('fighters'), ...section('max_rounds')];
  const edits = [...rulesEdits, ...editsOf(false)];
  const base = [...written, ...edits.flatMap(({ layers }) => layers)].reduce(
    (lower, upper) => overlay(lower, upper),
    {},
  );
  return { base, edits };
}

/** Stops at once if there is nobody to make cells of. */
function checkCast({ root, sections }: Outline, base: Layer, mistakes: Mistakes): void {
  const fighters = layerAt(base, ['fighters']);
  const count = fighters?.children?.size ?? 0;
  const typed = sections.get('fighters') ?? root;
  checkRoster(count, typed, mistakes);
  if (count > 0) return;
  if (!fighters?.broken)
    mistakes.atKey(typed, 'There are no fighters. Add some, as in fighters: { knight: {}, goblin: {} }.');
  throw mistakes.error();
}

function presentValue(whole: unknown, keys: readonly string[]): unknown {
  return keys.reduce((value, key) => valueAt(value, [Array.isArray(value) ? Number(key) - 1 : key]), whole);
}

function laidOver(earlier: Settings, later: Settings): Settings {
  if (Object.keys(later).some((path) => foldName(path) === 'ruleset'))
    throw new InputError('The ruleset cannot change here. Read the scenario again.');
  // A path that is set again moves to the end, so that it wins over a whole mapping set in between.
  return { ...Object.fromEntries(Object.entries(earlier).filter(([path]) => !Object.hasOwn(later, path))), ...later };
}
