import type { Ruleset } from '../duel/ruleset.ts';
import { InputError, type RuleError } from '../errors.ts';
import { GUARDED_PLAYERS, type ModuleSource } from '../rulesets/load.ts';
import { codeOf, interruptibly } from './interruptible.ts';
import { type Bundle, bundleOf } from './module/bundle.ts';
import { asRuleset, evaluate } from './module/evaluate.ts';
import { endlessCall, type Hook, PATIENCE_MS, withHooks } from './module/hooks.ts';
import { placed } from './module/places.ts';

export interface Module {
  readonly bundle: Bundle;
  /** As the designer wrote it. */
  readonly ruleset: Ruleset;
}

/** Code never travels in a job or a result: they name it by digest, and this process must have read it from disk. */
const modules = new Map<string, Module>();

/** Compiles and checks the TypeScript ruleset at an absolute path. `file` is what errors call it. */
export async function bundleRuleset(path: string, file: string): Promise<ModuleSource> {
  const bundle = await bundleOf(path, file);
  const exported = guarded(() => evaluate(bundle), "this file's own code", bundle)();
  modules.set(bundle.digest, { bundle, ruleset: asRuleset(exported, bundle) });
  return { kind: 'module', file, digest: bundle.digest };
}

export function moduleOf({ file, digest }: ModuleSource): Module {
  const module = modules.get(digest);
  if (module !== undefined) return module;
  throw new InputError(`The code of ${file} is not loaded. Give the scenario's own file, which names it.`);
}

/** The ruleset for the main thread, which checks sheets and narrates. Batches are played in worker threads. */
export async function loadModule(source: ModuleSource): Promise<Ruleset> {
  const { bundle, ruleset } = moduleOf(source);
  const guard = (hook: Hook, name: string): Hook => guarded(hook, name, bundle, ruleset);
  const { cost } = ruleset;
  const loaded = {
    ...withHooks(ruleset, guard),
    ...(cost && { cost: { ...cost, of: guard(cost.of, 'cost.of') as typeof cost.of } }),
  };
  GUARDED_PLAYERS.set(loaded, (play) => guard(() => play(ruleset), 'a hook')() as ReturnType<typeof play>);
  return loaded;
}

function guarded(hook: Hook, name: string, bundle: Bundle, self?: Ruleset): Hook {
  // A scenario goes on to check its other sheets, and must not wait as long again for each.
  let endless: InputError | undefined;
  return (first, second) => {
    if (endless) throw endless;
    try {
      return interruptibly(() => hook.call(self, first, second), PATIENCE_MS);
    } catch (thrown) {
      if (codeOf(thrown) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') endless = asInput(endlessCall(name, hook, bundle));
      throw endless ?? asInput(placed(thrown, bundle));
    }
  };
}

function asInput({ place, message }: RuleError): InputError {
  return new InputError([{ ...place, message }]);
}
