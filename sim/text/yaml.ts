import { isScalar } from 'yaml';
import { InputError, type Place, type Problem } from '../errors.ts';
import { checkText, locator } from './file-text.ts';
import type { Path } from './values.ts';
import { offsetInside, parseSyntax } from './yaml-syntax.ts';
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
}

/** Throws an `InputError` with every fault that it finds. */
export function readYaml(file: string, text: string): YamlFile {
  checkText(file, text);
  const locate = locator(file, text);
  const problems: Problem[] = [];
  const complain = (offset: number, message: string): void => void problems.push({ ...locate(offset), message });
  // Swaps of one character for another keep every offset.
  const clean = text.replace(/\r(?!\n)/g, '\n');
  const tree = buildTree(parseSyntax(clean, complain)?.contents, clean, complain);
  if (problems.length > 0) throw new InputError(problems);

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

  return { value: tree.value, tree, placeOf: (path) => placeInside(path), placeOfKey, placeInside, typedAt };
}
