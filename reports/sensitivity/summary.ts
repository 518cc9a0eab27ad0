import { pathLabel } from '../../sim/studies/labels.ts';
import type { SensitivityResult, Step } from '../../sim/studies/sensitivity/result.ts';
import { count, isNoise, rateText } from '../format.ts';
import type { Block } from '../text/blocks.ts';
import { costScale, perCostHeading, sensitivityFacts, sensitivityHeadline, stepsTable, viewNote } from './tables.ts';

const MOST_ROWS = 30;
const MOST_NAMED = 12;
const MOST_EXPLAINED = 2;
/** A win rate this near 0 or 1 has little room to move. */
const LOPSIDED = 0.02;

export function sensitivitySummary(result: SensitivityResult): Block[] {
  const { title, steps, cells, cost_unit } = result;
  const real = steps.filter(({ effect }) => effect === 'real');
  const shown = real.slice(0, MOST_ROWS);
  const scale = costScale(steps);
  const sentences = [
    cells.length === 1 && `As it stands, side a wins ${rateText(cells[0].win)}.`,
    real.length > 0 && viewNote(result),
    shown.some(({ cost }) => cost) &&
      `Cost is in ${cost_unit}, and "${perCostHeading(scale)}" is what the buyer gains for that much.`,
    real.length > MOST_ROWS && `These are the first ${MOST_ROWS}; result.json has all ${count(real.length)}.`,
  ];
  const text = sentences.filter(Boolean).join(' ');
  return [
    { heading: title, text: sensitivityFacts(result) },
    ...(text ? [{ text, table: shown.length > 0 ? stepsTable(shown, result) : undefined }] : []),
    { text: sensitivityHeadline(result), items: notesOf(result) },
  ];
}

function notesOf({ steps, skipped, cells, method }: SensitivityResult): string[] {
  const [noise, none] = ['noise', 'none'].map((kind) => steps.filter(({ effect }) => effect === kind));
  const mixed = steps.filter(({ effect, change }) => effect === 'real' && isNoise(change));
  const reach = (some: readonly Step[]): string =>
    (100 * some.reduce((most, { change }) => Math.max(most, change.high, -change.low), 0)).toFixed(2);
  const isLopsided = cells.every(({ win }) => Math.min(win.value, 1 - win.value) < LOPSIDED);
  return [
    mixed.length > 0 && `Helps in some cells and hurts in others, by as much: ${namesOf(mixed)}.`,
    noise.length > 0 && `Cannot be told from noise, and within ${reach(noise)} points of 0: ${namesOf(noise)}.`,
    none.length > 0 && `${method === 'exact' ? 'No effect' : 'Changed the winner of no duel'}: ${namesOf(none)}.`,
    ...(skipped.length > MOST_EXPLAINED
      ? [`Could not be stepped up or down, for reasons that result.json gives: ${namesOf(skipped)}.`]
      : skipped.map(({ path, reason }) => `${pathLabel(path)} could not be stepped. ${reason}`)),
    isLopsided &&
      'One side nearly always wins or never does, which leaves a step little to change. Try a more even fight.',
  ].filter((note) => note !== false);
}

function namesOf(steps: readonly { readonly path: string }[]): string {
  const names = steps.slice(0, MOST_NAMED).map(({ path }) => pathLabel(path));
  return names.join(', ') + (steps.length > MOST_NAMED ? `, and ${count(steps.length - MOST_NAMED)} more` : '');
}
