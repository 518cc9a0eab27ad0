import {
  assumed,
  decimal,
  diceField,
  type Field,
  type FieldProblem,
  flag,
  group,
  listOf,
  onlyWith,
  type ValueOf,
  whole,
  word,
} from '../../authoring.ts';
import { armor, CONVENTIONAL, shields, weapons } from './gear.ts';

/** A table read by a stat: `from_9` holds from 9 up to the next row. */
type Bands<Value> = Readonly<Record<string, Value>>;
const BAND = 'from_';

function bands<Value>(
  rows: Readonly<Record<number, Value>>,
  field: (initial: Value, description: string) => Field<Value>,
  description: string,
): Field<Bands<Value>> {
  const shape = Object.entries(rows).map(([from, value]) => [BAND + from, field(value, `From a score of ${from}`)]);
  return group(Object.fromEntries(shape), description) as Field<Bands<Value>>;
}

export function bandOf<Value>(table: Bands<Value>, score: number): Value {
  let from = score;
  while (table[BAND + from] === undefined) from--;
  return table[BAND + from];
}

const modifier = (initial: number, description: string): Field<number> =>
  whole(initial, description, { min: -1000, max: 1000 });
const amount = (initial: number, description: string): Field<number> =>
  whole(initial, description, { min: 0, max: 1000 });

function tiers(step: number, description: string) {
  return group(
    { tier_1: amount(step, 'At tier 1'), tier_2: amount(2 * step, 'At tier 2'), tier_3: amount(3 * step, 'At tier 3') },
    description,
  );
}

export const rules = group(
  {
    turn_length: whole(30, 'Seconds in a turn before modifiers, and in a round', { min: 1, max: 3600 }),
    dexterity_delay: bands(
      { 1: 4, 5: 3, 6: 2, 7: 1, 8: 0, 9: -1, 11: -2, 13: -3, 15: -4, 17: -5 },
      modifier,
      'Seconds added to a turn, by Dexterity',
    ),
    armor_offset: bands(
      { 1: 0, 8: 1, 10: 2, 12: 4, 14: 6, 16: 8 },
      amount,
      "Seconds of armor's delay that are canceled, by Strength",
    ),
    speed_bonus: amount(1, 'Seconds that a fencer or martial artist saves, on top of half the skill'),

    critical_success: whole(4, 'An attack roll of this or less is a critical success', { min: 2, max: 10 }),
    critical_failure: whole(17, 'An attack roll of this or more is a critical failure', { min: 11, max: 19 }),
    no_defense_bonus: modifier(2, 'Added to the attacks of a fighter whose defense is none'),
    dodge_bonus: modifier(1, 'Added to half of Strength plus Dexterity for a dodge'),
    block_bonus: modifier(0, 'Added to Dexterity and Shield skill for a block'),
    parry_penalty: modifier(4, 'Taken off Dexterity and weapon skill for a parry'),
    understrength_penalty: assumed(amount(1, "Taken off attacks for each point short of a weapon's minimum Strength")),
    aim_bonus: amount(1, 'Added to a shot for each turn of aiming after the first'),
    aim_limit: amount(5, 'The most that aiming adds'),
    feint_bonus: assumed(amount(2, "A feint takes this, plus its margin, off the foe's defense against the next blow")),

    strength_damage: bands(
      { 1: '0', 10: '1d2', 13: '1d3', 16: '1d4' },
      diceField,
      'Added to a melee weapon, by Strength',
    ),
    unarmed_damage: bands(
      { 1: '1d2-1', 5: '1d3-1', 7: '1d4-1', 9: '1d5-1', 11: '1d6-1', 13: '1d7-1', 16: '1d8-1' },
      diceField,
      'Damage with bare hands, by Strength',
    ),
    damage_types: listOf(word(CONVENTIONAL, 'A damage type'), [CONVENTIONAL], 'The kinds of damage there are'),

    critical_effects: assumed(
      group(
        {
          extra_damage: amount(6, 'The weight of extra damage'),
          stun: amount(4, 'The weight of a stun'),
          drop_weapon: amount(2, 'The weight of a dropped weapon'),
          drop_shield: amount(2, 'The weight of a dropped shield'),
          break_weapon: amount(1, 'The weight of a broken weapon'),
          break_shield: amount(1, 'The weight of a broken shield'),
        },
        'How likely each critical effect is, against the sum of the weights',
      ),
    ),
    critical_damage: assumed(diceField('1d6', 'The extra damage of a critical effect, which nothing reduces')),
    stun_turns: assumed(diceField('4d10kl1', 'Turns lost to a stun')),

    action_fatigue: whole(1, 'Fatigue for each attack, feint or active defense', { min: 0, max: 50 }),
    recovery: amount(1, 'Fatigue recovered at the start of each turn'),
    rest_recovery: amount(1, 'Further fatigue recovered by a turn of rest'),
    exhaustion: flag(false, 'Whether a fighter who has spent too much fatigue must stop and recover'),
    exhausted_at: onlyWith(
      whole(2, 'How many times his fatigue pool that is', { min: 1, max: 100 }),
      'exhaustion: true',
      (rules: { exhaustion: boolean }) => rules.exhaustion,
    ),
    endurance: tiers(3, 'What Endurance adds to the fatigue pool'),
    toughness: tiers(2, 'What Toughness adds to the damage level'),
    heal_interval: decimal(1, 'Days between Constitution rolls to heal a point', { min: 0, max: 1000, step: 0.5 }),

    ready_turns: whole(1, 'Turns to ready a weapon or shield', { min: 1, max: 100 }),
    donning_turns: whole(2, 'Turns to put on armor, for each point of its reduction', { min: 1, max: 100 }),
    prerequisites: group(
      {
        fencing_swords: amount(2, 'The Swords skill that Fencing needs'),
        martial_arts_presence: amount(9, 'The Presence that Martial Arts needs'),
      },
      'What a fighter must have to learn a skill',
    ),
    points: group(
      {
        free_stat: amount(8, 'Where every stat starts'),
        stat: assumed(amount(1, 'For each point of a stat')),
        skill: assumed(amount(1, 'For each level of a skill')),
        tier: amount(1, 'For each tier of Endurance or Toughness'),
      },
      'What a build costs. A starting character has 16 points',
    ),
    weapons,
    armor,
    shields,
  },
  "Argo's numbers and tables",
);

export type Rules = ValueOf<typeof rules>;

export function checkRules(rules: Rules): FieldProblem[] {
  const problems: FieldProblem[] = [];
  const checkType = (type: string, ...path: (string | number)[]): void => {
    if (type === CONVENTIONAL || rules.damage_types.includes(type)) return;
    const known = [...new Set([CONVENTIONAL, ...rules.damage_types])].join(', ');
    problems.push({ path, message: `No damage type is called "${type}". Use ${known}, or add it to damage_types.` });
  };
  for (const [name, weapon] of Object.entries(rules.weapons)) {
    checkType(weapon.damage_type, 'weapons', name, 'damage_type');
    if (weapon.reload > 0 && !weapon.ranged) {
      const message = 'Only a ranged weapon is reloaded. Set ranged to true, or reload to 0.';
      problems.push({ path: ['weapons', name, 'reload'], message });
    }
  }
  for (const table of ['armor', 'shields'] as const) {
    for (const [name, { protects }] of Object.entries(rules[table])) {
      for (const [position, type] of protects.entries()) checkType(type, table, name, 'protects', position);
    }
  }
  return problems;
}
