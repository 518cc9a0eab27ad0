import { count, isMirror, pathLabel } from '../labels.ts';
import type { Finding } from '../result.ts';
import { type Dial, dialsOf, fieldOf, isAmount, linesOf, optionsOf, ownerOf } from './axes.ts';
import { clearBestIn, dominantOf, dominationsIn, howMuchBetter } from './dominance.ts';
import { bestOf, differs, EVEN, type Evidence, isAbove, turned } from './evidence.ts';
import { meansOf } from './payoffs.ts';
import { cellName, gap, listed, rate, settingOf, shareOf, sideName } from './wording.ts';

/** Odds that are surely this near to level are called even. */
const NEAR_EVEN = 0.02;
const MOST_CHOICES = 2;

/** Who wins, in a run that has no contest to tell of. */
export function oddsFindings(evidence: Evidence): Finding[] {
  if (evidence.cells.length === 1) return verdictOf(evidence);
  const dials = dialsOf(evidence);
  const choices = dials.filter((dial) => !isAmount(evidence, dial)).flatMap((dial) => choiceOf(evidence, dial));
  const [longest] = dials
    .filter(({ isNumeric }) => isNumeric)
    .sort((one, other) => other.values.length - one.values.length);
  return [...rangeOf(evidence), ...choices.slice(0, MOST_CHOICES), ...(longest ? crossingOf(evidence, longest) : [])];
}

function verdictOf({ cells, scores: [score] }: Evidence): Finding[] {
  const [{ win, loss, rounds }] = cells;
  if (rounds === null || isMirror(cells[0])) return [];
  const [nameA, nameB] = [sideName(cells, 'a'), sideName(cells, 'b')];
  if (differs(score, EVEN)) {
    const [winner, loser, won, lost] = score.value > 0.5 ? [nameA, nameB, win, loss] : [nameB, nameA, loss, win];
    return [{ kind: 'odds', text: `${winner} has the edge on ${loser}, and wins ${rate(won)} to ${rate(lost)}.` }];
  }
  const reach = Math.max(score.high - 0.5, 0.5 - score.low);
  if (reach > NEAR_EVEN) return [];
  const within = reach > 1e-9 ? `, to within ${gap(Math.ceil(reach * 1000) / 1000)}` : '';
  return [{ kind: 'odds', text: `${nameA} and ${nameB} are evenly matched${within}.` }];
}

function rangeOf(evidence: Evidence): Finding[] {
  const { cells, scores } = evidence;
  const [least, most] = [-1, 1].map((sign) => bestOf(cells, ({ win }) => sign * win.value));
  if (!isAbove(scores[most], scores[least]) || cells.some(({ change }) => change)) return [];
  const end = (at: number): string => `${rate(cells[at].win)} in ${cellName(evidence, at)}`;
  return [{ kind: 'odds', text: `The win rate of ${sideName(cells, 'a')} runs from ${end(least)} to ${end(most)}.` }];
}

/** What suits one side best, when the other has no say. A choice of rules is seen from side a. */
function choiceOf(evidence: Evidence, dial: Dial): Finding[] {
  const side = ownerOf(evidence, dial) ?? (evidence.varies.a || dial.isNumeric ? undefined : 'a');
  if (side === undefined) return [];
  const { cells, scores, exact } = evidence;
  const lines = linesOf(evidence, dial);
  const payoffs = dial.values.map((_, at) =>
    lines.map((line) => (side === 'a' ? scores[line[at]] : turned(scores[line[at]]))),
  );
  const means = meansOf(payoffs, false);
  const order = [...means.keys()].sort((one, other) => means[other].value - means[one].value);
  const dominations = dominationsIn(payoffs, order, exact);
  const dominant = dominantOf(dominations, order.length);
  const [who, field, options] = [sideName(cells, side), fieldOf(dial), optionsOf([dial]).map(({ label }) => label)];
  const always = lines.length > 1 ? ' in every setting' : '';
  if (dominant !== undefined) {
    const text = `For ${who}, ${options[dominant]} ${howMuchBetter(dominations, exact)} than any other ${field}${always}.`;
    return [{ kind: 'choice', text }];
  }

  const bests = new Map<number | undefined, number>();
  for (const [at, [cell]] of lines.entries()) {
    const best = clearBestIn(payoffs, at);
    if (best !== undefined && !bests.has(best)) bests.set(best, cell);
  }
  if (bests.size > 1) {
    const cases = [...bests]
      .slice(0, 3)
      .map(([best, cell]) => `${options[best as number]} with ${settingOf(evidence, cell, [dial.name])}`);
    return [{ kind: 'choice', text: `The best ${field} for ${who} depends on the setting: ${cases.join('; ')}.` }];
  }
  if (dominations.length === 0) return [];
  const [worst] = dominations;
  const why = `${options[worst.by]} ${howMuchBetter([worst], exact)}${always}`;
  return [{ kind: 'choice', text: `For ${who}, ${options[worst.option]} never pays: ${why}.` }];
}

/** Where along a number the lead passes from one side to the other, in each setting where it does so once. */
function crossingOf(evidence: Evidence, dial: Dial): Finding[] {
  const { scores } = evidence;
  const rising = [...dial.values.keys()].sort((one, other) => Number(dial.values[one]) - Number(dial.values[other]));
  const lines = linesOf(evidence, dial);
  const crossings = lines.flatMap((line) => {
    const clear = rising.filter((at) => differs(scores[line[at]], EVEN));
    const leads = clear.map((at) => scores[line[at]].value > 0.5);
    const turn = leads.indexOf(!leads[0]);
    if (turn < 0 || leads.includes(leads[0], turn)) return [];
    return { cell: line[0], span: `from ${dial.labels[clear[turn - 1]]} to ${dial.labels[clear[turn]]}` };
  });
  if (crossings.length === 0) return [];
  const opening = `The lead changes hands as ${pathLabel(dial.name)} goes`;
  if (lines.length === 1) return [{ kind: 'crossing', text: `${opening} ${crossings[0].span}.` }];
  if (crossings.length > 1 && crossings.every(({ span }) => span === crossings[0].span)) {
    const where = shareOf(crossings.length, lines.length, 'setting');
    return [{ kind: 'crossing', text: `${opening} ${crossings[0].span}, in ${where}.` }];
  }
  const shown = crossings.length > 3 ? [crossings[0], crossings[crossings.length - 1]] : crossings;
  const cases = shown.map(({ cell, span }) => `${span} (${settingOf(evidence, cell, [dial.name])})`);
  const others = crossings.length > 3 ? `, and likewise in ${count(crossings.length - 2)} more settings` : '';
  return [{ kind: 'crossing', text: `${opening} ${listed(cases)}${others}.` }];
}
