import { digestOf, type Names, type Revealed } from './reveal.ts';
import { type FunctionNode, parseFunction } from './syntax.ts';

export interface Source {
  readonly node: FunctionNode;
  readonly names: Names;
}

const sources = new WeakMap<object, Source>();

/** A function's syntax, and what its free names hold. One that no script owns up to has none but the globals. */
export function sourceOf(callee: object, scripts: readonly Revealed[]): Source {
  let source = sources.get(callee);
  if (source === undefined) {
    const text = Function.prototype.toString.call(callee);
    const digest = digestOf(text);
    const candidates = scripts.filter(({ digests }) => digests.has(digest)).map((script) => script.names());
    const owners = candidates.filter((names) => candidates.length === 1 || holds(names, callee, 2));
    source = { node: parseFunction(text), names: owners.length === 1 ? owners[0] : {} };
    sources.set(callee, source);
  }
  return source;
}

/** Scripts can have functions with the very same text. Then the one that holds this function is its own. */
function holds(owner: unknown, callee: object, depth: number): boolean {
  if (owner === callee) return true;
  const isRecord = typeof owner === 'object' && owner !== null && !ArrayBuffer.isView(owner);
  return isRecord && depth > 0 && Object.values(owner).some((part) => holds(part, callee, depth - 1));
}
