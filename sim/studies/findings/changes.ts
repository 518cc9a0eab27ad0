import { changeOf } from '../../stats/estimates.ts';

import type { Finding } from '../result.ts';
import { bestOf, differs, type Evidence, ZERO } from './evidence.ts';
import { cellName, cellsName, gap, sideName } from './wording.ts';

/** The largest gain and drop against the baseline, and which changes are noise. */
export function changeFindings(evidence: Evidence): Finding[] {
  const { cells, tallies, risk, exact } = evidence;
  const changes = cells.flatMap(({ baseline_cell, noise }, cell) => {
    if (baseline_cell === undefined) return [];
    const { value, low, high } = changeOf(tallies[cell], tallies[baseline_cell - 1], risk);
    return { cell, noise, value, low, high };
  });
  if (changes.length === 0) return [];
  const real = changes.filter((change) => differs(change, ZERO));
  const findings: Finding[] = [];

  const extremes = [1, -1].flatMap((sign) => {
    const alike = real.filter(({ value }) => value * sign > 0);
    if (alike.length === 0) return [];
    const { value, cell } = alike[bestOf(alike, (change) => change.value * sign)];
    const size = `${alike.length > 1 ? 'up to ' : ''}${gap(value)}`;
    return `${sign > 0 ? 'gains' : 'loses'} ${size} in ${cellName(evidence, cell)}`;
  });
  if (extremes.length > 0) {
    findings.push({
      kind: 'change',
      text: `Against the baseline, ${sideName(cells, 'a')} ${extremes.join(', and ')}.`,
    });
  }

  // Among many changes, one in twenty looks real by luck. If none is beyond doubt, they are all called noise.
  const noise = real.length === 0 ? changes : changes.filter((change) => change.noise);
  if (noise.length === 0) return findings;
  const which =
    noise.length > 1 && noise.length === changes.length
      ? 'every cell'
      : cellsName(
          evidence,
          noise.map(({ cell }) => cell),
          undefined,
          changes.length,
        );
  const reach = noise.reduce((most, { low, high }) => Math.max(most, high, -low), 0);
  const verdict = noise.every((change) => change.noise) ? 'is noise' : 'may be noise';
  const text = exact
    ? `The win rate is the same as the baseline's in ${which}.`
    : `The change from the baseline ${verdict} in ${which}: any real one is under ${gap(Math.ceil(reach * 1000) / 1000)}.`;
  return [...findings, { kind: 'noise', text }];
}
