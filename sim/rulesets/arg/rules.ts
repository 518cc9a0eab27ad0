import {
  assumed,
  catalog,
  diceField,
  type Field,
  type FieldProblem,
  flag,
  group,
  oneOf,
  onlyWith,
  type ValueOf,
  whole,
} from '../../authoring.ts';
import { armor, shields, weapons } from './gear.ts';

export const modifier = (initial: number, description: string): Field<number> =>
  whole(initial, description, { min: -1000, max: 1000 });
const phases = (initial: number, description: string): Field<number> =>
  whole(initial, description, { min: 0, max: 1000 });
export const percent = (initial: number, description: string): Field<number> =>
  whole(initial, description, { min: 0, max: 100, step: 5, percent: true });

const stance = (attack: number, defense: number, description: string) =>
  group(
    { attack: modifier(attack, 'Added to attacks'), defense: modifier(defense, 'Added to defense, flat or rolled') },
    description,
  );

const aim = (time: number, bonus: number, description: string) =>
  group({ phases: phases(time, 'Phases spent aiming'), modifier: modifier(bonus, 'Added to the shot') }, description);

const woundLevel = (above: number, penalty: number, description: string) =>
  group(
    {
      above: percent(above, 'Begins above this percentage of the maximum wounds'),
      modifier: modifier(penalty, 'Added to attack and defense'),
    },
    description,
  );

const maneuvers = catalog(
  group(
    {
      phases: phases(0, 'Phases by which it delays the attack'),
      difficulty: whole(0, 'What the die plus the skill must exceed; at 0 there is no roll', { min: 0, max: 1000 }),
      on_success: modifier(0, 'Added to attack and defense for the rest of the round after a success'),
      on_failure: modifier(0, 'Added to attack and defense for the rest of the round after a failure'),
      failure_ends_round: flag(false, 'A failure forfeits every action left in the round'),
    },
    'Something done before attacking',
  ),
  {
    simple: { phases: 2 },
    complex: { phases: 3, difficulty: 10, on_failure: -2 },
    very_complex: { phases: 4, difficulty: 10, on_success: -2, failure_ends_round: true },
  },
  'Other actions that a fighter may open with',
  { assumed: ['*'] },
);

export const rules = group(
  {
    initiative: oneOf(
      ['side-roll', 'physicality', 'physicality-and-speed', 'continuous'],
      'Who acts when: a die for each side, by Physicality, by Physicality and weapon speed, or tick by tick',
    ),
    initiative_die: onlyWith(
      whole(6, 'Sides of the die rolled for initiative', { min: 2, max: 100 }),
      'initiative: side-roll or continuous',
      ({ initiative }: { initiative: string }) => !initiative.startsWith('physicality'),
    ),
    phases_per_round: whole(12, 'Phases, or ticks, in a round of six seconds', { min: 1, max: 100 }),
    speed_base: whole(
      7,
      'This less its speed is the initiative penalty of a weapon, and the ticks between its attacks',
      {
        min: 0,
        max: 100,
      },
    ),
    skill_die: diceField('d20', 'Rolled to attack, to defend and for every other skill'),
    base_defense: modifier(10, 'Taken from every attack, along with the defense skill'),
    active_defense: flag(true, 'A fighter who is hit may spend an action on a defense roll'),
    stances: group(
      { aggressive: stance(2, -2, 'Pressing the attack'), defensive: stance(-2, 2, 'Keeping up a guard') },
      'What each stance adds',
    ),
    extra_action_modifier: modifier(-2, 'Added to an extra attack or an extra defense roll'),
    flexible_block_modifier: modifier(-3, 'Added to a block, flat or rolled, against a flexible weapon'),
    distance: whole(0, 'Yards to be walked before the sides are in reach of each other', { min: 0, max: 10_000 }),
    phases_per_yard: phases(1, 'Phases to walk a yard'),
    draw_phases: assumed(phases(2, 'Phases to draw a melee weapon that is not ready')),
    expert_load_saving: phases(1, 'Phases that an expert saves in loading'),
    aim: group(
      {
        snap: aim(0, -3, 'No aim'),
        normal: aim(2, 0, 'The usual aim'),
        steady: aim(4, 1, 'Two phases longer'),
        careful: aim(8, 2, 'Six phases longer'),
        full: aim(14, 3, 'A whole round longer'),
      },
      'What each length of aim takes and gives',
    ),
    cover: group(
      {
        partial: modifier(-2, 'The target is partly hidden'),
        half: assumed(modifier(-3, 'Half of the target is behind hard cover')),
        most: assumed(modifier(-4, 'Most of the target is behind hard cover')),
        nearly_total: modifier(-5, 'Only a small part of the target shows'),
      },
      'Added to a shot at a target in cover',
    ),
    wound_levels: group(
      {
        moderate: woundLevel(40, -1, 'Moderate wounds'),
        severe: woundLevel(70, -2, 'Severe wounds'),
        grave: woundLevel(90, -4, 'Grave wounds'),
      },
      'How wounds hamper a fighter',
    ),
    bleeding: whole(0, 'Wounds that a gravely wounded fighter gains at the end of each round', { min: 0 }),
    endurance_roll: flag(false, 'A fighter past his maximum wounds rolls to stay conscious, and is not out at once'),
    endurance_difficulty: onlyWith(
      assumed(modifier(10, 'What the die plus endurance, less the excess wounds, must exceed')),
      'endurance_roll: true',
      (rules: { endurance_roll: boolean }) => rules.endurance_roll,
    ),
    killing_share: group(
      {
        bashing: percent(20, 'Of bashing damage'),
        cleaving: percent(40, 'Of cleaving damage'),
        slashing: percent(60, 'Of slashing damage'),
        piercing: percent(80, 'Of piercing damage'),
      },
      'The percentage of damage that kills; the rest stuns. It is counted, and decides nothing in the fight',
    ),
    average_armor: flag(false, 'Ignore damage types: each armor stops the rounded average of its four figures'),
    weapons,
    armor,
    shields,
    maneuvers,
  },
  'The numbers and tables of the ARG System',
);

export type Rules = ValueOf<typeof rules>;

export function checkRules({ wound_levels: levels, weapons, maneuvers }: Rules): FieldProblem[] {
  const problems: FieldProblem[] = [];
  for (const [lighter, worse] of [
    ['moderate', 'severe'],
    ['severe', 'grave'],
  ] as const) {
    if (levels[worse].above >= levels[lighter].above) continue;
    const message = `The ${worse} level cannot begin below the ${lighter} one, which is above ${levels[lighter].above}.`;
    problems.push({ path: ['wound_levels', worse, 'above'], message });
  }
  for (const [name, { load, missile }] of Object.entries(weapons)) {
    if (missile || load === 0) continue;
    const message = `Only a missile weapon is loaded. Give "${name}" missile: true, or load: 0.`;
    problems.push({ path: ['weapons', name, 'load'], message });
  }
  for (const [name, { difficulty, on_failure, failure_ends_round }] of Object.entries(maneuvers)) {
    if (difficulty > 0 || (on_failure === 0 && !failure_ends_round)) continue;
    const message = `The maneuver "${name}" has a price for failing, but cannot fail. Give it a difficulty.`;
    problems.push({ path: ['maneuvers', name, 'difficulty'], message });
  }
  return problems;
}
