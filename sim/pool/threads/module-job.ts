import { markStandIn } from '../../compile/vouch.ts';
import type { Ruleset, Setup } from '../../duel/ruleset.ts';
import { InputError, RuleError } from '../../errors.ts';
import type { Bundle } from '../../files/module/bundle.ts';
import { asRuleset, evaluate } from '../../files/module/evaluate.ts';
import { HOOKS, type Hook, withHooks } from '../../files/module/hooks.ts';
import { placed, placeOf } from '../../files/module/places.ts';
import { loadRuleset } from '../../rulesets/load.ts';
import { findHiddenState } from '../../testing/hidden-state.ts';
import { failureOf } from '../failure.ts';
import { playLoaded } from '../job.ts';
import type { Job, JobResult } from '../runner.ts';
import { CALLS, newPulse, type Pulse, UNDER_WAY } from './pulse.ts';

const MOST_CLEARED = 256;

const current = { pulse: newPulse() };
const cleared = new Set<string>();

/** Plays a job of a designer's own code, showing the pool by the pulse that the code is not stuck. */
export async function playModuleJob(job: Job, bundle: Bundle, pulse: Pulse): Promise<JobResult> {
  current.pulse = pulse;
  try {
    const ruleset = await loadRuleset(job.ruleset, async () => watched(asRuleset(evaluate(bundle), bundle), bundle));
    for (const task of job.tasks) {
      if (task.kind === 'sample' && task.twin) refuseHiddenState(ruleset, task.twin, bundle);
      refuseHiddenState(ruleset, task.setup, bundle);
    }
    return playLoaded(ruleset, job);
  } catch (thrown) {
    return { failure: failureOf(thrown) };
  }
}

/** A cell comes back chunk after chunk, and needs trying only once. */
function refuseHiddenState(ruleset: Ruleset, setup: Setup, bundle: Bundle): void {
  const cell = bundle.digest + JSON.stringify(setup);
  if (cleared.has(cell)) return;
  const found = findHiddenState(ruleset, setup);
  if (found !== undefined) {
    const inTable = placed(found, bundle);
    const written = asRuleset(evaluate(bundle), bundle)[found.hook];
    throw inTable.place?.line ? inTable : new RuleError(found.message, placeOf(written, bundle));
  }
  if (cleared.size === MOST_CLEARED) cleared.clear();
  cleared.add(cell);
}

function watched(ruleset: Ruleset, bundle: Bundle): Ruleset {
  // The engine steers by throwing through the rules, and what it throws for that must pass unchanged.
  const fault = (thrown: unknown): unknown =>
    thrown instanceof Error && !(thrown instanceof InputError) ? placed(thrown, bundle) : thrown;
  // Each hook gets code of its own, so that the JIT can inline it as it would without the pulse.
  return withHooks(ruleset, (hook, name): Hook => {
    const source = `return function ${name}(first, second) {
      const { pulse } = current;
      pulse[${CALLS}]++;
      pulse[${UNDER_WAY}] = ${HOOKS.indexOf(name) + 1};
      try { return ruleset.${name}(first, second); }
      catch (thrown) { throw fault(thrown); }
      finally { pulse[${UNDER_WAY}] = 0; }
    }`;
    const wrapper = new Function('ruleset', 'current', 'fault', source)(ruleset, current, fault);
    // A kernel gives up on a loop that goes on too long, and the duel then comes here.
    markStandIn(wrapper, hook);
    return wrapper;
  });
}
