import { type Dice, type Distribution, dice, type Fixed, fixed, tabled } from '../../authoring.ts';
import type { Rules } from './rules.ts';

export const FUMBLE = 0;
export const FAILURE = 1;
export const SUCCESS = 2;
export const SPECIAL = 3;
export const CRITICAL = 4;

export interface Check {
  readonly label: string;
  readonly dice: Distribution;
  readonly target: number;
  readonly skill: number;
  readonly modifier: number;
  readonly specialFrom: number;
  readonly fumbleTo: number;
  readonly criticals: boolean;
}

export function checkOf({ checks }: Rules, label: string, skill: number, modifier = 0): Fixed<Check> {
  const natural = skill >= checks.trained_from ? checks.trained : checks.untrained;
  return fixed({
    label,
    dice: dice(checks.dice),
    target: checks.target,
    skill,
    modifier,
    specialFrom: natural.special_from,
    fumbleTo: checks.fumbles ? natural.fumble_to : -Infinity,
    criticals: checks.criticals && label === 'attack',
  });
}

/** Rolls a check, and grades it from `FUMBLE` to `CRITICAL`. */
export const rollCheck = tabled((dice: Dice, check: Fixed<Check>): number => {
  const natural = dice.roll(check.label, check.dice);
  if (natural >= check.specialFrom) {
    const critical = check.criticals && confirm(dice, check, natural, 'a critical');
    dice.tell?.(`A natural ${natural}: a ${critical ? 'critical' : 'special'} ${check.label}.`);
    return critical ? CRITICAL : SPECIAL;
  }
  if (natural <= check.fumbleTo && !confirm(dice, check, natural, 'no fumble')) {
    dice.tell?.(`A natural ${natural}: the ${check.label} is fumbled.`);
    return FUMBLE;
  }
  const total = natural + check.skill + check.modifier;
  const succeeds = total >= check.target;
  dice.tell?.(`The ${check.label} is ${total} against ${check.target}, and ${succeeds ? 'succeeds' : 'fails'}.`);
  return succeeds ? SUCCESS : FAILURE;
});

/** A second roll at the bare skill. Two highest rolls always pass, and two lowest always fail. */
function confirm(dice: Dice, check: Check, first: number, atStake: string): boolean {
  const second = dice.roll('confirm', check.dice);
  if (second === first && (first === check.dice.max || first === check.dice.min)) return first === check.dice.max;
  dice.tell?.(`The second roll is ${second + check.skill}, and needs ${check.target} for ${atStake}.`);
  return second + check.skill >= check.target;
}
