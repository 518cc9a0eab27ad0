import { type Node, type Pattern, type Property, parse } from 'acorn';
import { childrenOf, SYNTAX } from './syntax.ts';

export type Names = Readonly<Record<string, unknown>>;

/** What a script's footer tells: digests of the functions that see only its top-level names, and those names. */
export interface Revealed {
  readonly digests: ReadonlySet<number>;
  names(): Names;
}

const KEY = 'tiltyard.revealed';
const shared = globalThis as Record<symbol, Revealed[] | undefined>;
const owned = new WeakMap<object, Revealed>();

/**
 * A function tells its text, but not what its free names hold. Put at the end of a script, this code tells that for
 * the script's functions, so that they can be compiled. The build gives one to each of the product's own bundles.
 */
export function revealingFooter(script: string): string {
  const program = parse(script, SYNTAX);
  const names = program.body.flatMap((statement): string[] => {
    if (statement.type === 'VariableDeclaration') return statement.declarations.flatMap(({ id }) => namesIn(id));
    if (statement.type === 'ImportDeclaration') return statement.specifiers.map(({ local }) => local.name);
    return statement.type === 'FunctionDeclaration' || statement.type === 'ClassDeclaration' ? [statement.id.name] : [];
  });
  const digests = program.body.flatMap(outerFunctions).map(({ start, end }) => digestOf(script.slice(start, end)));
  const revealed = `{ digests: new Set([${digests}]), names: () => ({ ${names} }) }`;
  return `\n;(globalThis[Symbol.for('${KEY}')] ??= []).push(${revealed});\n`;
}

/** Ties the footer that has just run to a ruleset's `start`, so that it serves that ruleset alone and goes with it. */
export function claimRevealed(start: unknown): void {
  const revealed = shared[Symbol.for(KEY)]?.pop();
  if (revealed !== undefined && typeof start === 'function') owned.set(start, revealed);
}

/** The scripts whose functions a ruleset may call. */
export function scriptsFor(start: object): Revealed[] {
  const own = owned.get(start);
  return [...(own ? [own] : []), ...(shared[Symbol.for(KEY)] ?? [])];
}

export function digestOf(text: string): number {
  let digest = text.length;
  for (let at = 0; at < text.length; at++) digest = Math.imul(digest ^ text.charCodeAt(at), 0x01000193);
  return digest;
}

/** A bundler wraps a module that loads late in a function that declares nothing, and so hides nothing. */
function outerFunctions(node: Node): Node[] {
  const { method, kind, value } = node as Partial<Property>;
  const isMethod = node.type === 'MethodDefinition' || method || kind === 'get';
  if (!isMethod && !node.type.includes('Function')) return childrenOf(node).flatMap(outerFunctions);
  const { params, body } = (isMethod ? value : node) as unknown as { params: Node[]; body: Node };
  return params.length > 0 || declares(body) ? [node] : [node, ...outerFunctions(body)];
}

function declares(node: Node): boolean {
  if (node.type.endsWith('Declaration') || node.type === 'CatchClause') return true;
  return !node.type.includes('Function') && childrenOf(node).some(declares);
}

function namesIn(pattern: Pattern): string[] {
  if (pattern.type === 'Identifier') return [pattern.name];
  if (pattern.type === 'AssignmentPattern') return namesIn(pattern.left);
  const parts = childrenOf(pattern).map((part) => (part.type === 'Property' ? (part as Property).value : part));
  return parts.flatMap((part) => namesIn(part as Pattern));
}
