import { decimalsOf } from '../../sim/text/numbers.ts';
import type { PlacedKnob } from '../engine/outline.ts';

export interface Row {
  readonly knob: PlacedKnob;
  readonly label: string;
  /** Shown while its group is folded. */
  readonly isFeatured: boolean;
}

export interface Group {
  readonly id: string;
  readonly title: string;
  readonly rows: Row[];
}

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** So few knobs are all shown. */
const FEW = 24;
/** A field with bounds this few steps apart slides between them. */
const FEW_STEPS = 30;

function words(keys: readonly string[]): string {
  return keys.join(' › ').replaceAll('_', ' ');
}

function homeOf({ keys, tuned }: PlacedKnob): { id: string; title: string; label: string } {
  const [section, name, ...rest] = keys;
  if (tuned) return { id: 'tuned', title: 'To tune', label: words(keys.slice(1).slice(-2)) };
  if (section === 'fighters') return { id: `fighters.${name}`, title: name, label: words(rest) };
  if (rest.length === 0) return { id: 'rules', title: 'Rules', label: words([name]) };
  return { id: `rules.${name}`, title: `Rules › ${words([name])}`, label: words(rest) };
}

/** What is tuned, each fighter, then each table of the rules. A knob that an axis sets in every cell is left out. */
export function groupsOf(knobs: readonly PlacedKnob[]): Group[] {
  const groups = new Map<string, Group>();
  const rank = ({ tuned, keys }: PlacedKnob): number => (tuned ? 0 : keys[0] === 'fighters' ? 1 : 2);
  for (const knob of knobs.filter(({ used }) => used).sort((one, other) => rank(one) - rank(other))) {
    const { id, title, label } = homeOf(knob);
    if (!groups.has(id)) groups.set(id, { id, title, rows: [] });
    const isMultiplier = knob.keys[0] === 'rules' && knob.keys.length > 3 && knob.kind === 'decimal';
    const isFeatured = knobs.length <= FEW || isMultiplier || Boolean(knob.place ?? knob.tuned);
    groups.get(id)?.rows.push({ knob, label, isFeatured });
  }
  return [...groups.values()];
}

/** A field's own bounds are far too wide to slide over, so a slider covers the values around `middle`. */
export function rangeOf(knob: PlacedKnob, middle: number): Range {
  const { min = -Infinity, max = Infinity, step: coarse = 1, tuned } = knob;
  const fine = knob.kind === 'whole' ? 1 : Math.abs(middle) <= 2 ? 0.01 : 0.1;
  const step = Math.min(coarse, fine, 10 ** -Math.min(6, decimalsOf(middle)));
  const snap = (value: number): number => Number((Math.round(value / step) * step).toFixed(6));
  if (tuned && tuned[0] <= middle && middle <= tuned[1]) return { min: snap(tuned[0]), max: snap(tuned[1]), step };
  if ((max - min) / coarse <= FEW_STEPS) return { min, max, step };
  const reach = Math.max(Math.abs(middle), 5 * coarse, knob.kind === 'whole' ? 5 : 0.5);
  const low = middle > 0 ? Math.max(0, middle - reach) : middle - reach;
  return { min: Math.max(min, snap(low)), max: Math.min(max, snap(middle + reach)), step };
}
