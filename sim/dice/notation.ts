import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** Like dice rolled together, such as `4d6kh3`. */
export interface Handful {
  readonly sign: 1 | -1;
  readonly count: number;
  /** `F` is a Fate die: -1, 0 or +1. */
  readonly sides: number | 'F';
  readonly explodes: boolean;
  readonly keep: { readonly which: 'highest' | 'lowest'; readonly count: number } | undefined;
}

export interface Notation {
  readonly handfuls: readonly Handful[];
  readonly bonus: number;
}

const TERM = /\s*([+-]?)\s*(?:(\d*)d(\d+|%|f)(!?)(?:k([hl])(\d*))?|(\d+))\s*/y;

export function parseNotation(typed: string): Notation {
  const text = typed.toLowerCase().replace(/[−–]/g, '-');
  const refuse = (cause: string): never => {
    throw new InputError(`"${typed}" ${cause}`);
  };
  const handfuls: Handful[] = [];
  let bonus = 0;
  let at = 0;
  do {
    TERM.lastIndex = at;
    const term = TERM.exec(text);
    if (term === null || (at > 0 && term[1] === '')) {
      return refuse('is not dice. Write dice like d20, 2d6+3, d%, 4dF, 4d6kh3, 2d20kl1 or d6!.');
    }
    at = TERM.lastIndex;
    const [, mark, count, sides, explodes, which, kept, number] = term;
    const sign = mark === '-' ? -1 : 1;
    if (number !== undefined) {
      bonus += sign * Number(number);
      continue;
    }
    handfuls.push({
      sign,
      count: Number(count || 1),
      sides: sides === 'f' ? 'F' : sides === '%' ? 100 : Number(sides),
      explodes: explodes === '!',
      keep: which ? { which: which === 'h' ? 'highest' : 'lowest', count: Number(kept || 1) } : undefined,
    });
  } while (at < text.length);

  if (Math.abs(bonus) > LIMITS.number) refuse(`adds more than the limit of ${LIMITS.number.toLocaleString('en-US')}.`);
  if (handfuls.reduce((sum, { count }) => sum + Math.max(1, count), 0) > LIMITS.diceInARoll) {
    refuse(`rolls more than the limit of ${LIMITS.diceInARoll.toLocaleString('en-US')} dice.`);
  }
  for (const handful of handfuls) {
    const fault = faultOf(handful);
    if (fault !== undefined) refuse(fault);
  }
  return { handfuls: handfuls.filter(({ count }) => count > 0), bonus };
}

function faultOf({ count, sides, explodes, keep }: Handful): string | undefined {
  if (sides === 0) return 'has a die with no sides.';
  if (sides !== 'F' && sides > LIMITS.dieSides) {
    return `has a die with more than the limit of ${LIMITS.dieSides.toLocaleString('en-US')} sides.`;
  }
  if (explodes && sides === 1) return 'would explode forever, since a d1 always shows its highest face.';
  if (explodes && sides === 'F') return 'has a Fate die that explodes; only numbered dice can.';
  if (keep !== undefined && (keep.count < 1 || keep.count > count)) {
    return `keeps ${keep.count} of ${count} dice. Keep from 1 to as many as are rolled.`;
  }
  return undefined;
}

export function formatNotation({ handfuls, bonus }: Notation): string {
  const terms = handfuls.map(
    ({ sign, count, sides, explodes, keep }) =>
      `${sign < 0 ? '-' : '+'}${count}d${sides}${explodes ? '!' : ''}${keep ? `k${keep.which[0]}${keep.count}` : ''}`,
  );
  if (bonus !== 0 || terms.length === 0) terms.push(bonus < 0 ? `${bonus}` : `+${bonus}`);
  return terms.join('').replace(/^\+/, '');
}
