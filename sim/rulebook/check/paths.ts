import { nearestName, quote, suggestName } from '../../text/names.ts';
import { isMapping, keysOf } from '../../text/values.ts';
import { spanOf } from '../amounts.ts';
import type { Pattern, Stat } from '../game.ts';
import type { Syntax } from '../parse/syntax.ts';
import { ROLES, type Role } from '../terms.ts';
import { describePath, type Found, findAll, kindOf } from './rules.ts';
import { type Context, describeType, NUMBER, refuse, siteOf, type Type, type Typed, typed, UNKNOWN } from './scope.ts';

export const RESERVED = [...ROLES, 'rules', 'round_number', 'true', 'false'];

export function checkName(syntax: Syntax, context: Context): Typed {
  const name = syntax.text.normalize('NFC');
  const site = siteOf(syntax, context);
  const local = context.locals?.byName.get(name);
  if (local !== undefined) {
    const read = typed({ op: 'local', index: local.index }, [], site, local.type);
    return context.locals?.certain.has(local) ? read : typed({ op: 'assigned' }, [read.term], site, local.type);
  }
  if (name === 'rules') return typed({ op: 'rules' }, [], site, { kind: 'table', pattern: [] });
  if (/^(?:true|false)$/i.test(name)) return typed({ op: 'literal', value: Number(/t/i.test(name)) }, [], site);
  if (name === 'round_number') {
    if (!context.onSheet) return typed({ op: 'round_number' }, [], site);
    return refuse(syntax, context, 'A stat is worked out before the first round, so it cannot use round_number.');
  }
  if (roleOf(syntax)) return refuse(syntax, context, `Name one of the fighter's stats, as in ${name}.hp.`);
  return refuse(syntax, context, `Nothing is called ${quote(name)} here. ${adviceOn(name, context)}`);
}

function adviceOn(name: string, { names, locals, onSheet }: Context): string {
  const meanings = new Map([
    ...keysOf(names.rules).map((key) => [key, `rules.${key}`] as const),
    ...names.stats.map((stat) => [stat.name, `self.${stat.name}`] as const),
    ...[...RESERVED, ...(locals?.byName.keys() ?? [])].map((key) => [key, key] as const),
  ]);
  if (names.stats.some(({ words }) => words?.includes(name))) return `A word needs quotes: '${name}'.`;
  const nearest = meanings.has(name) ? name : nearestName(name, meanings.keys());
  if (nearest !== undefined) return `Did you mean ${meanings.get(nearest)}?`;
  if (onSheet) return 'A stat is a number, dice or a formula, unless the sheet lists its words with one_of.';
  return locals === undefined ? 'A word needs quotes.' : `Give it a value in an earlier step, as in "${name} = d6".`;
}

export function roleOf({ kind, text }: Syntax): Role | undefined {
  return kind === 'name' ? ROLES.find((role) => role === text) : undefined;
}

/** Resolves `self.x`, `foe.x` or `ally.x`, and complains if it cannot. */
export function statAt({ args: [owner, key] }: Syntax, context: Context): { role: Role; stat: Stat } | undefined {
  const role = roleOf(owner) as Role;
  const { stats } = context.names;
  const stat = stats.find(({ name }) => name.normalize('NFC') === key.text.normalize('NFC'));
  if (!context.roles.includes(role)) refuse(owner, context, whyNo(role, context));
  else if (key.kind !== 'word') refuse(key, context, `Name a stat here, as in ${role}.hp.`);
  else if (stat !== undefined) return { role, stat };
  else {
    const advice = suggestName(
      key.text,
      stats.map(({ name }) => name),
    );
    refuse(key, context, `No stat is called ${quote(key.text)}. ${advice}`);
  }
  return undefined;
}

function whyNo(role: Role, { onSheet, roles }: Context): string {
  if (onSheet) return `A stat can use only the rules and the fighter's own stats, not "${role}".`;
  if (roles.length === 1) return `A cost is the same whoever the target is, so it cannot use "${role}".`;
  if (role === 'ally') return 'No ally has been chosen here. An action chooses one with a key such as "ally: random".';
  return 'An ally is chosen without regard to a foe. Rank them by their own stats, as in "lowest: ally.hp".';
}

/** With `initial`, a track is read as it was at the start. */
export function checkStat(syntax: Syntax, context: Context, initial: boolean): Typed {
  const found = statAt(syntax, context);
  if (found === undefined) return UNKNOWN;
  const { role, stat } = found;
  const site = siteOf({ ...syntax, at: syntax.from }, context);
  const track = context.names.tracks.indexOf(stat);
  if (track >= 0 && !initial) return typed({ op: 'track', role, index: track }, [], site);
  context.names.usage.readStats.add(stat);
  const type: Type = stat.words ? { kind: 'word', stat } : track >= 0 ? NUMBER : { kind: 'amount', stat };
  return typed({ op: 'stat', role, index: stat.index }, [], site, type);
}

/** Checks `owner[key]` and `owner.key`. */
export function checkEntry(syntax: Syntax, owner: Typed, key: Typed, context: Context): Typed {
  if (owner.type.kind === 'unknown' || key.type.kind === 'unknown') return UNKNOWN;
  const entry = (type: Type): Typed => typed({ op: 'entry' }, [owner.term, key.term], siteOf(syntax, context), type);
  const refuseKey = (message: string): Typed => refuse(syntax, context, message);
  const name = owner.term.site.text;
  if (owner.type.kind !== 'table' && owner.type.kind !== 'list' && owner.type.kind !== 'sorted') {
    return refuseKey(`${name} is ${describeType(owner.type)}, not a table or a list.`);
  }
  if (owner.type.kind !== 'table') {
    if (key.type.kind !== 'number') return refuseKey(`${name} is a list. Read it by number, as in ${name}[1].`);
    if (key.term.op === 'literal' && key.term.value === 0) return refuseKey('Lists count from 1.');
    if (owner.type.kind !== 'list') return entry(NUMBER);
  }
  if (key.type.kind !== 'number' && key.type.kind !== 'word') {
    return refuseKey(`A key is a word or a number, not ${describeType(key.type)}.`);
  }

  const { rules, usage } = context.names;
  const { pattern } = owner.type as { pattern: Pattern };
  const keys = [...new Set(findAll(rules, pattern).flatMap(({ value }) => (isMapping(value) ? keysOf(value) : [])))];
  const word = key.term.op === 'literal' && key.type.kind === 'word' ? `${key.term.value}` : undefined;
  if (word !== undefined && !keys.includes(word)) {
    return refuseKey(`${name} has no entry ${quote(word)}. ${suggestName(word, keys)}`);
  }
  if (word === undefined && pattern.length === 0) return refuseKey('Name a rule here, as in rules.critical_on.');
  const entries = findAll(rules, [...pattern, word]);
  if (entries.length === 0) return refuseKey(`${name} is empty. Give it at least one entry.`);
  if (word === undefined) {
    const fault = owner.type.kind === 'table' ? faultOfKey(name, keys, key.type) : undefined;
    if (fault !== undefined) return refuseKey(fault);
    usage.lookUps.push({ pattern, by: key.type.kind === 'word' ? key.type.stat : undefined });
  } else usage.spelledOut.push(pattern);
  return entry(typeOf(entries, [...pattern, word]));
}

function faultOfKey(table: string, keys: readonly string[], key: Type): string | undefined {
  if (key.kind !== 'word') {
    if (!keys.some(spanOf)) return `The keys of ${table} are words, but this is a number.`;
    const odd = keys.find((name) => /\d/.test(name) && spanOf(name) === undefined);
    return odd && `No number can reach the key ${quote(odd)} of ${table}. Write a range like 3-5, 6+ or 2-.`;
  }
  const words = key.stat?.words ?? key.seen ?? [];
  const unused = keys.filter((name) => !words.includes(name));
  const missing = words.filter((word) => !keys.includes(word));
  // A word may lack an entry on purpose, as "none" does behind a test.
  const misspelled = missing.find((word) => missing.length === words.length || nearestName(word, unused));
  return misspelled && `${table} has no entry ${quote(misspelled)}. ${suggestName(misspelled, unused)}`;
}

function typeOf(entries: readonly Found[], pattern: Pattern): Type {
  const kind = kindOf(entries[0].value);
  return kind === 'word' ? { kind, seen: entries.map(({ value }) => `${value}`) } : { kind, pattern };
}

/** What replays call a roll of this value: its last name, as `damage` in `rules.weapons[self.weapon].damage`. */
export function labelOf({ stat, pattern }: Type & { kind: 'amount' }): string {
  return stat?.name ?? pattern?.findLast((key) => key !== undefined) ?? describePath([]);
}
