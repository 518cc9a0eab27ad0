import type { Duel, Fighter } from '../../authoring.ts';
import { claimRevealed, revealingFooter } from '../../compile/reveal.ts';
import { formulasOf } from '../check/game.ts';
import { NO_SITE } from '../check/scope.ts';
import type { Game, Stat } from '../game.ts';
import { healthOf } from '../plan/health.ts';
import { lastRoundCounted, partsOfGame, trimLists } from '../plan/trim.ts';
import type { WorkOut } from '../play/opening.ts';
import { hasChance, partsOf, rolesIn, type Step, type Term, termOf, valuesIn } from '../terms.ts';
import { emitActions, planSteps, sweepOf, takesCalls } from './actions.ts';
import { changedAny, emitBody } from './body.ts';
import type { ActionCounters } from './counters.ts';
import { defineFormula, emitJudging, FIRST_FOE, forEachStanding, isJudgedAlone, loadConstants } from './fighters.ts';
import { defineOrdering } from './order.ts';
import { Program, when } from './program.ts';
import { emitPlan } from './tables.ts';
import { emitWaiting, hookWaits } from './waiting.ts';

export interface Compiled {
  readonly state: Record<string, string>;
  readonly shared: Record<string, string>;
  readonly ticks: number;
  readonly steadyPlaces: boolean;
  readonly workOut: WorkOut;
  readonly hooks: {
    start(duel: Duel): void;
    startRound(duel: Duel): void;
    turn(duel: Duel, fighter: Fighter): void;
    endRound?(duel: Duel): void;
    health?(fighter: Fighter): number;
  };
}

/**
 * Writes a whole game. A round has a tick for the actions, and one more for each hook that rolls dice, so that each
 * fighter's rolls are a small call of their own.
 */
export function compileGame(game: Game, counters: readonly ActionCounters[]): Compiled {
  const program = new Program();
  const { order, actions, startOfRound, endOfRound } = game;
  for (const steps of [...actions.flatMap((action) => [action.cost, action.steps]), startOfRound, endOfRound])
    trimLists(steps);
  trimLists([], formulasOf(game));
  const state = { rolls: 'Which starting rolls his other stats hang on', ...emitWaiting(program, game) };
  emitJudging(program, game);
  emitActions(program, game, counters);

  const opening = emitHook(program, game, startOfRound, 'Start of the round');
  const closing = emitHook(program, game, endOfRound, 'End of the round');
  const actionTick = opening.hasTick ? 1 : 0;
  const lastRound = lastRoundCounted(partsOfGame(game));
  const ordering = order.kind === 'by' ? `${defineOrdering(program, order.score)}(dice);` : '';
  const rerolls = order.kind === 'by' && order.rolled === 'each_round';
  const health = healthOf(game.outWhen);
  const calls = actions.some(takesCalls);
  // Every change is judged as it is made, so a round that opens with none can only find out those who began so.
  const opensIdle = startOfRound.length === 0 && isJudgedAlone(game) && lastRoundCounted(partsOf([game.outWhen])) === 0;
  const isOut = (): string => `${defineFormula(program, game.outWhen, ['self'], 'test', true)}(dice, self)`;

  program.declare(`function start(dice) {
      ${forEachStanding(emitStartingTracks(program, game))}
      ${opensIdle ? forEachStanding(`if (${isOut()}) dice.shared.beganOut = 1;`) : ''}
      ${order.kind === 'random' ? 'drawLots(dice);' : when(!rerolls, ordering)}
    }
    function startRound(dice) {
      ${when(lastRound > 0, `if (dice.shared.round < ${lastRound}) dice.shared.round += 1;`)}
      ${when(!opening.hasTick, `${opening.forAll} beforeActions(dice);`)}
    }
    function beforeActions(dice) {
      ${opening.land}
      ${when(opensIdle, 'if (dice.shared.beganOut === 1) ')}judgeAll(dice);
      if (dice.over) return;
      ${when(rerolls, ordering)}
      ${when(order.kind === 'exchange', forEachStanding(`dice.schedule(self, self === dice.a.first ? ${actionTick} : ${actionTick + 1});`))}
    }
    function turn(dice, self) {
      ${when(
        opening.hasTick,
        `if (dice.now === 0) {
        ${opening.forOne}
        dice.schedule(self, 1);
        if (allHaveActed(dice)) beforeActions(dice);
        return;
      }`,
      )}
      ${when(
        closing.hasTick,
        `if (dice.now > ${actionTick}) return ${closing.forOne}
        dice.schedule(self, ${actionTick + 1});`,
      )}
      act(dice, self);
      ${when(program.viewed.size > 0, `${when(calls, 'if (dice.shared.action === 0) ')}forget(dice);`)}
      ${when(order.kind === 'simultaneous', 'if (allHaveActed(dice)) { land(dice); judgeAll(dice); }')}
    }
    function endRound(dice) {
      ${when(!closing.hasTick, closing.forAll)}
      ${closing.land}
      ${when(endOfRound.length > 0 || !isJudgedAlone(game), 'judgeAll(dice);')}
      ${when(rerolls, forEachStanding('self.place = index;'))}
    }`);
  const hooks = [
    'start, startRound, turn',
    when(endOfRound.length > 0 || rerolls || !isJudgedAlone(game), 'endRound'),
    health ? `health: (self) => ${defineFormula(program, health, ['self'], 'value')}(undefined, self)` : '',
  ];
  emitPlan(program);
  const exports = `{ workOut, hooks: { ${hooks.filter(Boolean)} } }`;
  const linked = program.link<Pick<Compiled, 'workOut' | 'hooks'>>(exports, revealingFooter);
  claimRevealed(linked.hooks.start);
  return {
    ...linked,
    state,
    shared: {
      ...(lastRound > 0 && { round: 'The round, as far as the rules tell rounds apart' }),
      ...(opensIdle && { beganOut: 'Whether anyone was out from the start' }),
      ...(calls && { action: 'The action under way, counting from 1', left: 'How many of its repetitions are left' }),
      ...(actions.some(sweepOf) && { foe: 'Its next foe, counting from 1', ally: 'Its next ally, counting from 1' }),
    },
    ticks: actionTick + 1 + (closing.hasTick ? 1 : 0),
    steadyPlaces: !(rerolls && opening.hasTick),
  };
}

function emitStartingTracks(program: Program, { tracks }: Game): string {
  const hasOpening = 'self.stats.opening !== undefined';
  const read = (term: Term): string => `${defineFormula(program, term, ['self'], 'value')}(dice, self)`;
  const starts = tracks.map(({ name, index }: Stat, track) => {
    const site = { ...NO_SITE, text: name };
    const stat = termOf({ op: 'stat', role: 'self', index }, [], site, false);
    const roll = read(termOf({ op: 'roll', label: name }, [stat], site));
    return {
      isRolled: `typeof ${read(stat)} !== 'number'`,
      code: `self.track${track} = inRange(whole(${roll}, ${program.refer(site)}), ${program.refer(site)});`,
    };
  });
  const rolls = [hasOpening, ...starts.map(({ isRolled }) => isRolled)].join(' || ');
  return `if (dice.tell !== undefined && (${rolls})) dice.tell(sayRolledUp(self));
    if (${hasOpening}) self.rolls = self.stats.opening.roll(dice);
    ${starts.map(({ code }) => code).join('\n')}`;
}

interface Hook {
  readonly hasTick: boolean;
  readonly forOne: string;
  readonly forAll: string;
  readonly land: string;
}

function emitHook(program: Program, game: Game, steps: readonly Step[], title: string): Hook {
  if (steps.length === 0) return { hasTick: false, forOne: '', forAll: '', land: '' };
  const hasTick = valuesIn(steps).some(hasChance);
  const body = planSteps(program, game, steps, hookWaits(steps));
  const heading = (test: string): string =>
    `if (dice.tell !== undefined && (${test})) dice.tell(sayHook(${program.refer(title)}, self));`;
  const name = program.define(
    'hook',
    ['dice', 'self'],
    when(hasTick, heading(idleUnless(program, steps))),
    FIRST_FOE,
    loadConstants(rolesIn([...valuesIn(body.steps), ...(body.table?.args ?? [])])),
    emitBody(program, body, { trackNames: game.tracks.map((track) => track.name), quiet: !hasTick, viewing: false }),
    when(!hasTick && !body.deferred, heading(`${changedAny(body, 'self')} | ${changedAny(body, 'foe')}`)),
  );
  const forOne = `${name}(dice, self);`;
  return { hasTick, forOne, forAll: forEachStanding(forOne), land: when(body.deferred, 'land(dice);') };
}

/** Writes a test of whether any step will do something, so that a replay need not mention a hook that is idle. */
function idleUnless(program: Program, steps: readonly Step[]): string {
  const areGuarded = steps.every(
    ({ kind, value, blocks }) => kind === 'if' && blocks[1].length === 0 && !hasChance(value),
  );
  if (!areGuarded) return 'true';
  return steps.map(({ value }) => `${defineFormula(program, value, ['self'], 'test', true)}(dice, self)`).join(' || ');
}
