import type { Entrant, FieldProblem, Ruleset } from '../duel/ruleset.ts';
import { describeProblem } from '../errors.ts';
import { problemsOfRules, problemsOfSheet } from '../schema/checks.ts';
import { Filler } from '../schema/filler.ts';
import { type Layer, layerAt, writtenNear } from '../schema/layer.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { BASE, type Grid } from './grid.ts';
import type { Matchup, Party } from './matchups.ts';
import { MAX_ROUNDS } from './paths.ts';
import type { Roster } from './roster.ts';
import type { Cell } from './scenario.ts';

export interface Draft {
  readonly ruleset: Ruleset;
  /** The file and the settings, before any axis. */
  readonly base: Layer;
  readonly root: Given;
  readonly grid: Grid;
  readonly roster: Roster;
  readonly mistakes: Mistakes;
}

/** `sound` is false once a mistake has been reported in it, since any further one might be false. */
interface Made<Value> {
  readonly value: Value;
  readonly sound: boolean;
}

type ByPoint<Value> = (point: number) => Value;

/** Makes and checks each distinct rules, sheet and party once, however many cells share it. */
export class CellMaker {
  /** False once a fighter's sheet proves to hold a mistake. */
  allSound = true;
  readonly rulesAt: ByPoint<Made<unknown>>;
  readonly maxRoundsAt: ByPoint<number>;
  private readonly draft: Draft;
  private readonly filler: Filler;
  private readonly rulesAxes: readonly number[];
  private readonly entrants = new Map<string, ByPoint<Made<Entrant>>>();
  private readonly parties = new Map<Party, ByPoint<Entrant[]>>();

  constructor(draft: Draft) {
    const { base, grid, mistakes } = draft;
    const roundsAxes = grid.touching(['max_rounds']);
    this.draft = draft;
    this.filler = new Filler(mistakes);
    this.rulesAxes = grid.touching(['rules']);
    this.rulesAt = grid.shared(this.rulesAxes, (point) => this.makeRules(point));
    this.maxRoundsAt = grid.shared(
      roundsAxes,
      (point) => this.filler.fill(MAX_ROUNDS, grid.layerAt(base, ['max_rounds'], roundsAxes, point)) as number,
    );
  }

  entrantAt(name: string, point: number): Made<Entrant> {
    const { grid, roster, ruleset } = this.draft;
    const make = (at: number): Made<Entrant> => {
      const layer = roster.layerOf(name, at);
      return { value: { name, sheet: this.filler.fill(ruleset.sheet, layer) }, sound: !layer.broken };
    };
    if (!this.entrants.has(name)) this.entrants.set(name, grid.shared(roster.axesOf(name), make));
    return (this.entrants.get(name) as ByPoint<Made<Entrant>>)(point);
  }

  checkFighters(names: Iterable<string>): void {
    const { grid, roster } = this.draft;
    for (const name of names) {
      const axes = [...new Set([...this.rulesAxes, ...roster.axesOf(name)])].sort((one, other) => one - other);
      const check = grid.shared(axes, (point) => this.checkFighter(name, point, axes));
      for (let point = 0; point < (axes.length > 0 ? grid.size : 1); point++) check(point);
    }
  }

  cellsOf(matchups: readonly Matchup[], twinOf?: (cell: number) => number): Cell[] {
    const { grid } = this.draft;
    const ats = Array.from({ length: grid.size }, (_, point) => grid.at(point));
    const cells: Cell[] = [];
    for (const matchup of matchups) {
      const [a, b] = [this.partyOf(matchup.a), this.partyOf(matchup.b)];
      for (let point = 0; point < grid.size; point++) {
        const cell = {
          rules: this.rulesAt(point).value,
          a: a(point),
          b: b(point),
          maxRounds: this.maxRoundsAt(point),
          at: ats[point],
        };
        cells.push(twinOf === undefined ? cell : { ...cell, twin: twinOf(cells.length) });
      }
    }
    return cells;
  }

  private partyOf(party: Party): ByPoint<Entrant[]> {
    const { grid, roster } = this.draft;
    const make = (point: number): Entrant[] => party.map((name) => this.entrantAt(name, point).value);
    if (!this.parties.has(party))
      this.parties.set(party, grid.shared([...new Set(party.flatMap((name) => roster.axesOf(name)))], make));
    return this.parties.get(party) as ByPoint<Entrant[]>;
  }

  private makeRules(point: number): Made<unknown> {
    const { base, grid, root, ruleset } = this.draft;
    const layer = grid.layerAt(base, ['rules'], this.rulesAxes, point);
    const value = this.filler.fill(ruleset.rules, layer);
    // With axes on the rules, the file's own need not make sense alone.
    if (layer?.broken || (point === BASE && this.rulesAxes.length > 0)) return { value, sound: false };
    const problems = problemsOfRules(ruleset, value);
    for (const problem of problems) {
      const given = writtenNear(layer, problem.path) ?? layer?.given?.atKey() ?? root.child('ruleset');
      this.report(given, '', problem, point, this.rulesAxes);
    }
    return { value, sound: problems.length === 0 };
  }

  private checkFighter(name: string, point: number, axes: readonly number[]): void {
    const { base, roster, root, ruleset } = this.draft;
    const [entrant, rules] = [this.entrantAt(name, point), this.rulesAt(point)];
    this.allSound &&= entrant.sound;
    if (!entrant.sound || !rules.sound) return;
    for (const problem of problemsOfSheet(ruleset, entrant.value.sheet, rules.value)) {
      const written = problem.path.length > 0 ? writtenNear(roster.layerOf(name, point), problem.path) : undefined;
      const given = written ?? layerAt(base, ['fighters', name])?.given?.atKey() ?? root;
      const atBase = (): FieldProblem[] =>
        problemsOfSheet(ruleset, this.entrantAt(name, BASE).value.sheet, rules.value);
      const needsAxes =
        axes.length > 0 && (this.rulesAxes.length > 0 || !atBase().some(({ message }) => message === problem.message));
      this.report(given, `${name}: `, problem, point, needsAxes ? axes : []);
    }
  }

  private report(given: Given, who: string, { message }: FieldProblem, point: number, axes: readonly number[]): void {
    const at = Object.entries(this.draft.grid.at(point, axes)).map(
      ([name, value]) => `${name} is ${JSON.stringify(value)}`,
    );
    const where = at.length === 0 ? '' : ` (Where ${at.join(' and ')}.)`;
    // Numbers in a message may differ from cell to cell, and it is still one mistake.
    const identity = describeProblem(given.problem(message.replace(/-?[\d.]+/g, '')));
    this.draft.mistakes.add(given.problem(`${who}${message}${where}`), identity);
  }
}
