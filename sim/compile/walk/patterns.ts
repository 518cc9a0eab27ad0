import type { Expression, MemberExpression, Pattern, Property } from 'acorn';
import { binary } from '../values/operators.ts';
import { truthOf } from '../values/settle.ts';
import { known, NOTHING, optionsOf, Unsupported, type Value } from '../values/value.ts';
import type { Compiler } from './compiler.ts';
import { evaluate } from './expressions.ts';
import type { Scope } from './scope.ts';

/** Something that can be assigned to. */
export interface Target {
  read(): Value;
  write(value: Value): void;
}

/** Declares the names in a pattern. */
export function bind(compiler: Compiler, scope: Scope, pattern: Pattern, value: Value): void {
  const bindPart = (part: Pattern, name: Value): void => bind(compiler, scope, part, compiler.read(value, name));
  if (pattern.type === 'Identifier' && !scope.frame.assigned?.has(pattern.name)) scope.declare(pattern.name, { value });
  else if (pattern.type === 'Identifier') {
    const variable = {};
    scope.declare(pattern.name, { variable });
    compiler.flow.assign(variable, value);
  } else if (pattern.type === 'AssignmentPattern') {
    const given = compiler.flow.branch(
      truthOf(compiler.writer, binary(compiler.writer, '===', value, NOTHING)),
      () => evaluate(compiler, scope, pattern.right),
      () => value,
    );
    bind(compiler, scope, pattern.left, given);
  } else if (pattern.type === 'ObjectPattern') {
    for (const property of pattern.properties) {
      if (property.type !== 'Property') throw new Unsupported(property.type);
      bindPart(property.value, nameOf(compiler, scope, property.key, property));
    }
  } else if (pattern.type === 'ArrayPattern' && optionsOf(value)?.every(Array.isArray)) {
    for (const [at, element] of pattern.elements.entries()) if (element) bindPart(element, known(at));
  } else throw new Unsupported(pattern.type);
}

export function targetOf(compiler: Compiler, scope: Scope, node: Pattern | Expression): Target {
  if (node.type === 'MemberExpression') {
    const owner = evaluate(compiler, scope, node.object as Expression);
    const name = nameOf(compiler, scope, node.property, node);
    return { read: () => compiler.read(owner, name), write: (value) => compiler.write(owner, name, value) };
  }
  const binding = node.type === 'Identifier' ? scope.find(node.name) : undefined;
  if (binding === undefined || !('variable' in binding)) throw new Unsupported('an assignment outside the function');
  const { flow } = compiler;
  return { read: () => flow.read(binding.variable), write: (value) => flow.assign(binding.variable, value) };
}

export function nameOf(
  compiler: Compiler,
  scope: Scope,
  key: MemberExpression['property'],
  { computed }: Pick<Property, 'computed'>,
): Value {
  if (key.type === 'PrivateIdentifier') throw new Unsupported(key.type);
  return !computed && key.type === 'Identifier' ? known(key.name) : evaluate(compiler, scope, key);
}
