import { scriptsFor } from '../compile/reveal.ts';
import { Draw } from '../compile/state/draw.ts';
import type { Changing } from '../compile/state/fields.ts';
import { type Carrier, FLAGS, oneOf, wholesIn } from '../compile/values/carrier.ts';
import type { Pure } from '../compile/values/derive.ts';
import { FLAG, INT32, known, type Operand, optionsOf, USUAL, type Value, whole } from '../compile/values/value.ts';
import { markPure, standInFor } from '../compile/vouch.ts';
import { writeOut } from '../compile/walk/calls.ts';
import type { Compiler, Special, World } from '../compile/walk/compiler.ts';
import { dice, die } from '../dice/distribution.ts';
import type { Odds } from '../dice/odds.ts';
import { Stream } from '../dice/stream.ts';
import { isTabled } from '../dice/tabled.ts';
import { Fight, NEVER } from '../duel/fight.ts';
import type { Numbers } from '../duel/layout.ts';

markPure([die, dice]);

const NUMBER = wholesIn(USUAL);
const WORD = wholesIn(INT32);
/** To take it that turns have been scheduled is always safe, and spares the kernel a second way to play a round. */
const ALWAYS: Carrier = { pack: () => known(1), unpack: () => known(1) };
/** Dice that hand back the odds that they are asked to draw from. */
const PEEK = { draw: (odds: Odds<unknown>) => odds };

/** What one cell shows of a ruleset is taken to hold in the next, which then needs compiling only once. */
interface Lessons {
  readonly varying: Record<'fight' | 'fighter' | 'shared', Set<string>>;
  /** By the number of fighters, and by whether counters are kept. */
  readonly crowds: Record<string, World['crowd']>;
}

const lessons = new WeakMap<object, Lessons>();

function lessonsOf(ruleset: object): Lessons {
  const learned = lessons.get(ruleset) ?? {
    varying: { fight: new Set(['over', 'now']), fighter: new Set(['out', 'due', 'place']), shared: new Set() },
    crowds: {},
  };
  lessons.set(ruleset, learned);
  return learned;
}

/** Tells the compiler what changes in a fight, and how its dice are drawn. Unless `counting`, counters are left out. */
export function worldOf(fight: Fight, stream: Stream, counting: boolean): World {
  const { fighters, layout, ruleset } = fight;
  const each = ({ names }: Numbers, carrier: Carrier | 'ignored'): Changing['fields'] =>
    Object.fromEntries(names.map((name) => [name, carrier]));
  const due = wholesIn({ min: -NEVER, max: NEVER });
  const parties = [fight.a, fight.b].some((side) => side.fighters.length > 1);
  const { varying, crowds } = lessonsOf(ruleset);
  const crowd = `${fighters.length} ${counting}`;
  if (parties) crowds[crowd] ??= { isLong: false };

  const draw = (compiler: Compiler, args: readonly Value[], oddsOf: Pure): Value => {
    const self = known(stream);
    const [key, mate, next] = ['key', 'mate', 'next'].map((name) => compiler.read(self, known(name)) as Operand);
    const made = new Draw(compiler.writer, stream, { key, mate, next }, args, oddsOf);
    for (const name of ['key', 'next'] as const) compiler.write(self, known(name), whole(made[name], INT32));
    return made.outcome;
  };
  const specials = new Map<unknown, Special>([
    [Stream.prototype.draw, (compiler, _, args) => draw(compiler, args, (odds) => odds)],
    [Fight.prototype.takeTurn, takeTurn],
  ]);

  return {
    scripts: scriptsFor(standInFor(ruleset.start)),
    changing: [
      { owners: [stream], fields: { key: WORD, mate: WORD, next: WORD, laps: 'ignored' } },
      {
        owners: [fight],
        fields: {
          over: FLAGS,
          now: due,
          phase: 'ignored',
          firstToStrike: counting ? NUMBER : 'ignored',
          hasScheduled: ALWAYS,
        },
        varying: varying.fight,
      },
      {
        owners: [fight.a, fight.b],
        fields: parties ? { standing: NUMBER, first: oneOf(fighters) } : { standing: wholesIn(FLAG) },
      },
      {
        owners: fighters,
        fields: { out: FLAGS, due, place: NUMBER, ...each(layout.fighter, NUMBER) },
        varying: varying.fighter,
      },
      { owners: fighters.map(({ counts }) => counts), fields: each(layout.counts, counting ? NUMBER : 'ignored') },
      { owners: [fight.shared], fields: each(layout.shared, NUMBER), varying: varying.shared },
    ],
    crowd: crowds[crowd],
    specialFor: (callee) =>
      isTabled(callee)
        ? (compiler, _, [, ...args]) => draw(compiler, args, (...values) => (callee as Pure)(PEEK, ...values))
        : specials.get(callee),
  };
}

/** Between two fighters, each gets a copy of the turn, in which his stats and his foe's are constants. */
const takeTurn: Special = (compiler, self, [fighter]) => {
  const write = (actor: Value): Value => writeOut(compiler, Fight.prototype.takeTurn, self, [actor]);
  return optionsOf(fighter)?.length === 2 ? compiler.split(fighter, write) : write(fighter);
};
