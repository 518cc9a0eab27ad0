import type { Handful, Notation } from './notation.ts';

/** Chances of the whole numbers from `lowest` up, with no gaps. */
export interface Spread {
  readonly lowest: number;
  readonly chances: Float64Array;
}

/** An exploding die is followed until the rest of its tail is too small for a double to add to 1. */
const NEGLIGIBLE_TAIL = 1e-17;

export function spreadOf({ handfuls, bonus }: Notation): Spread {
  return handfuls.map(spreadOfHandful).reduce(add, { lowest: bonus, chances: Float64Array.of(1) });
}

/** Roughly how many multiplications `spreadOf` takes, so that a monstrous roll is refused before it is worked out. */
export function workOf({ handfuls }: Notation): number {
  let work = 0;
  let width = 1;
  for (const handful of handfuls) {
    const faces = spreadOfDie(handful).chances.length;
    const own = (handful.keep?.count ?? handful.count) * faces;
    work += handful.keep ? (faces * own * handful.count * handful.count) / 4 : ((handful.count - 1) * own * faces) / 2;
    work += width * own;
    width += own;
  }
  return work;
}

function spreadOfDie({ sides, explodes }: Handful): Spread {
  if (sides === 'F') return { lowest: -1, chances: new Float64Array(3).fill(1 / 3) };
  if (!explodes) return { lowest: 1, chances: new Float64Array(sides).fill(1 / sides) };
  const chances: number[] = [];
  for (let reach = 1; reach > NEGLIGIBLE_TAIL; reach /= sides) {
    for (let face = 1; face <= sides; face++) chances.push(face < sides ? reach / sides : 0);
  }
  return { lowest: 1, chances: Float64Array.from(chances) };
}

function spreadOfHandful(handful: Handful): Spread {
  const { sign, count, keep } = handful;
  const die = spreadOfDie(handful);
  let total = die;
  if (keep?.which === 'highest') total = keepHighest(die, count, keep.count);
  else if (keep?.which === 'lowest') total = negate(keepHighest(negate(die), count, keep.count));
  else for (let rolled = 1; rolled < count; rolled++) total = add(total, die);
  return sign < 0 ? negate(total) : total;
}

function add(left: Spread, right: Spread): Spread {
  const chances = new Float64Array(left.chances.length + right.chances.length - 1);
  for (let i = 0; i < left.chances.length; i++) {
    for (let j = 0; j < right.chances.length; j++) chances[i + j] += left.chances[i] * right.chances[j];
  }
  return { lowest: left.lowest + right.lowest, chances };
}

function negate({ lowest, chances }: Spread): Spread {
  return { lowest: 1 - lowest - chances.length, chances: chances.toReversed() };
}

/** Goes down the faces, choosing how many of the dice not yet placed show each. The first `kept` placed count. */
function keepHighest(die: Spread, count: number, kept: number): Spread {
  const width = kept * (die.chances.length - 1) + 1;
  const byPlaced = Array.from({ length: count + 1 }, () => new Float64Array(width));
  byPlaced[0][0] = 1;
  for (let face = die.chances.length - 1; face >= 0; face--) {
    for (let placed = count - 1; placed >= 0; placed--) {
      let ways = 1;
      for (let showing = 1; placed + showing <= count; showing++) {
        ways *= (die.chances[face] * (count - placed - showing + 1)) / showing;
        const gain = face * Math.max(0, Math.min(showing, kept - placed));
        const [from, to] = [byPlaced[placed], byPlaced[placed + showing]];
        for (let sum = 0; sum + gain < width; sum++) to[sum + gain] += from[sum] * ways;
      }
    }
  }
  return { lowest: kept * die.lowest, chances: byPlaced[count] };
}
