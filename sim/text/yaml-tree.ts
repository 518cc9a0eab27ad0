import { isAlias, isMap, isScalar, isSeq, type Node, type Pair, type YAMLMap } from 'yaml';
import { LIMITS } from '../limits.ts';
import { spaceAfterColon } from './mistakes.ts';
import { quote } from './names.ts';
import { withCommas } from './numbers.ts';
import { mappingOf } from './values.ts';
import { findSplitAtComma } from './yaml-commas.ts';
import { type Complain, TOO_DEEP } from './yaml-syntax.ts';

/** A value with the nodes that it was written as. An alias shares its anchor's value and children. */
export interface Written {
  readonly value: unknown;
  readonly node: Node | undefined;
  readonly key?: Node;
  readonly children?: ReadonlyMap<string, Written>;
  /** How many values it holds and how deep they go, with aliases spelled out. */
  readonly size: number;
  readonly depth: number;
}

const NOTHING: Written = { value: null, node: undefined, size: 1, depth: 0 };

export function startOf(node: unknown): number {
  return (node as Node | undefined)?.range?.[0] ?? 0;
}

/**
 * Follows anchors and `<<` itself: the library's own way accepts cycles and is slow on many aliases. A `slip` spoils
 * only its own line. `borrowed` gets each anchored node that an alias uses.
 */
export function buildTree(
  root: unknown,
  text: string,
  complain: Complain,
  slip: Complain,
  borrowed: Set<unknown>,
): Written {
  const anchors = new Map<string, Written | 'unfinished'>();
  let aliased = 0;

  function refuse(node: unknown, message: string): Written {
    complain(startOf(node), message);
    return NOTHING;
  }

  function read(node: unknown): Written {
    if (isAlias(node)) return follow(node, node.source);
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return NOTHING;
    if (node.anchor) anchors.set(node.anchor, 'unfinished');
    let written: Written;
    if (isScalar(node)) written = { value: node.value, node, size: 1, depth: 0 };
    else {
      findSplitAtComma(node, text, slip);
      written = gather(
        node,
        isMap(node) ? readPairs(node) : new Map(node.items.map((item, at) => [`${at}`, read(item)])),
      );
    }
    if (node.anchor) anchors.set(node.anchor, written);
    return written;
  }

  function follow(node: Node, name: string): Written {
    const anchor = anchors.get(name);
    if (anchor === undefined) {
      return refuse(
        node,
        `No anchor ${quote(`&${name}`)} stands above this alias. If the "*" is just text, put the value in quotes.`,
      );
    }
    if (anchor === 'unfinished')
      return refuse(node, `The alias ${quote(`*${name}`)} stands inside its own anchor, so it would never end.`);
    if (aliased > LIMITS.aliasedValues) return NOTHING;
    borrowed.add(anchor.node);
    aliased += anchor.size;
    if (aliased <= LIMITS.aliasedValues) return { ...anchor, node };
    return refuse(node, `The aliases spell out more than the limit of ${withCommas(LIMITS.aliasedValues)} values.`);
  }

  function readPairs(map: YAMLMap): Map<string, Written> {
    const children = new Map<string, Written>();
    const seen = new Set<string>();
    for (const pair of map.items as Pair<Node, Node | null>[]) {
      const keyNode = read(pair.key);
      const written = read(pair.value);
      const name = isScalar(pair.key) ? (pair.key.source ?? '') : `${keyNode.value}`;
      if (keyNode.children !== undefined || name === '') refuse(pair.key ?? map, 'A key must be a plain name.');
      else if (name === '__proto__') refuse(pair.key, 'Nothing can be called "__proto__". Choose another name.');
      else if (name === '<<') merge(pair.key, written, children);
      else if (seen.has(name)) slip(startOf(pair.key), `${quote(name)} is given twice here. Keep one of them.`);
      else if (pair.value === null && /^[^:]+:\S/.test(name)) slip(startOf(pair.key), spaceAfterColon(name));
      else children.set(name, { ...written, key: pair.key });
      seen.add(name);
    }
    return children;
  }

  function merge(key: Node, merged: Written, into: Map<string, Written>): void {
    for (const source of Array.isArray(merged.value) ? (merged.children?.values() ?? []) : [merged]) {
      if (source === NOTHING) continue;
      if (source.children === undefined || Array.isArray(source.value))
        refuse(key, '"<<" takes an alias of a mapping, such as *base.');
      else for (const [name, child] of source.children) if (!into.has(name)) into.set(name, child);
    }
  }

  function gather(node: Node, children: Map<string, Written>): Written {
    const all = [...children.values()];
    const depth = 1 + all.reduce((deepest, child) => Math.max(deepest, child.depth), 0);
    if (depth > LIMITS.nesting) return refuse(node, TOO_DEEP);
    const value = isSeq(node)
      ? all.map((child) => child.value)
      : mappingOf([...children].map(([name, child]) => [name, child.value]));
    return { value, node, children, depth, size: all.reduce((sum, child) => sum + child.size, 1) };
  }

  return read(root);
}
