import type { Entrant, Setup } from '../duel/ruleset.ts';
import type { Job, Task } from './runner.ts';

interface PackedSetup {
  readonly rules: number;
  readonly a: readonly (readonly [name: string, sheet: number])[];
  readonly b: PackedSetup['a'];
  readonly maxRounds: number;
}

/** A job in which rules and sheets that are one object are written once, as JSON would not do. */
export interface PackedJob {
  readonly ruleset: Job['ruleset'];
  readonly values: readonly unknown[];
  readonly tasks: readonly { readonly setup: PackedSetup; readonly twin?: PackedSetup }[];
}

export function packJob({ ruleset, tasks }: Job): PackedJob {
  const places = new Map<unknown, number>();
  const placeOf = (value: unknown): number => places.get(value) ?? places.set(value, places.size).size - 1;
  const packSide = (side: readonly Entrant[]): PackedSetup['a'] =>
    side.map(({ name, sheet }) => [name, placeOf(sheet)]);
  const pack = ({ rules, a, b, maxRounds }: Setup): PackedSetup => ({
    rules: placeOf(rules),
    a: packSide(a),
    b: packSide(b),
    maxRounds,
  });
  const packed = tasks.map((task) => ({
    ...task,
    setup: pack(task.setup),
    twin: task.kind === 'sample' && task.twin ? pack(task.twin) : undefined,
  }));
  return { ruleset, values: [...places.keys()], tasks: packed };
}

export function unpackJob({ ruleset, values, tasks }: PackedJob): Job {
  const unpackSide = (side: PackedSetup['a']): Entrant[] =>
    side.map(([name, sheet]) => ({ name, sheet: values[sheet] }));
  const unpack = ({ rules, a, b, maxRounds }: PackedSetup): Setup => ({
    rules: values[rules],
    a: unpackSide(a),
    b: unpackSide(b),
    maxRounds,
  });
  return {
    ruleset,
    tasks: tasks.map((task) => ({ ...task, setup: unpack(task.setup), twin: task.twin && unpack(task.twin) }) as Task),
  };
}
