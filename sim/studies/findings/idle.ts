import type { SideName } from '../../duel/fighter.ts';
import { own } from '../../text/values.ts';
import { count } from '../labels.ts';
import type { Finding } from '../result.ts';
import type { Evidence } from './evidence.ts';
import { cellsName, listed, sideName } from './wording.ts';

const SIDES = ['a', 'b'] as const;
/** What is not seen in this many tries has a chance of about 1% at most. */
const ENOUGH_TRIES = 500;
const MOST_TOLD = 3;

/** Actions that never fire, sides that never attack, and attacks that never land. */
export function idleFindings(evidence: Evidence): Finding[] {
  const { cells, tallies, scenario, exact } = evidence;
  const counters = scenario.ruleset.counters ?? {};
  const meanOf = (cell: number, name: string, side: SideName): number =>
    own(tallies[cell].detail?.counters ?? {}, name)?.[side] ?? 0;
  const watched = [...cells.keys()].filter((cell) => exact || cells[cell].watched_duels >= ENOUGH_TRIES);
  if (watched.length === 0) return [];
  const findings: Finding[] = [];

  const unused = Object.entries(counters).filter(
    ([name, { role }]) =>
      role === 'action' && cells.every((_, cell) => SIDES.every((side) => meanOf(cell, name, side) === 0)),
  );
  if (unused.length > 0) {
    const subject = unused.length === 1 ? 'An action never fires' : `${count(unused.length)} actions never fire`;
    const seen = exact ? 'any duel' : `${count(cells.reduce((sum, cell) => sum + cell.watched_duels, 0))} duels`;
    const what = listed(unused.map(([, { label }]) => label)).replaceAll(/(?<=.)uses of /g, '');
    findings.push({ kind: 'never_fires', text: `${subject}: there are no ${what} in ${seen}.` });
  }

  for (const [name, { label, role, per }] of Object.entries(counters)) {
    if (role !== 'hit' || per === undefined) continue;
    const triesOf = (cell: number, side: SideName): number =>
      meanOf(cell, per, side) * (cells[cell].watched_duels || 1);
    const tell = (kind: string, isIdle: (cell: number, side: SideName) => boolean, say: Saying): void => {
      const idle = watched.filter((cell) => SIDES.some((side) => isIdle(cell, side)));
      if (idle.length === 0) return;
      const cell = idle.find((at) => cells[at].rounds !== null) ?? idle[0];
      const side = isIdle(cell, 'a') ? 'a' : 'b';
      findings.push({
        kind,
        text: say(cellsName(evidence, idle, cell), sideName([cells[cell]], side), triesOf(cell, side)),
      });
    };
    tell(
      'never_lands',
      (cell, side) => meanOf(cell, name, side) === 0 && triesOf(cell, side) > (exact ? 0 : ENOUGH_TRIES),
      (where, who, tries) =>
        `Some attacks never land in ${where}: ${who} gets no ${label}${exact ? '' : ` in ${count(Math.round(tries))} tries`}.`,
    );
    // An action may be meant for one fighter only, but everybody is meant to attack.
    if (counters[per].role === 'action') continue;
    tell(
      'never_fires',
      (cell, side) => triesOf(cell, side) === 0,
      (where, who) => `A side never fights back in ${where}: ${who} makes no ${counters[per].label}.`,
    );
  }
  return findings.slice(0, MOST_TOLD);
}

type Saying = (where: string, who: string, tries: number) => string;
