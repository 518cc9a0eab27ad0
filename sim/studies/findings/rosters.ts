import { isMirror } from '../labels.ts';
import type { Finding } from '../result.ts';
import { type Claim, opposedClaims, sharedClaims } from './claims.ts';
import { bestOf, differs, EVEN, type Evidence } from './evidence.ts';
import type { Standings } from './standings.ts';
import { cellName, rate, shareOf } from './wording.ts';

const KINDS = ['dominant', 'ranking', 'cycle', 'equilibrium', 'mix', 'dominated'];

const MOST_CLAIMS = 5;
/** Across several contests, a further claim of one kind is told only if it is of one of these. */
const TOLD_TWICE = ['dominant', 'mix'];

/** What the contests show. Where there are several, the claims that hold in most of them are told. */
export function rosterFindings({ exact }: Evidence, contests: readonly Standings[]): Finding[] {
  const byGist = new Map<string, { claim: Claim; settings: string[] }>();
  for (const { setting, sides } of contests) {
    for (const claim of sides.length === 1 ? sharedClaims(sides[0], exact) : opposedClaims(sides, exact)) {
      if (!claim) continue;
      if (!byGist.has(claim.gist)) byGist.set(claim.gist, { claim, settings: [] });
      byGist.get(claim.gist)?.settings.push(setting);
    }
  }
  const widestFirst = [...byGist.values()].sort((one, other) => other.settings.length - one.settings.length);
  const told = KINDS.flatMap((kind) =>
    widestFirst
      .filter(({ claim }) => claim.kind === kind)
      .slice(0, contests.length === 1 || TOLD_TWICE.includes(kind) ? 2 : 1),
  );
  return told.slice(0, MOST_CLAIMS).map(({ claim: { kind, gist, figures = '' }, settings }) => {
    if (contests.length === 1) return { kind, text: `${opening(gist)}${figures}.` };
    if (settings.length === 1) return { kind, text: `With ${settings[0]}, ${gist}${figures}.` };
    const example = settings.length < contests.length ? `, such as ${settings[0]}` : '';
    return { kind, text: `In ${shareOf(settings.length, contests.length, 'setting')}${example}, ${gist}.` };
  });
}

/** A name keeps its own case at the start of a sentence. */
function opening(gist: string): string {
  return gist.replace(
    /^(?:there is a |the equilibrium |at equilibrium |for )/,
    (words) => words[0].toUpperCase() + words.slice(1),
  );
}

/** A mirror match that is not even shows that the rules favor a side. */
export function seatFindings(evidence: Evidence): Finding[] {
  const { cells, scores, scenario } = evidence;
  const uneven = [...cells.keys()].filter((at) => differs(scores[at], EVEN) && isMirror(cells[at]));
  if (uneven.length === 0) return [];
  const worst = uneven[bestOf(uneven, (at) => Math.abs(scores[at].value - 0.5))];
  const { win, loss } = cells[worst];
  const [side, listed] = win.value > loss.value ? ['a', 'first'] : ['b', 'last'];
  const ranking = scenario.roundRobin ? `, so the ranking flatters those listed ${listed}` : '';
  const odds = side === 'a' ? `${rate(win)} to ${rate(loss)}` : `${rate(loss)} to ${rate(win)}`;
  const text = `The rules favor side ${side}, which wins ${odds} against its own double in ${cellName(evidence, worst)}${ranking}.`;
  return [{ kind: 'seat', text }];
}
