import { type FieldProblem, RuleError, type Ruleset } from '../authoring.ts';
import type { Mapping } from '../text/values.ts';
import { readGame } from './check/game.ts';
import { complaining, overlaps, unrolledDice } from './check/rules.ts';
import { Source } from './check/source.ts';
import { countersOf } from './emit/counters.ts';
import { compileGame } from './emit/game.ts';
import { labelOf, rulesField, sheetField } from './fields.ts';
import type { Game } from './game.ts';
import { Opening, type WorkOut } from './play/opening.ts';
import { isFormula, Sheets } from './stats.ts';

/**
 * Compiles a rules file to the contract that every game keeps: parse, check, plan, emit. It throws an `InputError`
 * with all the file's mistakes.
 */
export function compileRulebook(file: string, text: string): Ruleset {
  const source = new Source(file, text);
  const game = readGame(source, file);
  const sheets = new Sheets(game);
  checkDefaults(source, game, sheets);
  const rules = rulesField(source, game);
  const sheet = sheetField(source, game, sheets);
  if (!source.faulty) complaining(source, ['rules'], () => rules.parse());
  source.throwIfFaulty();

  const counters = countersOf(game.actions);
  const { state, shared, ticks, steadyPlaces, workOut, hooks } = compileGame(game, counters.byAction);
  return {
    name: game.name,
    description: game.description,
    rules,
    sheet,
    tracks: Object.fromEntries(
      game.tracks.map(({ name }, track) => [name, { label: labelOf(name), field: `track${track}` }]),
    ),
    state,
    shared,
    counters: counters.specs,
    checkRules: (given) => [
      ...overlaps(given as Mapping, game.rules, game.usage),
      ...unrolledDice(given as Mapping, game.usage),
    ],
    checkSheet: (given, givenRules): FieldProblem[] =>
      sheets
        .resolve(given as Mapping, givenRules as Mapping)
        .problems.map(({ stat, message }) => ({ path: [stat.name], message })),
    prepare: (given, givenRules) => prepare(sheets, workOut, given as Mapping, givenRules as Mapping),
    ticksPerRound: () => ticks,
    steadyPlaces,
    ...hooks,
  };
}

/** Checks the file's own sheet and rules as a scenario's would be, but blames the formula that misreads a value. */
function checkDefaults(source: Source, game: Game, sheets: Sheets): void {
  const { rules, stats, usage } = game;
  for (const stat of stats) {
    const passage = isFormula(stat, stat.initial) ? source.passage(['sheet', stat.name]) : undefined;
    if (passage === undefined) continue;
    const { lookUps, spelledOut } = sheets.formulaOf(stat, `${stat.initial}`, passage).usage;
    usage.lookUps.push(...lookUps);
    usage.spelledOut.push(...spelledOut);
  }
  for (const { path, message } of overlaps(rules, rules, usage)) source.complainOfKey(['rules', ...path], message);
  for (const { place } of unrolledDice(rules, usage)) source.complainAt(place, UNROLLED);
  const defaults = Object.fromEntries(stats.map(({ name, initial }) => [name, initial]));
  for (const { stat, message, readAt, fault } of sheets.resolve(defaults, rules).problems) {
    if (readAt !== undefined) source.complainAt(readAt, UNROLLED);
    else if (fault === undefined) source.complain(['sheet', stat.name], message);
  }
}

const UNROLLED = 'This holds dice, so it cannot be read as a number. Put it inside roll( ).';

function prepare(sheets: Sheets, workOut: WorkOut, sheet: Mapping, rules: Mapping): object {
  return new Opening((rolled, opening) => {
    const { values, problems, next } = sheets.resolve(sheet, rules, rolled);
    const [problem] = problems;
    if (problem !== undefined) throw new RuleError(problem.message, problem.fault?.place ?? problem.readAt);
    return next
      ? { next }
      : { stats: workOut(values, sheets.liveRules(rules), rolled.length > 0 ? opening : undefined) };
  }).after(0);
}
