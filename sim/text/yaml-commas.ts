import { isPair, isScalar, type Scalar, type YAMLMap, type YAMLSeq } from 'yaml';
import { quote } from './names.ts';
import type { Complain } from './yaml-syntax.ts';

/** Inside braces and brackets a comma ends a value, even in the middle of `0,66` or `max(1, 2)`. */
export function findSplitAtComma(collection: YAMLMap | YAMLSeq, text: string, complain: Complain): void {
  if (!collection.flow) return;
  const items = collection.items as unknown[];
  const gaps = items.slice(1).map((next, position) => {
    const item = items[position];
    const before = plainScalar(isPair(item) ? (item.value ?? item.key) : item);
    const after = plainScalar(isPair(next) ? (next.value === null ? next.key : undefined) : next);
    const tight = before !== undefined && after !== undefined && text.slice(before.range[1], after.range[0]) === ',';
    return { before, after, tight, inMapping: isPair(next) };
  });
  const spaced = gaps.some(({ tight }) => !tight);
  for (const { before, after, tight, inMapping } of gaps) {
    if (before === undefined) continue;
    if (before.source.split('(').length > before.source.split(')').length) {
      complain(
        before.range[0],
        `YAML split this at the comma after ${quote(before.source)}. Put the whole formula in quotes.`,
      );
      return;
    }
    if (
      (!tight && !inMapping) ||
      after === undefined ||
      !/^[-+−]?\d+$/.test(before.source) ||
      !/^\d+%?$/.test(after.source)
    )
      continue;
    if (!inMapping && !spaced && !/^0\d/.test(after.source)) continue;
    const typed =
      (inMapping ? /^[^,]+(?:, ?\d+%?(?![\w:]))+/ : /^[^,]+(?:,\d+%?)+/).exec(
        text.slice(before.range[0], before.range[0] + 60),
      )?.[0] ?? before.source;
    const meant = /^[^0]\d{0,2}(?:,\d{3})+$/.test(typed)
      ? typed.replaceAll(',', '')
      : `${before.source}.${after.source}`;
    const remedy = inMapping ? '' : ', or put a space after the comma if they are two';
    complain(
      before.range[0],
      `Inside ${inMapping ? '{ }' : '[ ]'}, the comma splits ${typed} into separate values. Write ${meant}${remedy}.`,
    );
    return;
  }
}

function plainScalar(node: unknown): Scalar.Parsed | undefined {
  return isScalar(node) && node.type === 'PLAIN' ? (node as Scalar.Parsed) : undefined;
}
