import { isScalar } from 'yaml';
import type { Place } from '../errors.ts';
import { checkText, locator } from './file-text.ts';
import { Mistakes } from './mistakes.ts';
import type { Path } from './values.ts';
import { type Complain, offsetInside, parseSyntax } from './yaml-syntax.ts';
import { buildTree, startOf, type Written } from './yaml-tree.ts';

/** A YAML file as plain data. A path that is not in the file has the place of the nearest key above it. */
export interface YamlFile {
  /** Null for an empty file. `entriesOf` lists its mappings in written order. */
  readonly value: unknown;
  readonly tree: Written;
  placeOf(path: Path): Place;
  placeOfKey(path: Path): Place;
  /** The place of one character of a scalar, by its offset in the value. */
  placeInside(path: Path, offset: number): Place;
  /** A scalar as it was typed, less any quotes: `0.50`, where the value is 0.5. */
  typedAt(path: Path): string | undefined;
  /** Whether a value, or each of its entries, is an anchor that some alias uses. */
  isTemplate(path: Path): boolean;
}

/** Throws an `InputError` with every fault that it finds. */
export function readYaml(file: string, text: string): YamlFile {
  const { yaml, slips } = skimYaml(file, text);
  slips.throwIfAny();
  return yaml;
}

/** Reads past the slips that spoil only their own lines, so that the rest can be checked too. Other faults throw. */
export function skimYaml(file: string, text: string): { yaml: YamlFile; slips: Mistakes } {
  checkText(file, text);
  const locate = locator(file, text);
  const slips = new Mistakes();
  let isReadable = true;
  const slip: Complain = (offset, message) => slips.add({ ...locate(offset), message });
  const complain: Complain = (offset, message) => {
    isReadable = false;
    slip(offset, message);
  };
  // Swaps of one character for another keep every offset.
  const clean = text.replace(/\r(?!\n)/g, '\n').replaceAll(':\u00a0', ': ');
  const borrowed = new Set<unknown>();
  const tree = buildTree(parseSyntax(clean, complain)?.contents, clean, complain, slip, borrowed);
  if (!isReadable) throw slips.error();

  function find(path: Path): { written: Written; whole: boolean } {
    let written = tree;
    for (const key of path) {
      const child = written.children?.get(`${key}`);
      if (child === undefined) return { written, whole: false };
      written = child;
    }
    return { written, whole: true };
  }

  function placeOfKey(path: Path): Place {
    const { key, node } = find(path).written;
    return locate(startOf(key ?? node));
  }

  function placeInside(path: Path, offset?: number): Place {
    const { written, whole } = find(path);
    if (!whole || written.node === undefined || written.value === null) return placeOfKey(path);
    return locate(offset === undefined ? startOf(written.node) : offsetInside(written.node, offset, clean));
  }

  function typedAt(path: Path): string | undefined {
    const { written, whole } = find(path);
    if (!whole || written.children !== undefined) return undefined;
    return isScalar(written.node) ? written.node.source : `${written.value}`;
  }

  function isTemplate(path: Path): boolean {
    const { node, children = new Map() } = find(path).written;
    return (
      borrowed.has(node) || (children.size > 0 && [...children.values()].every((child) => borrowed.has(child.node)))
    );
  }

  const placeOf = (path: Path): Place => placeInside(path);
  return { yaml: { value: tree.value, tree, placeOf, placeOfKey, placeInside, typedAt, isTemplate }, slips };
}
