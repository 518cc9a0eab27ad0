import type { Statement } from 'acorn';
import { NOTHING, Unsupported, type Value } from '../values/value.ts';
import type { Compiler } from './compiler.ts';
import { evaluate, test } from './expressions.ts';
import type { Exit } from './flow.ts';
import { runForOf, runLoop } from './loops.ts';
import { bind } from './patterns.ts';
import type { Scope } from './scope.ts';

/** Runs a function's statements. A `return` that is sure to be the last thing done needs no jump. */
export function runBody(compiler: Compiler, scope: Scope, statements: readonly Statement[]): Value {
  const last = statements.at(-1);
  for (const statement of statements) {
    if (statement === last && last.type === 'ReturnStatement' && last.argument)
      return evaluate(compiler, scope, last.argument);
    run(compiler, scope, statement);
  }
  return NOTHING;
}

export function run(compiler: Compiler, scope: Scope, node: Statement): Value {
  const { flow } = compiler;
  switch (node.type) {
    case 'EmptyStatement':
      break;
    case 'ExpressionStatement':
      runExpression(compiler, scope, node.expression);
      break;
    case 'VariableDeclaration':
      if (node.kind !== 'const' && node.kind !== 'let') throw new Unsupported(node.kind);
      for (const { id, init } of node.declarations)
        bind(compiler, scope, id, init ? evaluate(compiler, scope, init) : NOTHING);
      break;
    case 'BlockStatement': {
      const inner = scope.inner();
      for (const statement of node.body) run(compiler, inner, statement);
      break;
    }
    case 'IfStatement': {
      const { consequent, alternate } = node;
      return flow.branch(
        test(compiler, scope, node.test),
        () => run(compiler, scope, consequent),
        () => (alternate ? run(compiler, scope, alternate) : NOTHING),
      );
    }
    case 'ForStatement':
    case 'WhileStatement':
      return runLoop(compiler, scope.inner(), node);
    case 'ForOfStatement':
      return runForOf(compiler, scope, node);
    case 'ReturnStatement':
      return flow.leave(
        scope.frame.returns as Exit,
        node.argument ? evaluate(compiler, scope, node.argument) : NOTHING,
      );
    case 'BreakStatement':
      return flow.leave(scope.frame.breaks as Exit);
    case 'ContinueStatement':
      return flow.leave(scope.frame.continues as Exit);
    default:
      throw new Unsupported(node.type);
  }
  return NOTHING;
}

/** Evaluates for effect alone. A minifier writes `if` as `&&`, `||` and `?:`, whose values need not agree in type. */
export function runExpression(compiler: Compiler, scope: Scope, node: Parameters<typeof test>[2]): Value {
  const part = (inner: typeof node) => (): Value => runExpression(compiler, scope, inner);
  const skip = (): Value => NOTHING;
  if (node.type === 'SequenceExpression') for (const inner of node.expressions) part(inner)();
  else if (node.type === 'ConditionalExpression')
    compiler.flow.branch(test(compiler, scope, node.test), part(node.consequent), part(node.alternate));
  else if (node.type === 'LogicalExpression' && node.operator !== '??') {
    const [yes, no] = node.operator === '&&' ? [part(node.right), skip] : [skip, part(node.right)];
    compiler.flow.branch(test(compiler, scope, node.left), yes, no);
  } else evaluate(compiler, scope, node);
  return NOTHING;
}
