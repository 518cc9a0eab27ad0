import { add, divide, Fault, floor, fraction, multiply, sign, subtract, toWhole } from './fractions.ts';

/** A formula is a tree such as ['+', ['number', 25, 100], ['dice', 1, 6]]. This is the plainest reading of one. */
const ZERO = fraction(0);
const truth = (holds) => fraction(Number(holds));
const holds = (value) => value[0] !== 0n;
const negate = (value) => subtract(ZERO, value);
const min = (a, b) => (sign(a, b) < 0 ? a : b);
const max = (a, b) => (sign(a, b) > 0 ? a : b);

export const OPERATORS = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '==': (a, b) => truth(sign(a, b) === 0),
  '!=': (a, b) => truth(sign(a, b) !== 0),
  '<': (a, b) => truth(sign(a, b) < 0),
  '<=': (a, b) => truth(sign(a, b) <= 0),
  '>': (a, b) => truth(sign(a, b) > 0),
  '>=': (a, b) => truth(sign(a, b) >= 0),
};

const FUNCTIONS = {
  min,
  max,
  clamp: (x, low, high) => min(max(x, low), high),
  abs: (x) => max(x, negate(x)),
  floor,
  ceil: (x) => negate(floor(negate(x))),
  round: (x) => floor(add(x, fraction(1, 2))),
  not: (x) => truth(!holds(x)),
  negate,
};

export const RULES = { bands: { '0-1': 2, 2: 0, '3+': 1 }, list: [3, 1, 2] };

/** `world` gives `roll(sides)`, `track(role, name)`, `stat(role, name)`, `initial(role, name)`, `locals` and `round`. */
export function evaluate(formula, world) {
  const [kind, ...args] = formula;
  const value = (position) => evaluate(args[position], world);
  const times = (count, roll) => Array.from({ length: sign(count, ZERO) > 0 ? toWhole(count) : 0 }, roll);
  switch (kind) {
    case 'number':
      return fraction(args[0], args[1]);
    case 'dice':
      return times(fraction(args[0]), () => fraction(world.roll(args[1]))).reduce(add);
    case 'track':
    case 'stat':
    case 'initial':
      return fraction(world[kind](...args));
    case 'roll':
      return evaluate(world.stat(args[0], 'weapon'), { ...world, stat: (_, name) => world.stat(args[0], name) });
    case 'local':
      return world.locals[args[0]];
    case 'round_number':
      return fraction(world.round);
    case 'if':
      return value(holds(value(0)) ? 1 : 2);
    case 'and':
      return truth(holds(value(0)) && holds(value(1)));
    case 'or':
      return truth(holds(value(0)) || holds(value(1)));
    case 'sum_of':
      return times(value(0), () => value(1)).reduce(add, ZERO);
    case 'ranked':
      return itemOf(
        times(value(0), () => value(1)).sort((a, b) => sign(b, a)),
        value(2),
      );
    case 'list':
      return itemOf(
        RULES.list.map((item) => fraction(item)),
        value(0),
      );
    case 'bands': {
      const key = toWhole(value(0));
      if (key < 0) throw new Fault('no entry');
      return fraction(key <= 1 ? 2 : key === 2 ? 0 : 1);
    }
    default:
      return (OPERATORS[kind] ?? FUNCTIONS[kind])(...args.map((_, position) => value(position)));
  }
}

function itemOf(list, position) {
  const item = list[toWhole(position) - 1];
  if (item === undefined) throw new Fault('no item');
  return item;
}

const BINDING = { or: 1, and: 2, not: 3, '+': 5, '-': 5, '*': 6, '/': 6, negate: 7 };
const bindingOf = (kind) => BINDING[kind] ?? (kind in OPERATORS ? 4 : 8);

/** Writes a formula with no more brackets than it needs, so that the parser's precedence is tested too. */
export function write([kind, ...args], least = 0) {
  const binding = bindingOf(kind);
  const all = () => args.map((arg) => write(arg)).join(', ');
  const spellings = {
    number: () => `${args[0] / (args[1] ?? 1)}`,
    dice: () => `${args[0] === 1 ? '' : args[0]}d${args[1]}`,
    track: () => args.join('.'),
    stat: () => args.join('.'),
    initial: () => `initial(${args.join('.')})`,
    roll: () => `roll(${args[0]}.weapon)`,
    local: () => args[0],
    round_number: () => kind,
    ranked: () => `sorted(${write(args[0])}, ${write(args[1])})[${write(args[2])}]`,
    list: () => `rules.list[${all()}]`,
    bands: () => `rules.bands[${all()}]`,
    not: () => `not ${write(args[0], binding)}`,
    negate: () => `-${write(args[0], binding)}`,
  };
  const infix = () => `${write(args[0], binding + (binding === 4 ? 1 : 0))} ${kind} ${write(args[1], binding + 1)}`;
  const text = spellings[kind]?.() ?? (binding < 8 ? infix() : `${kind}(${all()})`);
  return binding < least ? `(${text})` : text;
}
