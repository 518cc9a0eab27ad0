import { type Fighter, signed } from '../../authoring.ts';
import type { Site } from '../terms.ts';
import { shown } from './arithmetic.ts';

/** What a replay says of a rules file's steps. The engine adds each die, each change of a track and who is out. */

export function sayUse(action: string, self: Fighter, ...others: Fighter[]): string {
  const names = others.map(({ name }) => name).join(' and ');
  return `${self.name} uses "${action}"${names === '' ? '' : ` on ${names}`}.`;
}

export function sayHook(title: string, { name }: Fighter): string {
  return `${title} for ${name}.`;
}

export function sayRolledUp({ name }: Fighter): string {
  return `${name} is rolled up.`;
}

export function sayPass({ name }: Fighter): string {
  return `${name} can do nothing, and the turn passes.`;
}

export function sayValue(name: string, value: unknown): string {
  return `${name} is ${Array.isArray(value) ? value.map(shown).join(', ') || 'empty' : shown(value)}.`;
}

export function sayFlag(name: string, value: number): string {
  return `${name}: ${value ? 'yes' : 'no'}.`;
}

export function sayCompared({ text }: Site, one: unknown, other: unknown, holds: boolean): string {
  return `${text.replace(/^\(([^()]*)\)$/, '$1')}? ${shown(one)} against ${shown(other)}: ${holds ? 'yes' : 'no'}.`;
}

export function sayHolds({ text }: Site): string {
  return `${text}? Yes.`;
}

export function sayPending({ name }: Fighter, track: string, sets: number, to: number, sum: number): string {
  const change = [sets ? `becomes ${to}` : '', sum === 0 ? '' : signed(sum)].filter(Boolean).join(', then ');
  return `${name}: ${track} ${change}, once all have acted.`;
}

export function sayInitiative({ name }: Fighter, has: boolean): string {
  return has ? `${name} has the initiative.` : `${name} rolls for initiative.`;
}

export function sayScore({ name }: Fighter, score: number): string {
  return `${name} has an initiative of ${shown(score)}.`;
}

export function sayContest(first: Fighter, second: Fighter): string {
  return `Initiative: ${first.name} against ${second.name}.`;
}

export function sayLots(): string {
  return 'All roll alike for initiative, so the order is by lot.';
}
