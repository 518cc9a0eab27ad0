import {
  type AnyNode,
  type ArrowFunctionExpression,
  type FunctionExpression,
  type Node,
  type ObjectExpression,
  type Property,
  parseExpressionAt,
} from 'acorn';

export type FunctionNode = FunctionExpression | ArrowFunctionExpression;

export const SYNTAX = { ecmaVersion: 'latest', sourceType: 'module' } as const;

/** Parses what a function's `toString` gives. Throws for a built-in function, which has no text. */
export function parseFunction(text: string): FunctionNode {
  const isMethod = /^(?!function\b)(get )?[\w$]+\s*\(/.test(text);
  const node = parseExpressionAt(isMethod ? `{${text}}` : text, 0, SYNTAX);
  return (isMethod ? ((node as ObjectExpression).properties[0] as Property).value : node) as FunctionNode;
}

/** The nodes directly under a node. */
export function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((child): child is Node => typeof child?.type === 'string');
}

const assignments = new WeakMap<Node, ReadonlySet<string>>();

/** The names that are assigned to anywhere under a node. */
export function assignedIn(node: Node): ReadonlySet<string> {
  let names = assignments.get(node);
  if (names === undefined) {
    const step = node as AnyNode;
    const target =
      step.type === 'AssignmentExpression' ? step.left : step.type === 'UpdateExpression' ? step.argument : undefined;
    const inner = childrenOf(node).flatMap((child) => [...assignedIn(child)]);
    names = new Set(target?.type === 'Identifier' ? [target.name, ...inner] : inner);
    assignments.set(node, names);
  }
  return names;
}
