import {
  assumed,
  derived,
  entryOf,
  type FieldProblem,
  group,
  listOf,
  oneOf,
  onlyWith,
  type ValueOf,
  whole,
} from '../../authoring.ts';
import { targetField } from '../targeting.ts';
import type { Rules } from './rules.ts';

interface Body {
  readonly strength: number;
  readonly dexterity: number;
}

export const sheet = group(
  {
    strength: assumed(whole(6, 'Added to melee damage', { min: 1 })),
    dexterity: assumed(whole(6, 'Added to melee attacks and to defense', { min: 0 })),
    perception: assumed(whole(6, 'Added to ranged attacks and spells', { min: 0 })),
    agility: derived(whole(0, 'Added to initiative', { min: 0 }), 'Dexterity', (body: Body) => body.dexterity),
    hp: derived(
      whole(1, 'Hit points; a fighter is out at 0', { min: 1 }),
      'Strength + Dexterity',
      (body: Body) => body.strength + body.dexterity,
    ),
    weapon: entryOf('weapons', 'sword', 'The weapon in the main hand, or a spell'),
    off_hand: entryOf('weapons', 'none', 'A second melee weapon, for a second blow each turn'),
    armor: entryOf('armor', 'none', 'The armor worn'),
    feats: listOf(entryOf('feats', 'none', 'A feat'), [], 'The feats learned'),
    skill_ranks: whole(0, 'Ranks in all skills, which cost experience and do nothing in a fight', { min: 0 }),
    full_defense: oneOf(
      ['never', 'hurt', 'with_allies', 'always'],
      'When to give up attacking for a better defense: never, at `hurt_at` hit points, while an ally stands, or always',
    ),
    hurt_at: onlyWith(
      derived(
        whole(0, 'The hit points at or below which to defend', { min: 0 }),
        'half of the hit points, rounded down',
        ({ hp }: { hp: number }) => Math.floor(hp / 2),
      ),
      'full_defense: hurt',
      (fighter: { full_defense: string }) => fighter.full_defense === 'hurt',
    ),
    target: targetField,
  },
  'A fighter of the d6 system',
);

export type Sheet = ValueOf<typeof sheet>;

export function checkSheet({ weapon, off_hand, feats }: Sheet, rules: Rules): FieldProblem[] {
  const problems: FieldProblem[] = [];
  if (off_hand !== 'none') {
    const single = [weapon, off_hand].find((name) => name !== 'none' && rules.weapons[name].kind !== 'melee');
    if (weapon === 'none') {
      problems.push({ path: ['off_hand'], message: `The main hand is empty. Make "${off_hand}" the weapon.` });
    } else if (single !== undefined) {
      const message = `Only melee weapons can be paired, and "${single}" is not one. Set off_hand to none.`;
      problems.push({ path: ['off_hand'], message });
    }
  }
  feats.forEach((feat, position) => {
    if (feats.indexOf(feat) === position) return;
    problems.push({ path: ['feats', position], message: `"${feat}" is listed twice. A feat can be learned once.` });
  });
  return problems;
}

export function featsOf({ feats }: Sheet): string[] {
  return feats.filter((name) => name !== 'none');
}

/** The experience spent on attributes, skills and feats. Gear is free. */
export function experienceOf(sheet: Sheet, { experience }: Rules): number {
  const scores = [sheet.strength, sheet.dexterity, sheet.perception, sheet.agility];
  const raises = scores.reduce((sum, score) => sum + Math.max(0, sumBelow(score) - sumBelow(experience.free_score)), 0);
  return (
    raises * experience.attribute +
    sheet.skill_ranks * experience.skill_rank +
    sumBelow(featsOf(sheet).length) * experience.feat
  );
}

/** 0 + 1 + ... + (count - 1), since each step costs as many units as there were steps before it. */
function sumBelow(count: number): number {
  return (count * (count - 1)) / 2;
}
