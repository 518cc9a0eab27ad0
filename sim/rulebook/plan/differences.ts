import { type Step, type Term, termOf } from '../terms.ts';

/** Rewrites `foe.hp = foe.hp - damage` as `foe.hp -= damage`, which needs one table and not one for each value of `hp`. */
export function asDifference(step: Step): Step {
  if (step.kind !== 'change' || step.operator !== '=') return step;
  const difference = differenceIn(
    step.value,
    (term) => term.op === 'track' && term.role === step.role && term.index === step.track,
  );
  return difference ? { ...step, operator: `${difference.sign}=`, value: difference.amount } : step;
}

/** Reads a chain of sums that starts with the track. */
function differenceIn(term: Term, isTrack: (term: Term) => boolean): { sign: '+' | '-'; amount: Term } | undefined {
  if (term.op !== '+' && term.op !== '-') return undefined;
  const [left, right] = term.args;
  if (isTrack(left)) return { sign: term.op, amount: right };
  const earlier = differenceIn(left, isTrack);
  if (earlier === undefined) return undefined;
  const op = term.op === earlier.sign ? '+' : '-';
  return { sign: earlier.sign, amount: termOf({ op }, [earlier.amount, right], term.site) };
}
