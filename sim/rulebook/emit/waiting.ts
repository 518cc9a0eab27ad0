import type { Game } from '../game.ts';
import { changesIn, partsOf, type Step, valuesIn } from '../terms.ts';
import { takesCalls } from './actions.ts';
import { forEachStanding } from './fighters.ts';
import { type Program, when } from './program.ts';

/** A hook that reaches a foe is simultaneous wherever running it in listed order would favor someone. */
export function hookWaits(steps: readonly Step[]): boolean {
  const changes = changesIn(steps);
  const reads = partsOf(valuesIn(steps)).flatMap((part) => (part.op === 'track' ? [part] : []));
  return changes.some(
    ({ role, track, operator }) =>
      (role === 'foe' && operator === '=') ||
      reads.some((read) => read.index === track && (role === 'foe' || read.role === 'foe')) ||
      (operator === '=' && changes.some((other) => other.track === track && other.role === 'foe')),
  );
}

/**
 * Declares `land(dice)`, which makes the changes that waited, and `forget(dice)`, which ends a fighter's view of his own.
 * Returns the state that holds them meanwhile.
 */
export function emitWaiting(program: Program, game: Game): Record<string, string> {
  const acts = game.order.kind === 'simultaneous' ? game.actions : [];
  const readAgain = acts.flatMap((action) => [...action.cost, ...(takesCalls(action) ? action.steps : [])]);
  const hooks = [game.startOfRound, game.endOfRound].filter(hookWaits);
  const changes = changesIn([...acts.flatMap(({ cost, steps }) => [...cost, ...steps]), ...hooks.flat()]);
  for (const { track } of changesIn(readAgain)) program.viewed.add(track);

  const state: Record<string, string> = {};
  const landings = game.tracks.map(({ name }, track) => {
    const own = changes.filter((change) => change.track === track);
    if (own.length === 0) return '';
    const sets = own.some(({ operator }) => operator === '=');
    state[`sum${track}`] = `What is waiting to be added to ${name}`;
    if (sets) state[`set${track}`] = `Whether ${name} is waiting to be set`;
    if (sets) state[`to${track}`] = `What ${name} is waiting to be set to`;
    if (program.viewed.has(track)) state[`seen${track}`] = `How the fighter who is acting has changed ${name}`;
    const base = `${when(sets, `self.set${track} ? self.to${track} : `)}self.track${track}`;
    return `self.track${track} = inRange((${base}) + self.sum${track}, ${program.refer(own[0].site)});
      self.sum${track} = ${when(sets, `self.set${track} = self.to${track} = `)}0;`;
  });
  const forgettings = [...program.viewed].map((track) => `self.seen${track} = 0;`);
  program.declare(`function land(dice) { ${forEachStanding(landings.join('\n'))} }
    function forget(dice) { ${forEachStanding(forgettings.join(' '))} }`);
  return state;
}
