import {
  assumed,
  derived,
  entryOf,
  type FieldProblem,
  flag,
  group,
  oneOf,
  type ValueOf,
  whole,
} from '../../authoring.ts';
import { targetField } from '../targeting.ts';
import type { Rules } from './rules.ts';

interface Body {
  readonly strength: number;
  readonly constitution: number;
  readonly size: number;
}

const CHARACTERISTIC = { min: 1, max: 1000 };

export const sheet = group(
  {
    strength: whole(10, 'Adds to stun points and damage, and frees a stuck weapon', CHARACTERISTIC),
    constitution: whole(10, 'Adds to hit points and stun points, and resists stunning', CHARACTERISTIC),
    size: whole(10, 'Adds to hit points, stun points and damage', CHARACTERISTIC),
    agility: whole(10, 'Orders each phase, highest first, and adds to dodging', CHARACTERISTIC),
    movement: assumed(whole(15, 'Paces covered in a round at a run', { min: 0 })),
    hp: derived(
      whole(1, 'Hit points; a fighter is dying at 0', { min: 1 }),
      '(Constitution + Size) / 2, rounded up',
      (body: Body) => Math.ceil((body.constitution + body.size) / 2),
    ),
    sp: derived(
      whole(1, 'Stun points; a fighter is unconscious at 0', { min: 1 }),
      'Constitution + (Strength + Size) / 2, rounded up',
      (body: Body) => body.constitution + Math.ceil((body.strength + body.size) / 2),
    ),
    skills: group(
      {
        melee: whole(0, 'Attacking with a melee or natural weapon', { min: 0 }),
        missile: whole(0, 'Shooting and throwing', { min: 0 }),
        parry: whole(0, 'Parrying with a weapon or a shield', { min: 0 }),
        dodge: whole(0, 'Dodging missiles, on top of a share of Agility', { min: 0 }),
      },
      'Skills: 1 to 4 is a beginner, 9 to 11 a professional, 15 to 17 an expert, 20 a grand master',
    ),
    attack_modifier: whole(0, "The referee's modifier to every attack, as for darkness or high ground"),
    weapon: entryOf('weapons', 'broadsword', 'The melee or natural weapon'),
    missile: entryOf('missiles', 'none', 'The missile weapon'),
    shield: entryOf('shields', 'none', 'The shield carried'),
    armor: entryOf('armor', 'none', 'The armor worn'),
    parry_with: oneOf(
      ['either', 'shield', 'weapon', 'nothing'],
      'What to parry with; `either` is the shield while it lasts, then the weapon',
    ),
    pace: oneOf(
      ['guarded', 'walk', 'run', 'stand'],
      'The fastest to move: so as to still defend, so as to still attack, flat out, or not at all',
    ),
    readied: flag(false, 'Whether the missile weapon starts the fight readied'),
    shoot: oneOf(['every_round', 'when_readied'], 'Whether to spend a round readying each shot'),
    give_ground: flag(false, 'Whether to back away while there are shots left'),
    in_melee: oneOf(['fight', 'shoot'], 'What a fighter with shots left does when a foe is within reach'),
    when_impaled: oneOf(['fight_on', 'pull_free', 'keep_still'], 'What to do with a weapon stuck in the wound'),
    target: targetField,
  },
  'A fighter of FANGS',
);

export type Sheet = ValueOf<typeof sheet>;

export function checkSheet(sheet: Sheet, rules: Rules): FieldProblem[] {
  const problems: FieldProblem[] = [];
  const refuse = (field: keyof Sheet, message: string): number => problems.push({ path: [field], message });
  if (sheet.parry_with === 'shield' && sheet.shield === 'none') {
    refuse('parry_with', 'There is no shield to parry with. Give a shield, or parry with either.');
  }
  if (sheet.parry_with === 'weapon' && (sheet.weapon === 'none' || rules.weapons[sheet.weapon].structure === 0)) {
    refuse('parry_with', 'There is no weapon that can parry. Give one with structure, or parry with either.');
  }
  if (sheet.give_ground && sheet.pace === 'stand') {
    refuse('give_ground', 'A fighter whose pace is stand cannot give ground. Pick another pace.');
  }
  if (sheet.missile === 'none') {
    const used = {
      readied: sheet.readied,
      give_ground: sheet.give_ground,
      shoot: sheet.shoot !== 'every_round',
      in_melee: sheet.in_melee !== 'fight',
    };
    for (const [field, isUsed] of Object.entries(used)) {
      if (isUsed) refuse(field as keyof Sheet, 'This is a tactic for shooting. Give a missile, or leave it out.');
    }
  } else if (rules.distance <= rules.reach && !shootsAtCloseQuarters(sheet)) {
    refuse('missile', 'The fight starts in melee, so this is never shot. Set rules.distance, or in_melee: shoot.');
  }
  return problems;
}

/** Whether a fighter with shots left still means to use them once a foe is within reach. */
export function shootsAtCloseQuarters({ in_melee, give_ground }: Sheet): boolean {
  return in_melee === 'shoot' || give_ground;
}
