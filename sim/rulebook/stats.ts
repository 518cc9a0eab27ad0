import { dice, RuleError } from '../authoring.ts';
import { tabulate } from '../dice/tabulate.ts';
import { InputError, type Place } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Mapping } from '../text/values.ts';
import { isDice } from './amounts.ts';
import { findAll, onLine, unlikeEntries, unrolledDice } from './check/rules.ts';
import { checkStatFormula, type StatFormula } from './check/sheet.ts';
import type { Passage } from './check/source.ts';
import { constantsOf, Formulas } from './emit/formula.ts';
import { Program } from './emit/program.ts';
import { emitPlan } from './emit/tables.ts';
import type { Names, Stat, Usage } from './game.ts';
import { trimLists } from './plan/trim.ts';
import { inRange, whole } from './play/arithmetic.ts';
import { checkWays, type StartingRoll, type WorkOut } from './play/opening.ts';
import { type Amount, DiceFormula, liveRules } from './play/values.ts';
import { hasChance } from './terms.ts';

export interface StatProblem {
  readonly stat: Stat;
  readonly message: string;
  /** Where a formula reads the stat's dice without rolling them. */
  readonly readAt?: Place | undefined;
  /** Whether it comes of the numbers, and not of how the formulas are written. */
  readonly fault?: RuleError;
}

/** A sheet worked out as far as some starting rolls allow. */
export interface Resolved {
  readonly values: readonly unknown[];
  readonly problems: readonly StatProblem[];
  readonly next: StartingRoll | undefined;
}

interface Formula extends StatFormula {
  evaluate?: (values: readonly unknown[], rules: unknown) => Amount;
}

const MOST_FORMULAS = 10_000;
const MOST_BRANCHES = 1 << 15;

/** Works out sheets. A scenario may give any stat a formula of its own, so formulas are compiled as they turn up. */
export class Sheets {
  private readonly names: Names;
  private readonly formulas = new Map<string, Formula>();
  private readonly live = new WeakMap<Mapping, unknown>();

  constructor(names: Names) {
    this.names = names;
  }

  /** With no `passage`, the text is a scenario's, and a mistake in it throws an `InputError`. */
  formulaOf(stat: Stat, text: string, passage?: Passage): Formula {
    const key = `${stat.index} ${text}`;
    const known = this.formulas.get(key);
    if (known !== undefined) return known;
    const mistakes: string[] = [];
    const complain = (offset: number, message: string): void =>
      void mistakes.push(offset <= 0 ? message : `At character ${offset + 1} of the formula: ${message}`);
    const formula = checkStatFormula(this.names, stat, passage ?? { text, placeAt: () => undefined, complain });
    for (const { pattern } of passage ? [] : formula.usage.lookUps) {
      mistakes.push(...unlikeEntries(findAll(this.names.rules, [...pattern, undefined])).map(({ message }) => message));
    }
    if (mistakes.length > 0) throw new InputError(mistakes.join(' '));
    if (this.formulas.size < MOST_FORMULAS) this.formulas.set(key, formula);
    return formula;
  }

  liveRules(rules: Mapping): unknown {
    if (!this.live.has(rules)) this.live.set(rules, liveRules(rules, this.names.rules));
    return this.live.get(rules);
  }

  /** `rolled` holds the totals of the starting rolls, in the order in which they are asked for. */
  resolve(sheet: Mapping, rules: Mapping, rolled: readonly number[] = []): Resolved {
    const { stats, tracks } = this.names;
    const formulas = stats.map((stat) => {
      const given = sheet[stat.name];
      return isFormula(stat, given) ? this.formulaOf(stat, given) : undefined;
    });
    const usages = [this.names.usage, ...formulas.flatMap((formula) => formula?.usage ?? [])];
    const values: unknown[] = [];
    const problems: StatProblem[] = [];
    const done = new Map<Stat, boolean>();
    const chain: Stat[] = [];
    let next: StartingRoll | undefined;
    let [rolls, ways] = [0, 1];

    const refuse = (problem: StatProblem): false => {
      problems.push(problem);
      return false;
    };

    /** Rolls that are not known yet take their lowest total, so that the rest of the sheet can still be checked. */
    const settle = (stat: Stat, amount: Amount): number => {
      const totals = totalsOf(stat, amount as Exclude<Amount, number>);
      ways *= totals.length;
      checkWays(ways);
      if (rolls === rolled.length) next = { label: stat.name, amount, totals };
      return rolled[rolls++] ?? totals[0];
    };

    const workOut = (stat: Stat): boolean => {
      const formula = formulas[stat.index];
      const given = sheet[stat.name];
      if (formula !== undefined) {
        if (![...formula.usage.readStats].map(visit).every(Boolean)) return false;
        const [unrolled] = unrolledDice(rules, formula.usage);
        if (unrolled !== undefined) return refuse({ stat, message: unrolled.message, readAt: unrolled.place });
      }
      let value = formula
        ? evaluate(formula, values, this.liveRules(rules))
        : stat.words || !isDice(given)
          ? given
          : dice(given);
      const isTrack = tracks.includes(stat);
      if (typeof value === 'object' && isSettledAtStart(stat, isTrack, formula, usages))
        value = settle(stat, value as Amount);
      const site = { text: `${given}`, place: undefined };
      values[stat.index] = isTrack && typeof value === 'number' ? inRange(whole(value, site), site) : value;
      const reader = typeof value === 'object' && usages.find(({ plainStats }) => plainStats.has(stat));
      if (!reader) return true;
      const readAt = reader.plainStats.get(stat);
      const message = `${stat.name} holds dice, but ${onLine(readAt)} reads it as a number. Read it with roll() there, or write roll(${given}) here to roll it once, at the start.`;
      return refuse({ stat, message, readAt });
    };

    const visit = (stat: Stat): boolean => {
      if (done.has(stat)) return done.get(stat) === true;
      if (chain.includes(stat)) {
        const circle = [...chain.slice(chain.indexOf(stat)), stat].map(({ name }) => name).join(' → ');
        return refuse({ stat, message: `${stat.name} is worked out from itself: ${circle}.` });
      }
      if (chain.length > LIMITS.formulaDepth) {
        return refuse({
          stat,
          message: `Stats hang on each other more than the limit of ${LIMITS.formulaDepth} deep.`,
        });
      }
      chain.push(stat);
      try {
        done.set(stat, workOut(stat));
      } catch (thrown) {
        if (!(thrown instanceof RuleError)) throw thrown;
        done.set(
          stat,
          refuse({ stat, message: `${stat.name} cannot be worked out: ${thrown.message}`, fault: thrown }),
        );
      }
      chain.pop();
      return done.get(stat) === true;
    };

    stats.forEach(visit);
    return { values, problems, next };
  }
}

export function isFormula({ words }: Stat, value: unknown): value is string {
  return words === undefined && typeof value === 'string' && !isDice(value);
}

/** Whether a stat's dice are rolled once for the duel, and the total kept. A track that nothing hangs on needs no keeping. */
function isSettledAtStart(
  stat: Stat,
  isTrack: boolean,
  formula: Formula | undefined,
  usages: readonly Usage[],
): boolean {
  if (isTrack) return usages.some(({ readStats }) => readStats.has(stat));
  if (formula === undefined || formula.showsDice || !hasChance(formula.term)) return false;
  return !usages.some(({ rolledStats }) => rolledStats.has(stat));
}

function totalsOf({ name }: Stat, amount: Exclude<Amount, number>): readonly number[] {
  const odds = amount instanceof DiceFormula ? tabulate(amount.roll, MOST_BRANCHES) : amount.odds;
  if (odds.listed) return odds.outcomes;
  throw new RuleError(`Some roll of ${name} is a fault, or it has too many outcomes for other stats to hang on.`);
}

function evaluate(formula: Formula, values: readonly unknown[], rules: unknown): Amount {
  formula.evaluate ??= compileFormula(formula);
  return formula.evaluate(values, rules);
}

function compileFormula({ term }: StatFormula): NonNullable<Formula['evaluate']> {
  const program = new Program();
  trimLists([], [term]);
  const code = new Formulas(program).value(program.plan.formula(term));
  emitPlan(program);
  const { workOut, run } = program.link<{ workOut: WorkOut; run: (dice: unknown, constants: object) => number }>(
    `{ workOut, run: (dice, ${constantsOf('self')}) => ${code} }`,
  );
  return (values, rules) => {
    const constants = workOut(values, rules, undefined);
    if (!hasChance(term)) return run(undefined, constants);
    return new DiceFormula({ formula: program.id, constants }, (luck) => run(luck, constants));
  };
}
