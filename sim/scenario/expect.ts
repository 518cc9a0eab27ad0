import { readRanged } from '../schema/scalars.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { Names } from '../text/names.ts';
import { readRate } from './rates.ts';
import { type Expectation, MEASURES, type Measure } from './scenario.ts';
import { cellsWhere, type Space } from './selection.ts';

const KEYS = new Names(['measure', 'between', 'at_least', 'at_most', 'where']);
const EXAMPLE = '{ measure: win, between: [45%, 55%] }';

export function readExpectations(expect: Given | undefined, space: Space): Expectation[] {
  if (expect === undefined || expect.isEmpty) return [];
  const { mistakes } = space.paths;
  return expect.items().flatMap((item) => {
    const before = mistakes.met;
    const parts = mistakes.keyed(item, KEYS, EXAMPLE);
    const keysAreRight = mistakes.met === before;
    const cells = cellsWhere(parts.get('where'), space);
    const typed = parts.get('measure');
    if (typed === undefined && keysAreRight) mistakes.at(item, `An expectation needs a "measure", as in ${EXAMPLE}.`);
    const measure = typed && (mistakes.name(typed, new Names(MEASURES), 'No measure') as Measure | undefined);
    if (measure === undefined || !keysAreRight) return [];
    return [{ measure, ...readBounds(item, parts, measure, mistakes), cells, place: item.place }];
  });
}

function readBounds(
  item: Given,
  parts: ReadonlyMap<string, Given>,
  measure: Measure,
  mistakes: Mistakes,
): Pick<Expectation, 'atLeast' | 'atMost'> | undefined {
  const between = parts.get('between');
  let [low, high] = [parts.get('at_least'), parts.get('at_most')];
  if (between !== undefined) {
    if (low ?? high) return mistakes.atKey(between, 'Give "between", or "at_least" and "at_most", but not both.');
    if (between.items().length !== 2) return mistakes.at(between, 'This must be two bounds, such as [45%, 55%].');
    [low, high] = between.items();
  }
  if (!low && !high) return mistakes.at(item, 'An expectation needs "between", "at_least" or "at_most".');
  // Alone, `at_most: 1` could never fail, so it was likely meant as 1%.
  const read = (bound: Given, doubtfulFrom?: number): number | undefined =>
    measure === 'rounds' ? readRanged('decimal', { min: 0 }, bound, mistakes) : readRate(bound, mistakes, doubtfulFrom);
  const atLeast = low && read(low);
  const atMost = high && read(high, atLeast ? undefined : 1);
  if (atLeast !== undefined && atMost !== undefined && atLeast > atMost) {
    return mistakes.at(low as Given, 'The lower bound is above the upper one, so nothing could pass. Swap them.');
  }
  return { ...(atLeast !== undefined && { atLeast }), ...(atMost !== undefined && { atMost }) };
}
