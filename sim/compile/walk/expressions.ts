import type { AssignmentExpression, CallExpression, Expression, MemberExpression, SpreadElement } from 'acorn';
import { derive } from '../values/derive.ts';
import { BITWISE, binary, unary } from '../values/operators.ts';
import { truthOf } from '../values/settle.ts';
import { known, NOTHING, type Operand, Unsupported, type Value } from '../values/value.ts';
import { call, enter } from './calls.ts';
import type { Compiler } from './compiler.ts';
import { nameOf, targetOf } from './patterns.ts';
import type { Scope } from './scope.ts';

/** With `wraps`, only the low 32 bits of the value will be read. */
export function evaluate(compiler: Compiler, scope: Scope, node: Expression | SpreadElement, wraps = false): Value {
  const { writer, flow } = compiler;
  const part = (inner: Expression, innerWraps?: boolean): Value => evaluate(compiler, scope, inner, innerWraps);
  switch (node.type) {
    case 'Literal':
      return known(node.value);
    case 'Identifier': {
      const binding = scope.find(node.name);
      return 'value' in binding ? binding.value : flow.read(binding.variable);
    }
    case 'ThisExpression':
      return scope.frame.self;
    case 'MemberExpression':
    case 'CallExpression':
      return link(compiler, scope, node, (value) => value);
    case 'ChainExpression':
      return part(node.expression);
    case 'UnaryExpression':
      return unary(
        writer,
        node.operator,
        node.operator === '!' ? test(compiler, scope, node.argument) : part(node.argument),
      );
    case 'BinaryExpression': {
      const isSum = wraps && (node.operator === '+' || node.operator === '-');
      const isBitwise = node.operator in BITWISE;
      const left = part(node.left as Expression, isBitwise);
      return binary(writer, node.operator, left, part(node.right, isBitwise), isSum);
    }
    case 'LogicalExpression':
      return logical(compiler, node.operator, part(node.left), () => part(node.right));
    case 'ConditionalExpression':
      return flow.branch(
        test(compiler, scope, node.test),
        () => part(node.consequent),
        () => part(node.alternate),
      );
    case 'AssignmentExpression':
      return assign(compiler, scope, node);
    case 'UpdateExpression': {
      const target = targetOf(compiler, scope, node.argument);
      const before = unary(writer, '+', target.read());
      const after = binary(writer, node.operator[0], before, known(1));
      target.write(after);
      return node.prefix ? after : before;
    }
    case 'SequenceExpression':
      return node.expressions.reduce((_: Value, inner) => part(inner), NOTHING);
    case 'ArrowFunctionExpression':
      return { kind: 'closure', call: (args) => enter(compiler, node, scope, args) };
    default:
      throw new Unsupported(node.type);
  }
}

/** Whether an expression is truthy. The values of its parts are not needed, so they may be of any mix of types. */
export function test(compiler: Compiler, scope: Scope, node: Expression): Operand {
  if (node.type !== 'LogicalExpression' || node.operator === '??')
    return truthOf(compiler.writer, evaluate(compiler, scope, node));
  const left = test(compiler, scope, node.left);
  return logical(compiler, node.operator, left, () => test(compiler, scope, node.right)) as Operand;
}

function logical(compiler: Compiler, operator: string, left: Value, right: () => Value): Value {
  const { writer, flow } = compiler;
  if (operator === '??') return flow.branch(isNullish(compiler, left), right, () => left);
  const truth = truthOf(writer, left);
  const kept = (): Value => (left.kind === 'whole' && left.isFlag ? known(operator === '||') : left);
  return operator === '&&' ? flow.branch(truth, right, kept) : flow.branch(truth, kept, right);
}

function assign(compiler: Compiler, scope: Scope, node: AssignmentExpression): Value {
  const target = targetOf(compiler, scope, node.left);
  const operator = node.operator.slice(0, -1);
  const right = (): Value => evaluate(compiler, scope, node.right);
  const write = (value: Value): Value => {
    target.write(value);
    return value;
  };
  if (operator === '') return write(right());
  const before = target.read();
  if (['&&', '||', '??'].includes(operator)) return logical(compiler, operator, before, () => write(right()));
  return write(binary(compiler.writer, operator, before, right()));
}

/** Evaluates one link of a chain such as `a?.b.c()`, then the rest of it, which `?.` may skip. */
function link(
  compiler: Compiler,
  scope: Scope,
  node: Expression | MemberExpression['object'],
  rest: (value: Value, owner: Value) => Value,
): Value {
  if (node.type !== 'MemberExpression' && node.type !== 'CallExpression')
    return rest(evaluate(compiler, scope, node as Expression), NOTHING);
  return link(compiler, scope, node.type === 'CallExpression' ? node.callee : node.object, (head, owner) => {
    const goOn = (): Value =>
      node.type === 'CallExpression'
        ? rest(call(compiler, head, owner, argumentsOf(compiler, scope, node)), NOTHING)
        : rest(compiler.read(head, nameOf(compiler, scope, node.property, node)), head);
    return node.optional ? compiler.flow.branch(isNullish(compiler, head), () => NOTHING, goOn) : goOn();
  });
}

function argumentsOf(compiler: Compiler, scope: Scope, node: CallExpression): Value[] {
  return node.arguments.map((argument) => evaluate(compiler, scope, argument));
}

function isNullish({ writer }: Compiler, value: Value): Operand {
  if (value.kind === 'whole' || value.kind === 'closure') return known(false);
  return truthOf(
    writer,
    derive(writer, [value], (option) => option === undefined || option === null),
  );
}
