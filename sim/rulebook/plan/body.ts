import {
  allSteps,
  changesIn,
  hasChance,
  hasLocal,
  mapArgs,
  mapSteps,
  type Role,
  type Site,
  type Step,
  type Term,
  termOf,
  valuesIn,
} from '../terms.ts';
import { asDifference } from './differences.ts';
import { Parameters } from './parameters.ts';
import type { Plan } from './rolls.ts';

/** What a run of the steps does to one track of one fighter. */
export interface Change {
  readonly role: Role;
  readonly track: number;
  /** Whether it is ever given a value with `=`. */
  readonly sets: boolean;
  /** The track before the steps, where they read it anyway. An `=` then comes down to a difference. */
  readonly before: Term | undefined;
  /** The way it mostly moves. Outcomes are ranked from no effect to most, so that a lucky draw stays lucky. */
  readonly direction: 1 | -1;
  readonly site: Site;
}

/** The steps of an action or a hook, as a function from a few values to the changes that they come to. */
export interface Body {
  readonly steps: readonly Step[];
  readonly changes: readonly Change[];
  /** Whether the changes wait for everyone to have acted. */
  readonly deferred: boolean;
  readonly rolls: boolean;
  /** Set where all the dice are one draw. */
  readonly table: { readonly kits: readonly (Term & { role: Role })[]; readonly args: readonly Term[] } | undefined;
}

/** `deciding` lists the tracks that put a fighter out, which rank the outcomes first. */
export function planBody(plan: Plan, given: readonly Step[], deferred: boolean, deciding: readonly number[]): Body {
  // Where changes wait, an `=` and a `-=` land differently.
  const written = deferred ? given : mapSteps(given, asDifference);
  const rank = ({ role, track }: Change): number => (deciding.includes(track) ? 0 : 2) + (role === 'foe' ? 0 : 1);
  const changes = changesOf(written).sort((one, other) => rank(one) - rank(other));
  const rolls = valuesIn(written).some(hasChance);
  const marked = markChanged(written, changes, new Set());
  const plain = mapSteps(marked, (step) => ({ ...step, value: plan.constants.lift(step.value) }));

  const parameters = new Parameters(hasLocal);
  const lifted = liftParameters(plain, parameters);
  const tabled = rolls && changes.length > 0 && parameters.fit(3);
  const steps = mapSteps(tabled ? lifted : plain, (step) => ({ ...step, value: plan.tableDice(step.value) }));
  if (!tabled) return { steps, changes, deferred, rolls, table: undefined };
  const before = ({ role, track, site }: Change): Term | undefined =>
    deferred ? undefined : parameters.find(termOf({ op: 'track', role, index: track }, [], site));
  return {
    steps,
    changes: changes.map((change) => ({ ...change, before: before(change) })),
    deferred,
    rolls,
    table: { kits: plan.constants.kitsFor(valuesIn(steps)), args: parameters.args },
  };
}

function changesOf(steps: readonly Step[]): Change[] {
  const changes: Change[] = [];
  for (const { role, track, operator, site } of changesIn(steps)) {
    const known = indexOfChange(changes, role, track);
    const first = changes[known] ?? { role, track, before: undefined, direction: operator === '-=' ? -1 : 1, site };
    changes[known < 0 ? changes.length : known] = { ...first, sets: first.sets === true || operator === '=' };
  }
  return changes;
}

export function indexOfChange(changes: readonly Change[], role: Role, track: number): number {
  return changes.findIndex((change) => change.role === role && change.track === track);
}

/** Marks each read of a track that an earlier step may have changed. `touched` gains the changes that these steps make. */
function markChanged(steps: readonly Step[], changes: readonly Change[], touched: Set<number>): Step[] {
  function mark(term: Term): Term {
    const index = term.op === 'track' ? indexOfChange(changes, term.role, term.index) : -1;
    return touched.has(index) ? termOf({ op: 'changed', index }, [term], term.site) : mapArgs(term, mark);
  }
  function touch(step: Step): void {
    for (const { role, track } of changesIn([step])) touched.add(indexOfChange(changes, role, track));
  }
  return steps.map((step) => {
    const value = mark(step.value);
    if (step.kind === 'repeat') touch(step);
    const blocks = step.blocks.map((block) => markChanged(block, changes, new Set(touched)));
    touch(step);
    return { ...step, value, blocks };
  });
}

function liftParameters(steps: readonly Step[], parameters: Parameters): Step[] {
  const nested = new Set(steps.flatMap(({ blocks }) => blocks.flatMap(allSteps)));
  return mapSteps(steps, (step) => ({ ...step, value: parameters.lift(step.value, nested.has(step)) }));
}
