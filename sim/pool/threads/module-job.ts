import type { Ruleset } from '../../duel/ruleset.ts';
import { InputError } from '../../errors.ts';
import type { Bundle } from '../../files/module/bundle.ts';
import { asRuleset, evaluate } from '../../files/module/evaluate.ts';
import { HOOKS, type Hook, withHooks } from '../../files/module/hooks.ts';
import { placed } from '../../files/module/places.ts';
import { playJob } from '../job.ts';
import type { Job, JobResult } from '../runner.ts';
import { CALLS, newPulse, type Pulse, UNDER_WAY } from './pulse.ts';

const current = { pulse: newPulse() };

/** Plays a job of a designer's own code, showing the pool by the pulse that the code is not stuck. */
export function playModuleJob(job: Job, bundle: Bundle, pulse: Pulse): Promise<JobResult> {
  current.pulse = pulse;
  return playJob(job, async () => watched(asRuleset(evaluate(bundle), bundle), bundle));
}

function watched(ruleset: Ruleset, bundle: Bundle): Ruleset {
  // The engine steers by throwing through the rules, and what it throws for that must pass unchanged.
  const fault = (thrown: unknown): unknown =>
    thrown instanceof Error && !(thrown instanceof InputError) ? placed(thrown, bundle) : thrown;
  // Each hook gets code of its own, so that the JIT can inline it as it would without the pulse.
  return withHooks(ruleset, (_hook, name): Hook => {
    const source = `return function ${name}(first, second) {
      const { pulse } = current;
      pulse[${CALLS}]++;
      pulse[${UNDER_WAY}] = ${HOOKS.indexOf(name) + 1};
      try { return ruleset.${name}(first, second); }
      catch (thrown) { throw fault(thrown); }
      finally { pulse[${UNDER_WAY}] = 0; }
    }`;
    return new Function('ruleset', 'current', 'fault', source)(ruleset, current, fault);
  });
}
