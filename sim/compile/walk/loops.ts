import type { AnyNode, BinaryExpression, Expression, ForOfStatement, ForStatement, WhileStatement } from 'acorn';
import { assignedIn } from '../syntax.ts';
import { anything, type Carrier, FLAGS, oneOf, wholesIn } from '../values/carrier.ts';
import { mayBeFraction } from '../values/derive.ts';
import { binary } from '../values/operators.ts';
import { truthOf } from '../values/settle.ts';
import {
  isOfType,
  isSame,
  known,
  NOTHING,
  type Operand,
  optionsOf,
  rangeOf,
  spanning,
  Unsupported,
  USUAL,
  type Value,
  whole,
} from '../values/value.ts';
import type { Compiler } from './compiler.ts';
import { evaluate, test } from './expressions.ts';
import type { Exit, Variable } from './flow.ts';
import { bind } from './patterns.ts';
import type { Scope } from './scope.ts';
import { run, runExpression } from './statements.ts';

/** A loop that counts up to no more than this is sure to end soon enough, and needs no fuel. */
const MOST_UNFUELED = 1 << 17;

interface Verdict {
  readonly holds: Operand;
  /** If the test is that a counter is under a limit: the counter, and the most that it can then be. */
  readonly bound?: { readonly counter: Variable; readonly max: number };
}

interface Loop {
  readonly node: ForStatement | WhileStatement | ForOfStatement;
  readonly scope: Scope;
  /** Variables that change in the loop, besides those that its text assigns. */
  readonly counters: readonly Variable[];
  /** Whether the passes can be counted, so that writing them out will end. */
  readonly isCounted: boolean;
  /** The loop goes on while all of these hold. Each gets a branch of its own, which is quicker than joining them. */
  readonly tests: readonly (() => Verdict)[];
  begin?(scope: Scope): void;
  advance?(): void;
}

export function runLoop(compiler: Compiler, scope: Scope, node: Exclude<Loop['node'], ForOfStatement>): Value {
  const { init, update } = node as Partial<ForStatement>;
  if (init?.type === 'VariableDeclaration') run(compiler, scope, init);
  else if (init) runExpression(compiler, scope, init);
  const stepped = update?.type === 'UpdateExpression' && update.operator === '++' ? update.argument : undefined;
  const tests = conjunctsOf(node.test).map((part) => (): Verdict => {
    const name = part.type === 'BinaryExpression' && part.operator === '<' && nameIn(part.left);
    const found = name && name === nameIn(stepped) ? scope.local(name) : undefined;
    if (found === undefined || !('variable' in found)) return { holds: test(compiler, scope, part) };
    return isUnder(compiler, found.variable, () => evaluate(compiler, scope, (part as BinaryExpression).right));
  });
  return loop(compiler, {
    node,
    scope,
    counters: [],
    isCounted: tests.length === 1 && Boolean(update),
    tests,
    advance: () => update && runExpression(compiler, scope, update),
  });
}

export function runForOf(compiler: Compiler, scope: Scope, node: ForOfStatement): Value {
  const { writer, flow } = compiler;
  const { left } = node;
  const list = evaluateList(compiler, scope, node);
  if (left.type !== 'VariableDeclaration') throw new Unsupported(left.type);
  const index = {};
  flow.assign(index, known(0));
  return loop(compiler, {
    node,
    scope,
    counters: [index],
    isCounted: true,
    tests: [() => isUnder(compiler, index, () => compiler.read(list, known('length')))],
    begin: (inner) => bind(compiler, inner, left.declarations[0].id, compiler.read(list, flow.read(index))),
    advance: () => flow.assign(index, binary(writer, '+', flow.read(index), known(1))),
  });
}

function nameIn(node: AnyNode | undefined): string | undefined {
  return node?.type === 'Identifier' ? node.name : undefined;
}

function isUnder({ writer, flow }: Compiler, counter: Variable, limitOf: () => Value): Verdict {
  const count = flow.read(counter);
  const limit = limitOf();
  const holds = truthOf(writer, binary(writer, '<', count, limit));
  const isPlain = isOfType(limit, 'number') && isSame(count, flow.read(counter));
  if (!isPlain || (limit.kind !== 'known' && limit.kind !== 'whole')) return { holds };
  return { holds, bound: { counter, max: rangeOf(limit).max - 1 } };
}

function conjunctsOf(node: Expression | null | undefined): Expression[] {
  if (node?.type === 'LogicalExpression' && node.operator === '&&') return [node.left, node.right].flatMap(conjunctsOf);
  return node ? [node] : [];
}

function evaluateList(compiler: Compiler, scope: Scope, { right }: ForOfStatement): Value {
  const list = evaluate(compiler, scope, right);
  if (!optionsOf(list)?.every(Array.isArray)) throw new Unsupported('a loop over something that is no list');
  return list;
}

function loop(compiler: Compiler, { node, scope, counters, isCounted, tests, begin, advance }: Loop): Value {
  const { flow, mostUnrolled } = compiler;
  /** Leaves unless the tests hold. Returns the counters that they show to be small, with what each holds. */
  const check = (breaks: Exit): [Variable, Value][] =>
    tests.flatMap((verdictOf): [Variable, Value][] => {
      const { holds, bound } = verdictOf();
      flow.branch(
        holds,
        () => NOTHING,
        () => flow.leave(breaks),
      );
      const count = bound && flow.read(bound.counter);
      if (bound === undefined || count?.kind !== 'whole' || count.isFlag || bound.max > MOST_UNFUELED) return [];
      flow.assign(bound.counter, whole(count.local, { min: count.min, max: Math.min(count.max, bound.max) }));
      return [[bound.counter, flow.read(bound.counter)]];
    });
  const isDone = (): boolean => tests.some((verdictOf) => isSame(verdictOf().holds, known(false)));
  const pass = (breaks: Exit): { isBounded: boolean } => {
    const bounded = check(breaks);
    flow.withExit((continues) => {
      const inner = scope.inner({ breaks, continues });
      begin?.(inner);
      return run(compiler, inner, node.body);
    });
    const isBounded = bounded.some(([counter, count]) => isSame(count, flow.read(counter)));
    advance?.();
    return { isBounded };
  };
  const endsSoon = (): boolean => {
    for (let passes = 0; passes <= mostUnrolled; passes++, advance?.()) if (isDone()) return true;
    return false;
  };

  return flow.withExit((breaks) => {
    const unrolled = isCounted && flow.foresee(endsSoon) ? mostUnrolled : 0;
    for (let passes = 0; passes <= unrolled; passes++) {
      if (flow.foresee(isDone)) check(breaks);
      if (passes < unrolled) pass(breaks);
    }
    const assigned = [...assignedIn(node)].map((name) => scope.local(name));
    const variables = [
      ...counters,
      ...assigned.flatMap((found) => (found && 'variable' in found ? [found.variable] : [])),
    ];
    const carriers = new Map(variables.map((variable) => [variable, carrierIn(compiler, flow.read(variable))]));
    return flow.repeat(carriers, () => pass(breaks));
  });
}

/** A variable is taken to stay of the kind that it enters the loop with. Where it does not, the kernel gives up. */
function carrierIn({ world }: Compiler, first: Value): Carrier {
  if (first.kind === 'whole' && !first.isFlag) return wholesIn(spanning([USUAL.min, USUAL.max, first.min, first.max]));
  if (isOfType(first, 'number') !== false) return wholesIn(USUAL);
  if (isOfType(first, 'boolean')) return FLAGS;
  const kin = world.changing.find(({ owners }) => owners.includes(optionsOf(first)?.[0] as object));
  return kin ? oneOf(kin.owners) : anything(mayBeFraction(first));
}
