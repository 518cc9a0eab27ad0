import type { Ruleset } from '../duel/ruleset.ts';
import { InputError } from '../errors.ts';
import type { BuiltInName, RulesetSource } from './source.ts';

export type ModuleSource = Extract<RulesetSource, { kind: 'module' }>;
export type LoadModule = (source: ModuleSource) => Promise<Ruleset>;

/** Each is imported only when it is used, to keep start-up short. */
const BUILT_IN: Readonly<Record<BuiltInName, () => Promise<Ruleset>>> = {
  d6: async () => (await import('./d6/index.ts')).d6,
  argo: async () => (await import('./argo/index.ts')).argo,
  arg: async () => (await import('./arg/index.ts')).arg,
  armada: async () => (await import('./armada/index.ts')).armada,
  fangs: async () => (await import('./fangs/index.ts')).fangs,
};

/** The workbench compiles a rules file at every edit, so old ones must be let go. */
const MOST_KEPT = 16;
const loaded = new Map<string, Promise<Ruleset>>();

/** Equal sources give the same object, so that its tables are built once. */
export function loadRuleset(source: RulesetSource, loadModule?: LoadModule): Promise<Ruleset> {
  const key = JSON.stringify(source);
  const ruleset = loaded.get(key) ?? load(source, loadModule);
  loaded.delete(key);
  loaded.set(key, ruleset);
  if (loaded.size > MOST_KEPT) loaded.delete(loaded.keys().next().value as string);
  ruleset.catch(() => loaded.delete(key));
  return ruleset;
}

async function load(source: RulesetSource, loadModule: LoadModule | undefined): Promise<Ruleset> {
  if (source.kind === 'module') {
    if (loadModule !== undefined) return loadModule(source);
    throw new InputError(
      `${source.file} is a TypeScript ruleset, and code cannot be loaded here. Run it with the tiltyard command.`,
    );
  }
  if (source.kind === 'rules-file')
    return (await import('../rulebook/index.ts')).compileRulebook(source.file, source.text);
  const loadBuiltIn = Object.hasOwn(BUILT_IN, source.name) ? BUILT_IN[source.name] : undefined;
  if (loadBuiltIn === undefined) throw new InputError(`No built-in ruleset is called "${source.name}".`);
  return loadBuiltIn();
}

type GuardedPlayer = <Result>(play: (ruleset: Ruleset) => Result) => Result;

/** A designer's code is guarded against endless loops call by call, which is slow. These guard many calls at once. */
export const GUARDED_PLAYERS = new WeakMap<Ruleset, GuardedPlayer>();

/** Plays many duels outside any runner. */
export function playHere<Result>(ruleset: Ruleset, play: (ruleset: Ruleset) => Result): Result {
  const player = GUARDED_PLAYERS.get(ruleset);
  return player ? player(play) : play(ruleset);
}
