import { rolesOf } from '../check/actions.ts';
import type { Action, Choice, Game } from '../game.ts';
import { type Body, planBody } from '../plan/body.ts';
import { changesIn, mapSteps, partsOf, type Role, recast, rolesIn, type Step, valuesIn } from '../terms.ts';
import { changedAny, emitBody } from './body.ts';
import { type ActionCounters, ATTACKS } from './counters.ts';
import { defineFormula, isJudgedAlone, loadConstants } from './fighters.ts';
import { type Program, when } from './program.ts';

export function sweepOf({ foe, ally }: Action): Role | undefined {
  return foe.kind === 'all' ? 'foe' : ally?.kind === 'all' ? 'ally' : undefined;
}

/** Whether a turn can take several calls. What is left to do waits in `shared` between them, and is 0 otherwise. */
export function takesCalls(action: Action): boolean {
  return action.times !== undefined || sweepOf(action) !== undefined;
}

export function planSteps(program: Program, game: Game, steps: readonly Step[], deferred: boolean): Body {
  const deciding = partsOf([game.outWhen]).flatMap((part) => (part.op === 'track' ? part.index : []));
  return planBody(program.plan, steps, deferred, deciding);
}

/** Declares `act(dice, self)`, which does one repetition of an action on one target. */
export function emitActions(program: Program, game: Game, counters: readonly ActionCounters[]): void {
  const parts = game.actions.map((action, index) => emitAction(program, game, action, index + 1, counters[index]));
  const resume = `const { shared } = dice;
    if (shared.action !== 0) {
      const { action, left } = shared;
      shared.action = shared.left = 0;
      ${parts.map(({ goOn }) => goOn).join('\n')}
    }`;
  program.declare(`function again(dice, self, action, left) {
      dice.shared.action = action;
      dice.shared.left = left;
      dice.schedule(self, dice.now);
    }
    function act(dice, self) {
      ${when(game.actions.some(takesCalls), resume)}
      ${parts.map(({ begin }) => begin).join('\n')}
      dice.tell?.(sayPass(self));
    }`);
}

function emitAction(
  program: Program,
  game: Game,
  action: Action,
  number: number,
  counters: ActionCounters,
): { begin: string; goOn: string } {
  const sweep = sweepOf(action);
  const asked = rolesOf([], [action.when, action.times]);
  const used = [...rolesOf(action.steps), sweep];
  const others = (['foe', 'ally'] as const).filter((role) => used.includes(role) || asked.includes(role));
  const choices = new Map(others.map((role) => [role, emitChoice(program, role, action[role] as Choice)]));
  const fighters: Role[] = ['self', ...others];
  const perform = emitRepetition(program, game, action, { number, counters, fighters });

  // The target that "when" and "times" look at is that of the first repetition.
  const early = others.filter((role) => asked.includes(role));
  const choose = (roles: readonly ('foe' | 'ally')[]): string =>
    roles.map((role) => `const ${role} = ${choices.get(role)};`).join('\n');
  const ask = (term: Action['when'], as: 'test' | 'value', otherwise: string): string =>
    term ? `${defineFormula(program, term, ['self', ...early], as)}(${['dice', 'self', ...early]})` : otherwise;
  const begin = `{
    ${choose(early)}
    if (${ask(action.when, 'test', 'true')}) {
      const left = ${ask(action.times, 'value', '1')};
      if (left === 0) return;
      ${choose(others.filter((role) => !early.includes(role)))}
      return ${perform}(dice, ${fighters}, left);
    }
  }`;
  const resumed = others.map((role) =>
    sweep ? `shared.${role} === 0 ? ${choices.get(role)} : dice.fighters[shared.${role} - 1]` : choices.get(role),
  );
  const goOn = `if (action === ${number}) return ${perform}(${['dice', 'self', ...resumed]}, left);`;
  return { begin, goOn: when(takesCalls(action), goOn) };
}

function emitChoice(program: Program, role: 'foe' | 'ally', choice: Choice): string {
  const side = role === 'foe' ? 'self.enemies' : 'self.allies';
  if (choice.score === undefined) return choice.kind === 'random' ? `randomOf(dice, ${side})` : `${side}.first`;
  const score = defineFormula(program, choice.score, ['self', role], 'value');
  return `lowestOf(${side}, (other) => tidy(${score}(dice, self, other)), ${choice.kind === 'lowest' ? 1 : -1})`;
}

interface Repetition {
  readonly number: number;
  readonly counters: ActionCounters;
  readonly fighters: readonly Role[];
}

function emitRepetition(
  program: Program,
  game: Game,
  action: Action,
  { number, counters, fighters }: Repetition,
): string {
  const { kind } = game.order;
  const sweep = sweepOf(action);
  const others = fighters.slice(1);
  const count = (amount: string): string =>
    (kind === 'exchange' ? ['self', 'self.enemies.first'] : ['self'])
      .map((who) => `${who}.counts[${program.refer(counters.uses)}] += ${amount};`)
      .join('\n');
  const steps = (written: readonly Step[]): string => emitSteps(program, game, written, counters.hits, fighters);
  const onHimself = mapSteps(action.steps, (step) => ({
    ...step,
    ...(step.kind === 'change' && step.role === 'ally' && { role: 'self' }),
    value: recast(step.value, { ally: 'self' }),
  }));
  const changed = [...new Set(changesIn([...action.cost, ...action.steps]).map(({ role }) => role))];
  const judgeChanged = changed.map((role) => `judge(dice, ${role});`).join(' ');
  const isFirst = sweep ? `dice.shared.${sweep} === 0` : 'true';
  const actor = kind === 'exchange' ? 'dice.a.first' : 'self';
  return program.define(
    'perform',
    ['dice', ...fighters, 'left'],
    count(`+(${isFirst})`),
    `dice.tell?.(sayUse(${program.refer(action.name)}, ${fighters}));`,
    action.cost.length === 0 ? '' : `if (${isFirst}) ${emitSteps(program, game, action.cost, undefined, ['self'])}`,
    fighters.includes('ally') ? `if (ally === self) ${steps(onHimself)} else` : '',
    steps(action.steps),
    when(
      sweep,
      `const next = nextStanding(${sweep});
      ${others.map((role) => `dice.shared.${role} = next === undefined ? 0 : ${role === sweep ? 'next' : role}.index + 1;`).join('\n')}
      if (next !== undefined) return again(dice, self, ${number}, left);`,
    ),
    when(kind !== 'simultaneous', sweep || !isJudgedAlone(game) ? 'judgeAll(dice);' : judgeChanged),
    when(action.times, `if (left > 1 && !dice.over && !${actor}.out) again(dice, ${actor}, ${number}, left - 1);`),
  );
}

function emitSteps(
  program: Program,
  game: Game,
  steps: readonly Step[],
  hits: string | undefined,
  fighters: readonly Role[],
): string {
  const { kind } = game.order;
  const body = planSteps(program, game, steps, kind === 'simultaneous');
  const trackNames = game.tracks.map(({ name }) => name);
  const counted = (who: Role, target: Role): string =>
    `${who}.counts[${program.refer(hits)}] += ${changedAny(body, target)};`;
  const blow = `self.counts.${ATTACKS} += 1;
    ${counted('self', 'foe')}
    ${kind === 'exchange' ? counted('foe', 'self') : when(kind !== 'simultaneous', 'dice.noteStrike(self);')}`;
  const name = program.define(
    'run',
    ['dice', ...fighters],
    loadConstants(rolesIn([...valuesIn(body.steps), ...(body.table?.args ?? [])])),
    emitBody(program, body, { trackNames, quiet: false, viewing: true }),
    when(hits, blow),
  );
  return `${name}(dice, ${fighters});`;
}
