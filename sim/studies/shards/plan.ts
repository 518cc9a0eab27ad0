import { generatorFor } from '../../dice/stream.ts';

/** Duels `from` up to `to` of a cell, all counting from 0. */
export interface Slice {
  readonly cell: number;
  readonly from: number;
  readonly to: number;
}

/**
 * Lays the cells' duels end to end and gives shard `index` (from 1) an equal stretch. The cells are shuffled first,
 * the same way each time, since neighbors tend to be slow or quick together.
 */
export function slicesOf(totals: readonly number[], index: number, shards: number): Slice[] {
  const all = totals.reduce((sum, total) => sum + total, 0);
  const edgeOf = (shard: number): number => Number((BigInt(all) * BigInt(shard)) / BigInt(shards));
  const [start, end] = [edgeOf(index - 1), edgeOf(index)];
  const generator = generatorFor(totals.length);
  const lots = totals.map((_, cell) => ({ cell, lot: generator.next() })).sort((one, other) => one.lot - other.lot);

  const slices: Slice[] = [];
  let passed = 0;
  for (const { cell } of lots) {
    const [from, to] = [Math.max(0, start - passed), Math.min(totals[cell], end - passed)];
    if (from < to) slices.push({ cell, from, to });
    passed += totals[cell];
  }
  return slices.sort((one, other) => one.cell - other.cell);
}
