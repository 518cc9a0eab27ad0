import type { ForOfStatement, ForStatement, WhileStatement } from 'acorn';
import { assignedIn } from '../syntax.ts';
import { anything, type Carrier, FLAGS, oneOf, wholesIn } from '../values/carrier.ts';
import { mayBeFraction } from '../values/derive.ts';
import { binary } from '../values/operators.ts';
import { truthOf } from '../values/settle.ts';
import { isOfType, known, NOTHING, type Operand, optionsOf, Unsupported, USUAL, type Value } from '../values/value.ts';
import { Passage } from '../wasm/writer.ts';
import type { Compiler } from './compiler.ts';
import { evaluate, test } from './expressions.ts';
import type { Exit, Variable } from './flow.ts';
import { bind } from './patterns.ts';
import type { Scope } from './scope.ts';
import { run, runExpression } from './statements.ts';

/** Up to this many passes whose test is known are written out one by one, which keeps `fighters[index]` known. */
const MOST_UNROLLED = 8;

interface Loop {
  readonly node: ForStatement | WhileStatement | ForOfStatement;
  readonly scope: Scope;
  /** Variables that change in the loop, besides those that its text assigns. */
  readonly counters: readonly Variable[];
  /** Whether the passes can be counted, so that writing them out will end. */
  readonly isCounted: boolean;
  goesOn(): Operand;
  begin?(scope: Scope): void;
  advance?(): void;
}

export function runLoop(compiler: Compiler, scope: Scope, node: Exclude<Loop['node'], ForOfStatement>): Value {
  const { init, update } = node as Partial<ForStatement>;
  if (init?.type === 'VariableDeclaration') run(compiler, scope, init);
  else if (init) runExpression(compiler, scope, init);
  return loop(compiler, {
    node,
    scope,
    counters: [],
    isCounted: Boolean(node.test && update),
    goesOn: () => (node.test ? test(compiler, scope, node.test) : known(true)),
    advance: () => update && runExpression(compiler, scope, update),
  });
}

export function runForOf(compiler: Compiler, scope: Scope, node: ForOfStatement): Value {
  const { writer, flow } = compiler;
  const { left } = node;
  const list = evaluateList(compiler, scope, node);
  if (left.type !== 'VariableDeclaration') throw new Unsupported(left.type);
  const index = {};
  flow.variables.set(index, known(0));
  return loop(compiler, {
    node,
    scope,
    counters: [index],
    isCounted: true,
    goesOn: () => truthOf(writer, binary(writer, '<', flow.read(index), compiler.read(list, known('length')))),
    begin: (inner) => bind(compiler, inner, left.declarations[0].id, compiler.read(list, flow.read(index))),
    advance: () => flow.variables.set(index, binary(writer, '+', flow.read(index), known(1))),
  });
}

function evaluateList(compiler: Compiler, scope: Scope, { right }: ForOfStatement): Value {
  const list = evaluate(compiler, scope, right);
  if (!optionsOf(list)?.every(Array.isArray)) throw new Unsupported('a loop over something that is no list');
  return list;
}

function loop(compiler: Compiler, { node, scope, counters, isCounted, goesOn, begin, advance }: Loop): Value {
  const { flow, writer } = compiler;
  const pass = (breaks: Exit): void => {
    flow.branch(
      goesOn(),
      () => NOTHING,
      () => flow.leave(breaks),
    );
    flow.withExit((continues) => {
      const inner = scope.inner({ breaks, continues });
      begin?.(inner);
      return run(compiler, inner, node.body);
    });
    advance?.();
  };
  /** Tries some steps, and leaves no trace of them. */
  const foresee = <Result>(steps: () => Result): Result => {
    const { variables } = flow;
    flow.variables = new Map(variables);
    try {
      return writer.within(new Passage(), steps);
    } finally {
      flow.variables = variables;
    }
  };
  const endsSoon = (): boolean => {
    for (let passes = 0; passes <= MOST_UNROLLED; passes++, advance?.()) {
      const verdict = goesOn();
      if (verdict.kind === 'known' && !verdict.value) return true;
    }
    return false;
  };

  return flow.withExit((breaks) => {
    const unrolled = isCounted && foresee(endsSoon) ? MOST_UNROLLED : 0;
    for (let passes = 0; passes <= unrolled; passes++) {
      const verdict = foresee(goesOn);
      if (verdict.kind === 'known' && !verdict.value) {
        goesOn();
        return NOTHING;
      }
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
  if (isOfType(first, 'number') !== false) return wholesIn(USUAL);
  if (isOfType(first, 'boolean')) return FLAGS;
  const kin = world.changing.find(({ owners }) => owners.includes(optionsOf(first)?.[0] as object));
  return kin ? oneOf(kin.owners) : anything(mayBeFraction(first));
}
