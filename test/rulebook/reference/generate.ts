import fc from 'fast-check';
import { stringify } from 'yaml';
import { OPERATORS, RULES, write } from './formulas.ts';

const of = fc.constantFrom;
const node = (kind, ...args) => fc.tuple(typeof kind === 'string' ? fc.constant(kind) : kind, ...args);
const number = (min, max) => node('number', fc.integer({ min, max }));
const within = (formula, low, high) =>
  formula.map((inner) => ['clamp', ['round', inner], ['number', low], ['number', high]]);
const often = (weight, arbitrary) => ({ weight, arbitrary });

/** `scope` has `roles`, `locals`, and whether there may be `dice` and `faults`. */
export function formulaIn(scope, depth) {
  const role = of(...scope.roles);
  const leaves = [
    often(3, number(0, 4)),
    often(1, node('number', of(10, 20, 30, 35, 50, 58, 70, 150), fc.constant(100))),
    often(4, node('track', role, of('hp', 'mana'))),
    often(2, node('stat', role, fc.constant('skill'))),
    often(1, node('initial', role, fc.constant('hp'))),
    often(scope.round ? 1 : 0, node('round_number')),
    often(scope.dice ? 4 : 0, node('dice', of(1, 1, 1, 2), of(2, 2, 3))),
    often(scope.dice ? 1 : 0, node('roll', role)),
    ...scope.locals.map((name) => often(3, fc.constant(['local', name]))),
  ];
  if (depth === 0) return fc.oneof(...leaves);
  const inner = formulaIn(scope, depth - 1);
  const guardedKey = node('track', role, fc.constant('mana')).map((key) => [
    'if',
    ['>=', key, ['number', 0]],
    ['bands', key],
    key,
  ]);
  const guardedShare = node('track', role, fc.constant('mana')).map((key) => [
    'and',
    key,
    ['>', ['/', ['number', 3], key], ['number', 1]],
  ]);
  return fc.oneof(
    often(6, fc.oneof(...leaves)),
    often(6, node(of('+', '-', '*', 'min', 'max'), inner, inner)),
    often(5, node(of(...Object.keys(OPERATORS).slice(4), 'and', 'or'), inner, inner)),
    often(2, node('/', inner, scope.faults ? inner : number(1, 3))),
    often(3, node(of('abs', 'floor', 'ceil', 'round', 'not', 'negate'), inner)),
    often(2, node(of('if', 'if', 'clamp'), inner, inner, inner)),
    often(1, fc.oneof(guardedKey, guardedShare, node('list', within(inner, scope.faults ? 0 : 1, 3)))),
    often(scope.dice ? 1 : 0, node('sum_of', within(inner, 0, 3), inner)),
    often(scope.dice ? 1 : 0, node('ranked', within(inner, 2, 3), inner, fc.oneof(number(1, 2), within(inner, 1, 2)))),
  );
}

function stepsIn(scope, depth) {
  const formula = formulaIn(scope, 2);
  const change = fc.record({
    kind: of('change'),
    role: of(...scope.roles, ...scope.roles.slice(1)),
    track: of('hp', 'hp', 'mana'),
    operator: of('=', '+=', '-=', '-=', '-='),
    value: within(formula, 0, 3),
  });
  const again = fc.record({ kind: of('let'), name: of('x'), value: within(formula, 0, 4) });
  const simple = scope.locals.includes('x') ? fc.oneof(often(4, change), often(1, again)) : change;
  if (depth === 0) return fc.array(simple, { minLength: 1, maxLength: 2 });
  const name = `pass${depth}`;
  const branch = stepsIn(scope, depth - 1);
  const repeated = stepsIn({ ...scope, locals: [...scope.locals, name] }, depth - 1);
  const step = fc.oneof(
    often(4, simple),
    often(2, fc.record({ kind: of('if'), value: formula, yes: branch, no: fc.oneof(of([]), branch) })),
    often(1, fc.record({ kind: of('repeat'), name: of(name), value: within(formula, 0, 2), steps: repeated })),
  );
  return fc.array(step, { minLength: 1, maxLength: 3 });
}

function choiceOf(role, kinds) {
  const score = formulaIn({ roles: ['self', role], locals: [] }, 1).map((rest) => ['+', ['track', role, 'hp'], rest]);
  return fc.record({ kind: of(...kinds), score });
}

function actionIn(scope, isExchange, hasAlly) {
  const own = { ...scope, roles: hasAlly ? ['self', 'foe', 'ally'] : ['self', 'foe'] };
  const first = fc.record({ kind: of('let'), name: of('x'), value: formulaIn(own, 1) });
  const helps = { kind: 'change', role: 'ally', track: 'mana', operator: '+=', value: ['number', 1] };
  const ways = ['first', 'random', 'lowest', 'highest'];
  return fc.record({
    when: fc.option(formulaIn(own, 1), { freq: 2 }),
    times: fc.option(within(formulaIn(own, 1), 0, 2), { freq: 2 }),
    target: choiceOf('foe', isExchange ? ['first'] : hasAlly ? ways : [...ways, 'all']),
    ally: hasAlly ? choiceOf('ally', [...ways, 'all']) : of(undefined),
    cost: fc.oneof(often(3, of([])), often(1, stepsIn({ ...scope, roles: ['self'], dice: false }, 0))),
    steps: fc
      .tuple(first, stepsIn({ ...own, locals: ['x'] }, 1))
      .map(([step, rest]) => [step, ...(hasAlly ? [helps] : []), ...rest]),
  });
}

const HP = ['track', 'self', 'hp'];
const OUT_WHEN = [
  ['<=', HP, ['number', 0]],
  ['<', HP, ['/', ['initial', 'self', 'hp'], ['number', 2]]],
  ['or', ['<=', HP, ['number', 0]], ['>', ['track', 'foe', 'mana'], ['number', 3]]],
  ['or', ['<=', HP, ['number', 0]], ['>', ['round_number'], ['+', ['track', 'self', 'mana'], ['number', 1]]]],
];

function gameIn(kind, round) {
  const scope = { roles: ['self', 'foe'], locals: [], dice: true, round };
  const hook = fc.oneof(often(2, of([])), often(1, stepsIn({ ...scope, roles: ['self'] }, 0)));
  const isExchange = kind === 'exchange';
  const action = fc.oneof(often(2, actionIn(scope, isExchange, false)), often(1, actionIn(scope, isExchange, true)));
  return fc.record({
    order: fc.record({
      kind: of(kind),
      ...(kind === 'by' && { score: formulaIn(scope, 1), rolled: of('once', 'each_round') }),
    }),
    outWhen: of(...OUT_WHEN, OUT_WHEN[0]),
    actions: fc.array(action, { minLength: 1, maxLength: 2 }),
    start: hook,
    end: hook,
  });
}

export const games = fc.oneof(
  ...['random', 'listed', 'by', 'simultaneous', 'exchange'].flatMap((kind) => [
    gameIn(kind, false),
    gameIn(kind, true),
  ]),
);

const sheet = fc.record({
  hp: fc.oneof(often(5, number(1, 4)), often(1, of(['+', ['dice', 1, 2], ['stat', 'self', 'skill']]))),
  mana: fc.integer({ min: 0, max: 2 }),
  skill: fc.integer({ min: 0, max: 3 }),
  weapon: of(['dice', 1, 2], ['number', 1], ['max', ['dice', 1, 3], ['stat', 'self', 'skill']]),
});

export const parties = of('ab', 'ab', 'aab', 'abb').chain((sides) =>
  fc.tuple(...[...sides].map((side) => sheet.map((stats) => ({ side, ...stats })))),
);

export function sideOf(sheets, wanted) {
  return sheets
    .filter(({ side }) => side === wanted)
    .map(({ hp, mana, skill, weapon }) => ({ hp: write(hp), mana, skill, weapon: write(weapon) }));
}

function writeSteps(steps) {
  return steps.map((step) => {
    const value = write(step.value);
    if (step.kind === 'let') return `${step.name} = ${value}`;
    if (step.kind === 'change') return `${step.role}.${step.track} ${step.operator} ${value}`;
    if (step.kind === 'repeat') return { repeat: value, as: step.name, do: writeSteps(step.steps) };
    return new Map([
      ['if', value],
      ['then', writeSteps(step.yes)],
      ['else', writeSteps(step.no)],
    ]);
  });
}

export function writeGame({ order, outWhen, actions, start, end }) {
  const choice = ({ kind, score }) => (kind.endsWith('est') ? { [kind]: write(score) } : kind);
  const file = {
    rules: RULES,
    sheet: { hp: 1, mana: 0, skill: 0, weapon: 1 },
    tracks: ['hp', 'mana'],
    order: order.kind === 'by' ? { by: write(order.score), rolled: order.rolled } : order.kind,
    out_when: write(outWhen),
    actions: actions.map((action, index) => ({
      name: `action ${index}`,
      when: action.when ? write(action.when) : undefined,
      times: action.times ? write(action.times) : undefined,
      target: choice(action.target),
      ally: action.ally && choice(action.ally),
      cost: writeSteps(action.cost),
      do: writeSteps(action.steps),
    })),
    start_of_round: writeSteps(start),
    end_of_round: writeSteps(end),
  };
  return stringify(file, { aliasDuplicateObjects: false });
}
