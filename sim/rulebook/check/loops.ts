import { LIMITS } from '../../limits.ts';
import { withCommas } from '../../text/numbers.ts';
import type { Site, Step, Term } from '../terms.ts';

type Part = Pick<Step, 'value' | 'blocks'> | Term;

/**
 * Shares one allowance of passes among loops that stand inside each other, so that no nest of them can hang a run.
 * A fixed count takes what it needs. One that varies takes an even share, and faults in the duel that goes past it.
 */
export function limitLoops(
  parts: readonly Part[],
  complain: (site: Site, message: string) => void,
  allowance: number = LIMITS.nestedLoopCount,
): void {
  for (const part of parts) {
    const [first, ...rest] = childrenOf(part);
    const passes = passesIn(part);
    if (passes === undefined) {
      limitLoops(childrenOf(part), complain, allowance);
      continue;
    }
    const [count] = passes.args;
    const fixed = count.op === 'literal' ? Number(count.value) : undefined;
    const share = fixed === undefined ? allowance ** (1 / (1 + heightOf(rest))) : allowance;
    passes.most = Math.min(LIMITS.loopCount, Math.floor(share + 1e-9));
    if (fixed !== undefined && fixed > passes.most) complain(count.site, tooManyPasses(fixed, passes.most));
    limitLoops([first], complain, allowance);
    limitLoops(rest, complain, allowance / Math.max(1, Math.min(fixed ?? Infinity, passes.most)));
  }
}

export function tooManyPasses(count: number, most: number): string {
  const why =
    most < LIMITS.loopCount
      ? `, since loops inside each other share a limit of ${withCommas(LIMITS.nestedLoopCount)} passes`
      : '';
  return `A count of ${withCommas(count)} is past the limit of ${withCommas(most)}${why}.`;
}

function childrenOf(part: Part): readonly Part[] {
  return 'blocks' in part ? [part.value, ...part.blocks.flat()] : part.args;
}

function passesIn(part: Part): (Term & { op: 'passes' }) | undefined {
  const first = 'blocks' in part ? part.value : part.args[0];
  return first?.op === 'passes' ? first : undefined;
}

/** How many loops deep the deepest of these goes. */
function heightOf(parts: readonly Part[]): number {
  return parts.reduce((most, part) => Math.max(most, heightOf(childrenOf(part)) + (passesIn(part) ? 1 : 0)), 0);
}
