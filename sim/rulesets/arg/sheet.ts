import {
  assumed,
  entryOf,
  type FieldProblem,
  flag,
  group,
  oneOf,
  onlyWith,
  type ValueOf,
  whole,
} from '../../authoring.ts';
import { targetField } from '../targeting.ts';
import type { Weapon } from './gear.ts';
import { modifier, percent, type Rules } from './rules.ts';

const STANCES = ['neutral', 'aggressive', 'defensive'] as const;

/** The choices that decide whether other fields are read. */
type Choices = Readonly<
  Record<'stance_when_hurt' | 'stance_when_foe_hurt' | 'extra_attack' | 'maneuver', string> & { extra_defense: boolean }
>;

function defendsActively(_: Choices, rules: Rules): boolean {
  return rules.active_defense;
}

function heedsWounds({ stance_when_hurt, stance_when_foe_hurt, extra_attack }: Choices): boolean {
  return stance_when_hurt !== 'usual' || stance_when_foe_hurt !== 'usual' || extra_attack === 'when_foe_hurt';
}

export const sheet = group(
  {
    physicality: assumed(whole(3, 'Sets initiative; people have 1 to 6', { min: 0, max: 100 })),
    max_wounds: assumed(whole(14, 'The most wounds he can bear and stay standing', { min: 1 })),
    attack: modifier(0, 'The total of his weapon skill'),
    dodge: modifier(0, 'The total of his dodge skill'),
    parry: modifier(0, 'The total of his parry skill'),
    block: modifier(0, 'The total of his block skill'),
    endurance: modifier(0, 'Added to the roll to stay conscious, where the rules have one'),
    weapon: entryOf('weapons', 'sword', 'What he attacks with; with none, his fist'),
    armor: entryOf('armor', 'none', 'What he wears'),
    shield: entryOf('shields', 'none', 'What he blocks with'),
    expert_loader: flag(false, 'A very experienced archer, who loads faster'),

    attack_modifier: modifier(0, 'What the situation adds to his attacks, such as -2 for darkness'),
    defense_modifier: modifier(0, 'What the situation adds to his defense, such as +1 for a higher stair'),
    cover: oneOf(['none', 'partial', 'half', 'most', 'nearly_total'], 'How well he is hidden from missiles'),
    ready: flag(true, 'He starts with his weapon drawn or loaded'),
    ambush: flag(false, 'He lies in wait, and acts first in the first round whatever the initiative'),

    defense: oneOf(['dodge', 'parry', 'block'], 'The skill he defends with'),
    defend_above: onlyWith(
      whole(3, 'He gives up his attack to defend against a blow that would do more than this', { min: 0 }),
      'rules.active_defense: true',
      defendsActively,
    ),
    with_initiative: oneOf(['attack', 'wait'], 'When he is first: attack, or wait so as to defend or counter'),
    stance: oneOf(STANCES, 'His usual stance'),
    stance_when_hurt: oneOf(['usual', ...STANCES], 'His stance in a round that he begins hurt'),
    stance_when_foe_hurt: oneOf(['usual', ...STANCES], 'His stance otherwise, in a round that a foe begins hurt'),
    hurt_above: onlyWith(
      percent(50, 'His tactics count anyone as hurt above this percentage of the maximum wounds'),
      'stance_when_hurt, stance_when_foe_hurt or extra_attack: when_foe_hurt',
      heedsWounds,
    ),
    extra_attack: oneOf(['never', 'always', 'when_foe_hurt'], 'When he makes an extra attack at the end of a round'),
    extra_defense: onlyWith(
      flag(false, 'He makes an extra defense roll when his own action is gone or kept for attacking'),
      'rules.active_defense: true',
      defendsActively,
    ),
    extra_defense_above: onlyWith(
      whole(3, 'He makes it against a blow that would do more than this', { min: 0 }),
      'extra_defense: true',
      (fighter: Choices, rules: Rules) => fighter.extra_defense && rules.active_defense,
    ),
    hold_ground: onlyWith(
      flag(false, 'He lets the foe walk to him, as shooters always do'),
      'a rules.distance above 0',
      (_: Choices, rules: Rules) => rules.distance > 0,
    ),
    aim: oneOf(['normal', 'snap', 'steady', 'careful', 'full'], 'How long he aims a missile weapon'),
    maneuver: entryOf('maneuvers', 'none', 'What he does on the way to his first attack'),
    maneuver_skill: onlyWith(
      modifier(0, 'The total of the skill that his maneuver needs'),
      'a maneuver that has a difficulty',
      ({ maneuver }: Choices, rules: Rules) => maneuver !== 'none' && rules.maneuvers[maneuver].difficulty > 0,
    ),
    target: targetField,
  },
  'A fighter of the ARG System',
);

export type Sheet = ValueOf<typeof sheet>;

export function weaponNameOf({ weapon }: Sheet): string {
  return weapon === 'none' ? 'fist' : weapon;
}

export function checkSheet(sheet: Sheet, rules: Rules): FieldProblem[] {
  const name = weaponNameOf(sheet);
  const weapon: Weapon | undefined = rules.weapons[name];
  if (weapon === undefined) return [];
  const mistakes: [boolean, keyof Sheet, string][] = [
    [
      sheet.defense === 'block' && sheet.shield === 'none',
      'defense',
      'A block needs a shield. Give him one, or let him dodge or parry.',
    ],
    [
      sheet.defense === 'parry' && (weapon.missile || sheet.weapon === 'none'),
      'defense',
      'A parry needs a melee weapon. Give him one, or let him dodge or block.',
    ],
    [
      weapon.two_handed && sheet.shield !== 'none',
      'shield',
      `The weapon "${name}" takes both hands. Set shield: none, or choose a one-handed weapon.`,
    ],
    [
      !weapon.missile && sheet.aim !== 'normal',
      'aim',
      `Only a missile weapon is aimed, and "${name}" is not one. Leave aim out.`,
    ],
    [
      !weapon.missile && sheet.expert_loader,
      'expert_loader',
      `Only a missile weapon is loaded, and "${name}" is not one. Leave expert_loader out.`,
    ],
    [
      weapon.missile && sheet.extra_attack !== 'never',
      'extra_attack',
      `An extra attack needs a melee weapon, and "${name}" is not one. Set extra_attack: never.`,
    ],
  ];
  return mistakes.filter(([made]) => made).map(([, field, message]) => ({ path: [field], message }));
}
