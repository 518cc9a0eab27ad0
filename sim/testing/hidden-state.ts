import { type Dice, rollByHand } from '../dice/dice.ts';
import type { Distribution } from '../dice/distribution.ts';
import type { Odds } from '../dice/odds.ts';
import { Stream } from '../dice/stream.ts';
import { BETWEEN_ROUNDS, Fight, NOT_STARTED } from '../duel/fight.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { messageOf } from '../errors.ts';
import { TableProbes } from './table-probes.ts';

/** How many calls are tried in a ruleset's first cell. A run may have thousands, so the nth gets an nth of that. */
const CALLS = { first: 2000, least: 30 };
const LONGEST_DUEL = 1000;
/** Stepping through the calls by a prime above their number visits each once, out of order. */
const STRIDE = 7919;

type StepHook = 'start' | 'startRound' | 'turn' | 'endRound';

export class HiddenState extends Error {
  override readonly name = 'HiddenState';
  readonly hook: StepHook;

  constructor(hook: StepHook, message: string) {
    super(message);
    this.hook = hook;
  }
}

const luck = new Stream(1);
const lastTrials = new WeakMap<Ruleset, { readonly trial: Trial; readonly cells: number }>();

/**
 * The engine takes a call of the ruleset to depend on the declared numbers and the dice alone, and would give wrong odds
 * otherwise. So this plays some duels, then makes each call again out of order, and after another cell's, and compares.
 */
export function findHiddenState(ruleset: Ruleset, setup: Setup): HiddenState | undefined {
  const last = lastTrials.get(ruleset);
  const cells = 1 + (last?.cells ?? 0);
  const calls = Math.max(CALLS.least, Math.ceil(CALLS.first / cells));
  let trial: Trial;
  try {
    trial = new Trial(ruleset, setup);
    trial.record(calls);
  } catch (thrown) {
    // Any other fault is left for the batch to meet, which can name a duel to replay.
    return thrown instanceof HiddenState ? thrown : undefined;
  }
  lastTrials.set(ruleset, { trial, cells });
  return trial.repeat(calls) ?? last?.trial.repeat(calls);
}

/** All that a ruleset may remember. */
interface Snapshot {
  readonly phase: number;
  readonly shared: Record<string, number>;
  readonly fighters: readonly { out: boolean; due: number; place: number; numbers: Float64Array }[];
}

interface Call {
  readonly hook: StepHook;
  readonly before: Snapshot;
  readonly effect: string;
}

class Trial implements Dice {
  readonly tell = undefined;
  private readonly probes = new TableProbes();
  private readonly fight: Fight;
  private readonly calls: Call[] = [];
  private hook: StepHook = 'start';
  private found: HiddenState | undefined;

  constructor(ruleset: Ruleset, setup: Setup) {
    this.fight = new Fight(ruleset, setup, this);
  }

  roll(label: string, distribution: Distribution): number {
    return luck.roll(label, distribution);
  }

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    if (!this.probes.agreeWith(odds)) this.found ??= new HiddenState(this.hook, IMPURE_TABLE);
    return rollByHand(odds, this);
  }

  record(count: number): void {
    const { fight, calls } = this;
    const owners = { 'duel.shared': fight.shared, 'a fighter': fight.a.first, 'fighter.counts': fight.a.first.counts };
    const declared = Object.values(owners).map((owner) => new Set(Object.keys(owner)));
    for (let length = 0; calls.length < count; length++) {
      if (fight.over || length === LONGEST_DUEL) [fight.phase, length] = [NOT_STARTED, 0];
      const before = this.snapshot();
      const effect = this.call(calls.length, before);
      if (this.found) throw this.found;
      calls.push({ hook: this.hook, before, effect });
      [[fight.shared], fight.fighters, fight.fighters.map(({ counts }) => counts)].forEach((holders, kind) => {
        const stray = holders.flatMap(Object.keys).find((key) => !declared[kind].has(key));
        if (stray === undefined) return;
        const [owner, part] = [Object.keys(owners)[kind], ['shared', 'state', 'counters'][kind]];
        const message = `${this.hook} sets "${stray}" on ${owner}, which is hidden state. Declare it under "${part}".`;
        throw new HiddenState(this.hook, message);
      });
    }
  }

  repeat(most: number): HiddenState | undefined {
    for (let made = 1; made <= Math.min(most, this.calls.length) && !this.found; made++) {
      const number = (made * STRIDE) % this.calls.length;
      const { hook, before, effect } = this.calls[number];
      this.restore(before);
      try {
        if (this.call(number, before) !== effect) return new HiddenState(hook, unsteady(hook, 'did something else'));
      } catch (thrown) {
        return new HiddenState(hook, unsteady(hook, `threw "${messageOf(thrown)}"`));
      }
    }
    return this.found;
  }

  /** Makes the next call with dice of its own, and says what came of it. */
  private call(number: number, before: Snapshot): string {
    const { fight } = this;
    if (fight.phase === NOT_STARTED) this.hook = 'start';
    else this.hook = fight.phase === BETWEEN_ROUNDS ? 'startRound' : fight.nextUp() ? 'turn' : 'endRound';
    const counted = fight.fighters.map(({ counts }) => Object.values(counts));
    luck.seek(number);
    fight.step();
    const { shared, fighters } = this.snapshot();
    const moves = fighters.some(({ place }, index) => place !== before.fighters[index].place);
    if (moves && this.hook === 'turn' && fight.ruleset.steadyPlaces)
      this.found ??= new HiddenState('turn', UNSTEADY_PLACES);
    const effects = fighters.map(({ out, due, place, numbers }, index) => [
      Object.values(fight.fighters[index].counts).map((count, at) => (count - counted[index][at]).toFixed(4)),
      before.fighters[index].out && before.phase !== NOT_STARTED ? '' : [out, due, place, numbers],
    ]);
    return `${Object.values(shared)};${effects.join(';')}`;
  }

  private snapshot(): Snapshot {
    const { phase, shared, layout } = this.fight;
    const fighters = this.fight.fighters.map((fighter) => {
      const numbers = new Float64Array(layout.fighter.size);
      layout.fighter.save(fighter, numbers, 0);
      return { out: fighter.out, due: fighter.due, place: fighter.place, numbers };
    });
    return { phase, shared: { ...shared }, fighters };
  }

  /** As the solver does, it forgets the counts and the numbers of the fallen. */
  private restore({ phase, shared, fighters }: Snapshot): void {
    const { fight } = this;
    fight.raiseAll();
    fight.phase = phase;
    Object.assign(fight.shared, shared);
    fighters.forEach(({ out, due, place, numbers }, index) => {
      const fighter = Object.assign(fight.fighters[index], { due, place });
      fight.layout.counts.clear(fighter.counts);
      fight.layout.fighter.load(fighter, out ? numbers.map(() => 0) : numbers, 0);
      if (out) fight.knockOut(fighter);
    });
  }
}

const IMPURE_TABLE =
  'A tabled roll gave different outcomes for the same arguments and dice, so it reads hidden state. Pass it all ' +
  'that it needs as arguments, and roll with the dice that it is given.';

const UNSTEADY_PLACES = 'turn changes a fighter\'s "place", so the ruleset cannot have "steadyPlaces". Take that out.';

function unsteady(hook: StepHook, how: string): string {
  return (
    `Called again with the same numbers and dice, ${hook} ${how}, so it uses hidden state. Keep all that changes in ` +
    '"tracks", "state" or "shared". Look for a variable outside the function, a change to stats or rules, a clock, ' +
    'or a read of counts or of a fallen fighter.'
  );
}
