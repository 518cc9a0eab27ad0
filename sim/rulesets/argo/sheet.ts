import {
  derived,
  entryOf,
  type Field,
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
import type { Rules } from './rules.ts';

const stat = (description: string, min = 1): Field<number> => whole(10, description, { min, max: 1000 });
const count = (description: string, max = 100): Field<number> => whole(0, description, { min: 0, max });
const shift = (description: string): Field<number> => whole(0, description, { min: -50, max: 50 });

/** The choices that decide whether other fields are read. */
type Choices = Readonly<Record<'action' | 'defense' | 'weapon' | 'shield' | 'armor', string> & { pause_at: number }>;

const attacks = ({ action }: Choices): boolean => action === 'attack';
const has =
  (slot: 'weapon' | 'shield' | 'armor') =>
  (fighter: Choices): boolean =>
    fighter[slot] !== 'none';

export const sheet = group(
  {
    strength: stat('Counts toward attacks, dodges, damage and the fatigue pool, and offsets the delay of armor'),
    // Below 3, no roll to heal could ever succeed.
    constitution: stat('Counts toward attacks and the fatigue pool, and sets how much damage he can take', 3),
    dexterity: stat('Counts toward attacks and every defense, and shortens his turn'),
    skills: group(
      {
        swords: count('With swords and daggers'),
        fencing: count('With a fencing weapon: also shortens the turn and adds to a parry'),
        knives: count('With daggers'),
        axes_maces: count('With clubs, maces and axes'),
        polearms: count('With spears and halberds'),
        bows: count('With bows'),
        crossbows: count('With crossbows'),
        shield: count('Adds to a block'),
        brawling: count('Adds a die of this size to bare-handed damage'),
        martial_arts: count('With no weapon or armor: adds to attacks, damage and speed, and softens blows'),
      },
      'Skill levels',
    ),
    presence: derived(
      stat('Matters only as what Martial Arts needs, and in the cost of a build'),
      '8, or 9 for a martial artist',
      ({ skills }: { skills: { martial_arts: number } }) => (skills.martial_arts > 0 ? 9 : 8),
    ),
    endurance: count('The tier of Endurance, which enlarges the fatigue pool', 3),
    toughness: count('The tier of Toughness, which raises the damage level', 3),
    modifier: shift('A general modifier to his attacks, as for light or footing'),

    weapon: entryOf('weapons', 'none', 'The weapon in his hand'),
    sidearm: entryOf('weapons', 'none', 'What he readies once his weapon is broken or out of shots'),
    armor: entryOf('armor', 'none', 'The armor he wears'),
    shield: entryOf('shields', 'none', 'The shield he carries'),

    defense: oneOf(['dodge', 'block', 'parry', 'none'], 'His active defense. With none, his attacks get a bonus'),
    fallback_defense: onlyWith(
      oneOf(['dodge', 'none'], 'What he does when he cannot block or parry'),
      'defense: block or parry',
      ({ defense }: Choices) => defense === 'block' || defense === 'parry',
    ),
    action: oneOf(['attack', 'wait', 'rest', 'none'], 'How he spends his turns. With none he does not even recover'),
    target: targetField,
    feint_at: onlyWith(
      count('He feints before attacking a foe whose defense target is this or more. With 0, never'),
      'action: attack',
      attacks,
    ),
    aim_turns: onlyWith(count('Turns he aims at a new target before he shoots or throws'), 'action: attack', attacks),
    shots: onlyWith(
      count('Shots or throws before his weapon is spent. With 0, a bow never runs out and nothing is thrown', 1000),
      'action: attack',
      attacks,
    ),
    pause_at: onlyWith(
      count('The fatigue penalty at which he stops attacking to recover. With 0, never', 1000),
      'action: attack',
      attacks,
    ),
    resume_with: onlyWith(
      count('How much of his fatigue pool he wants back before he attacks again', 1000),
      'pause_at',
      (fighter: Choices) => attacks(fighter) && fighter.pause_at > 0,
    ),
    recover_by: onlyWith(
      oneOf(['rest', 'wait'], 'Resting recovers faster; waiting keeps up his defense'),
      'pause_at or rules.exhaustion',
      (fighter: Choices, rules: Rules) => attacks(fighter) && (fighter.pause_at > 0 || rules.exhaustion),
    ),
    readies_weapon: onlyWith(
      flag(true, 'Whether he stops to ready a dropped weapon, or fights on bare-handed'),
      'a weapon',
      has('weapon'),
    ),
    readies_shield: onlyWith(flag(true, 'Whether he stops to ready a dropped shield'), 'a shield', has('shield')),

    start: group(
      {
        delay: count('Seconds before his first turn, as when he is ambushed', 100_000),
        fatigue: count('Fatigue already spent', 10_000),
        damage: count('Damage already taken', 10_000),
        stun: count('Turns of stun, as from a spell'),
        weapon_ready: onlyWith(flag(true, 'Whether his weapon is in his hand'), 'a weapon', has('weapon')),
        shield_ready: onlyWith(flag(true, 'Whether his shield is on his arm'), 'a shield', has('shield')),
        armor_on: onlyWith(
          flag(true, 'Whether he is in his armor. If not, he puts it on before all else'),
          'armor',
          has('armor'),
        ),
      },
      'How the fight finds him',
    ),
    altered: group(
      {
        strength: shift('Added to Strength'),
        constitution: shift('Added to Constitution'),
        dexterity: shift('Added to Dexterity'),
      },
      'What a spell has done to his stats as the fight starts. Each moves a point toward normal every turn',
    ),
  },
  'An Argo character',
);

export type Sheet = ValueOf<typeof sheet>;

export function itemOf<Item>(table: Readonly<Record<string, Item>>, name: string): Item | undefined {
  return name === 'none' ? undefined : table[name];
}

export function canParry(weapon: Weapon | undefined): boolean {
  return weapon?.parry === true && !weapon.ranged;
}

export function tierBonus(bonuses: Rules['endurance'], tier: number): number {
  return [0, bonuses.tier_1, bonuses.tier_2, bonuses.tier_3][tier];
}

export function pointsOf(sheet: Sheet, { points }: Rules): number {
  const stats = sheet.strength + sheet.constitution + sheet.dexterity + sheet.presence - 4 * points.free_stat;
  const levels = Object.values(sheet.skills).reduce((sum, level) => sum + level, 0);
  return stats * points.stat + levels * points.skill + (sheet.endurance + sheet.toughness) * points.tier;
}

export function checkSheet(sheet: Sheet, rules: Rules): FieldProblem[] {
  const problems: FieldProblem[] = [];
  const refuse = (wrong: boolean | undefined, path: string, message: string): void => {
    if (wrong) problems.push({ path: path.split('.'), message });
  };
  const { skills, start } = sheet;
  const { fencing_swords: swordsNeeded, martial_arts_presence: presenceNeeded } = rules.prerequisites;
  const weapon = itemOf(rules.weapons, sheet.weapon);
  const sidearm = itemOf(rules.weapons, sheet.sidearm);
  const shoots = weapon?.ranged || sidearm?.ranged || sheet.shots > 0;
  const lethal = 2 * sheet.constitution + tierBonus(rules.toughness, sheet.toughness) + 1;

  refuse(
    sheet.defense === 'block' && sheet.shield === 'none',
    'defense',
    'A block needs a shield. Give him one, or choose dodge.',
  );
  refuse(
    sheet.defense === 'parry' && !canParry(weapon) && !canParry(sidearm),
    'defense',
    `He cannot parry with ${weapon ? `the ${sheet.weapon}` : 'bare hands'}. Give him a weapon that can, or choose dodge.`,
  );
  for (const slot of ['weapon', 'sidearm'] as const) {
    refuse(
      itemOf(rules.weapons, sheet[slot])?.two_handed && sheet.shield !== 'none',
      'shield',
      `The ${sheet[slot]} takes both hands. Set shield to none, or choose another ${slot}.`,
    );
  }
  refuse(sidearm && !weapon, 'sidearm', 'A sidearm backs up a weapon, and he has none. Make it his weapon.');
  refuse(sidearm && !sheet.readies_weapon, 'sidearm', 'He would never draw his sidearm. Set readies_weapon to true.');
  refuse(
    sheet.shots > 0 && !weapon?.ranged && !weapon?.throwable,
    'shots',
    'Shots need a weapon that is ranged or throwable. Give him one, or set shots to 0.',
  );
  refuse(
    sheet.aim_turns > 0 && !shoots,
    'aim_turns',
    'Only a shot or a throw can be aimed. Give him a ranged weapon, or set aim_turns to 0.',
  );
  refuse(
    sheet.feint_at > 0 && weapon?.ranged && sheet.shots === 0,
    'feint_at',
    'A feint is made hand to hand, and he only shoots. Limit his shots, or set feint_at to 0.',
  );
  refuse(
    skills.fencing > 0 && skills.swords < swordsNeeded,
    'skills.fencing',
    `Fencing needs Swords ${swordsNeeded}. Raise swords, or set fencing to 0.`,
  );
  refuse(
    skills.martial_arts > 0 && sheet.presence < presenceNeeded,
    'skills.martial_arts',
    `Martial Arts needs Presence ${presenceNeeded}. Raise presence, or set martial_arts to 0.`,
  );
  refuse(start.damage >= lethal, 'start.damage', `He would start dead. Give him less than ${lethal} damage.`);
  return problems;
}
