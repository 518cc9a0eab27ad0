import { hasChance, partsOf, rolesIn, type Term, termOf } from '../terms.ts';
import { mayFault, varies } from './traits.ts';

/** How far a fighter is from being out, where `out_when` is a threshold, such as `self.wounds >= self.body`. */
export function healthOf(outWhen: Term): Term | undefined {
  const { op, args, site } = outWhen;
  if (op === 'or') {
    // Tracks need not share a unit, so the first threshold stands for them all.
    return healthOf(args[0]) ?? healthOf(args[1]);
  }
  const isThreshold = ['<', '<=', '>', '>='].includes(op) && varies(outWhen) && rolesIn(args).join() === 'self';
  const readsRound = partsOf(args).some((part) => part.op === 'round_number');
  if (!isThreshold || readsRound || hasChance(outWhen) || mayFault(outWhen)) return undefined;
  const margin = termOf({ op: '-' }, op.startsWith('<') ? args : args.toReversed(), site);
  return op.endsWith('=') ? margin : termOf({ op: '+' }, [margin, termOf({ op: 'literal', value: 1 }, [], site)], site);
}
