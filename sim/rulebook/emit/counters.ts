import type { CounterSpec } from '../../authoring.ts';
import type { Action } from '../game.ts';
import { changesIn } from '../terms.ts';

/** Counts each run of an action that can change a foe, whichever action it is. */
export const ATTACKS = 'attacks';

export interface ActionCounters {
  readonly uses: string;
  /** Counts the times that a foe was changed, if the action can change one. */
  readonly hits: string | undefined;
}

export function countersOf(actions: readonly Action[]): {
  specs: Record<string, CounterSpec>;
  byAction: ActionCounters[];
} {
  const specs = new Map<string, CounterSpec>([[ATTACKS, { label: 'attacks' }]]);
  function add(wanted: string, spec: CounterSpec): string {
    let name = wanted;
    while (specs.has(name) || name in Object.prototype) name += '_';
    specs.set(name, spec);
    return name;
  }
  const byAction = actions.map(({ name, steps }) => {
    const uses = add(name, { label: `uses of "${name}"`, role: 'action' });
    const strikes = changesIn(steps).some(({ role }) => role === 'foe');
    return {
      uses,
      hits: strikes ? add(`${name} hits`, { label: `hits with "${name}"`, per: uses, role: 'hit' }) : undefined,
    };
  });
  return { specs: Object.fromEntries(specs), byAction };
}
