import { endlessCall, HOOKS, type HookName, PATIENCE_MS } from '../../files/module/hooks.ts';
import { moduleOf } from '../../files/module.ts';
import type { ModuleSource } from '../../rulesets/load.ts';
import { failureOf } from '../failure.ts';
import type { JobResult } from '../runner.ts';
import { CALLS, newPulse, type Pulse, UNDER_WAY } from './pulse.ts';
import type { Errand } from './worker.ts';

const LOOKS = 20;

/** A designer's code may loop forever, and only ending its thread stops that. */
export async function playWatched(
  source: ModuleSource,
  play: (module: Errand['module'], stop: AbortSignal) => Promise<JobResult>,
  signal?: AbortSignal,
): Promise<JobResult> {
  const { bundle, ruleset } = moduleOf(source);
  const pulse = newPulse();
  const stuck = new AbortController();
  const endWatch = watchPulse(pulse, (hook) => stuck.abort(endlessCall(hook, ruleset[hook], bundle)));
  try {
    return await play({ bundle, pulse }, signal ? AbortSignal.any([stuck.signal, signal]) : stuck.signal);
  } catch (thrown) {
    if (stuck.signal.aborted) return { failure: failureOf(stuck.signal.reason) };
    throw thrown;
  } finally {
    endWatch();
  }
}

/** Calls `onStuck` if one call outlasts the patience, and returns a function that ends the watch. */
function watchPulse(pulse: Pulse, onStuck: (hook: HookName) => void): () => void {
  let calls = 0;
  // Looks are counted, not seconds, so that a machine that slept is not taken for a loop.
  let sameLooks = 0;
  const timer = setInterval(() => {
    const underWay = Atomics.load(pulse, UNDER_WAY);
    const now = Atomics.load(pulse, CALLS);
    sameLooks = underWay !== 0 && now === calls ? sameLooks + 1 : 0;
    calls = now;
    if (sameLooks === LOOKS) onStuck(HOOKS[underWay - 1]);
  }, PATIENCE_MS / LOOKS);
  return () => clearInterval(timer);
}
