import { LIMITS } from '../limits.ts';
import { readRanged } from '../schema/scalars.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { foldName, Names } from '../text/names.ts';
import { withCommas } from '../text/numbers.ts';
import { isMapping } from '../text/values.ts';

export type Party = readonly string[];
export type Matchup = Readonly<Record<'a' | 'b', Party>>;

const SIDES = new Names(['a', 'b']);
const EXAMPLE = '{ a: knight, b: goblin }';

export function isRoundRobin(given: Given): boolean {
  return given.text !== undefined && foldName(given.text).replace('_', '') === 'roundrobin';
}

export function countMatchups(given: Given, fighters: number): number {
  return isRoundRobin(given) ? (fighters * (fighters + 1)) / 2 : given.items().length;
}

/** Those with a mistake are left out. */
export function readMatchups(given: Given, fighters: Names, mistakes: Mistakes): Matchup[] {
  if (isRoundRobin(given)) {
    const parties = fighters.all.map((name) => [name]);
    return parties.flatMap((a, position) => parties.slice(position).map((b) => ({ a, b })));
  }
  if (given.text !== undefined) {
    return mistakes.expected(given, `round-robin, or a list such as [${EXAMPLE}]`) ?? [];
  }
  if (given.isEmpty || given.items().length === 0)
    return (
      mistakes.at(given, `There are no matchups. Write matchups: round-robin, or a list such as [${EXAMPLE}].`) ?? []
    );
  return given.items().flatMap((item) => {
    const before = mistakes.met;
    const sides = mistakes.keyed(item, SIDES, EXAMPLE);
    if (mistakes.met === before && sides.size < 2)
      mistakes.at(item, `A matchup needs both "a" and "b", as in ${EXAMPLE}.`);
    const [a, b] = SIDES.all.map((side) => sides.get(side)).map((side) => side && readParty(side, fighters, mistakes));
    return a && b ? [{ a, b }] : [];
  });
}

/** `knight`, `[knight, squire]`, `{ goblin: 4 }` or `[chief, { goblin: 4 }]`. */
export function readParty(given: Given, fighters: Names, mistakes: Mistakes): Party | undefined {
  const before = mistakes.met;
  const party: string[] = [];
  for (const member of given.items()) {
    const groups: [Given, number | undefined][] = isMapping(member.value)
      ? member
          .entries()
          .map(([name, count]) => [count.atKey().standIn(name), readRanged('whole', { min: 1 }, count, mistakes)])
      : [[member, 1]];
    for (const [typed, count = 0] of groups) {
      const name = mistakes.name(typed, fighters, 'No fighter') ?? '';
      if (party.length + count > LIMITS.fightersASide)
        return mistakes.at(given, `This side has more than the limit of ${withCommas(LIMITS.fightersASide)} fighters.`);
      party.push(...Array<string>(count).fill(name));
    }
  }
  if (mistakes.met > before) return undefined;
  return party.length > 0 ? party : mistakes.at(given, 'This side has no fighters. Name at least one.');
}
