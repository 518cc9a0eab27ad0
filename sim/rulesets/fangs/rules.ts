import {
  assumed,
  catalog,
  dice,
  diceField,
  type Field,
  type FieldProblem,
  flag,
  group,
  oneOf,
  type ValueOf,
  whole,
} from '../../authoring.ts';

const damage = diceField('d6', 'Rolled on a hit');
const impales = flag(false, 'Whether a special hit impales, in place of doing the most damage');

function structure(description: string): Field<number> {
  return whole(0, `Structure points: the damage that a parry absorbs. ${description}`, { min: 0 });
}

const missile = group(
  {
    kind: oneOf(
      ['shot', 'thrown', 'modern'],
      'A thrown one adds the damage modifier and can meet a shield; a modern one is always ready',
    ),
    damage,
    impales,
    range: whole(30, 'The farthest it carries, in paces', { min: 1, step: 5 }),
    shots: whole(20, 'How many shots a fighter carries', { min: 1 }),
  },
  'A missile weapon',
);

function naturalRolls(
  special: number,
  fumble: number,
  description: string,
): Field<{ readonly special_from: number; readonly fumble_to: number }> {
  return group(
    {
      special_from: whole(special, 'The lowest natural roll that is a special', { min: 1 }),
      fumble_to: whole(fumble, 'The highest natural roll that threatens a fumble', { min: 0 }),
    },
    description,
  );
}

function percent(initial: number, description: string): Field<number> {
  return whole(initial, description, { min: 0, max: 100, step: 5, percent: true });
}

export const rules = group(
  {
    checks: group(
      {
        dice: diceField('d20', 'Rolled for every check, plus the skill'),
        target: whole(20, 'What a check must reach'),
        trained_from: whole(10, 'The skill from which the `trained` rolls apply', { min: 0 }),
        untrained: naturalRolls(20, 2, 'Specials and fumbles at a low skill'),
        trained: naturalRolls(19, 1, 'Specials and fumbles at a high skill'),
        criticals: assumed(flag(true, 'Whether a special attack can be confirmed as a critical, which ignores armor')),
        fumbles: assumed(flag(true, "Whether a check can be fumbled, which fails and costs next round's attack")),
      },
      'How checks are made',
    ),
    hp_percent: percent(50, 'The share of damage that comes off hit points, rounded up'),
    stun_percent: percent(50, 'Losing more than this share of all stun points to one attack forces a check'),
    damage_modifier: assumed(
      group(
        {
          from: whole(20, 'The Strength + Size that gives no modifier'),
          per: whole(6, 'Each this much more, or part of it, adds 1', { min: 1 }),
        },
        'The most that Strength and Size add to melee and thrown damage',
      ),
    ),
    parries: whole(1, 'Parries a round', { min: 0 }),
    broken_percent: percent(50, 'A weapon under this share of its structure can parry but not attack'),
    dodge: group(
      {
        against: assumed(oneOf(['every_shot', 'one_shot'], 'How many shots a fighter can dodge in a round')),
        agility_percent: assumed(percent(50, 'The share of Agility added to the dodge skill, rounded down')),
        per_armor: whole(-1, 'Added to a dodge for each point of armor'),
      },
      'Dodging missiles',
    ),
    pull_free: group(
      {
        attacker: whole(2, "Multiplies the attacker's Strength", { min: 0 }),
        victim: whole(1, "Multiplies the victim's Strength", { min: 0 }),
      },
      'The check to free a weapon that has impaled',
    ),
    movement: group(
      {
        attack_percent: percent(25, 'The share of Movement, rounded up, after which a fighter can still attack'),
        defend_percent: percent(50, 'The share of Movement, rounded up, after which a fighter can still defend'),
      },
      'What moving costs',
    ),
    distance: assumed(whole(0, 'Paces between the sides at the start', { min: 0, step: 5 })),
    reach: assumed(whole(1, 'The farthest a melee weapon strikes, in paces', { min: 0 })),
    room: assumed(whole(30, 'Paces that a fighter can give behind the starting line', { min: 0, step: 5 })),
    weapons: catalog(
      group({ damage, impales, structure: structure('With 0 it cannot parry') }, 'A melee or natural weapon'),
      {
        broadsword: { damage: 'd8+2', structure: 8 },
        dagger: { damage: 'd4+1', impales: true, structure: 4 },
        rapier: { damage: 'd6+1', impales: true, structure: 6 },
        spear: { damage: 'd8+1', impales: true, structure: 6 },
        staff: { damage: 'd6+1', structure: 8 },
        mace: { damage: '2d4+2', structure: 6 },
        battle_axe: { damage: 'd10+2', structure: 5 },
        greatsword: { damage: '2d6+2', structure: 8 },
        claws: { damage: 'd6' },
      },
      'Melee and natural weapons, by name',
      {
        assumed: [
          ...['*.impales', '*.structure', 'dagger', 'rapier', 'spear'],
          ...['staff', 'mace', 'battle_axe', 'greatsword', 'claws'],
        ],
      },
    ),
    unarmed: assumed(diceField('d3', 'The damage of a fighter with no weapon, or a broken one')),
    missiles: catalog(
      missile,
      {
        sling: { damage: 'd6', range: 40 },
        bow: { damage: 'd8+1', impales: true, range: 80 },
        crossbow: { damage: '2d4+2', impales: true, range: 50, shots: 10 },
        javelin: { kind: 'thrown', damage: 'd8+1', impales: true, range: 20, shots: 3 },
        throwing_axe: { kind: 'thrown', damage: 'd6+2', range: 10, shots: 2 },
        pistol: { kind: 'modern', damage: '2d6', range: 25, shots: 6 },
      },
      'Missile weapons, by name',
      { assumed: ['*'] },
    ),
    shields: catalog(
      group({ structure: structure('With 0 it is no use') }, 'A shield'),
      { buckler: { structure: 7 }, round: { structure: 10 }, kite: { structure: 13 } },
      'Shields, by name',
      { assumed: ['*'] },
    ),
    armor: catalog(
      group(
        {
          points: whole(0, 'Taken off each loss of stun points and of hit points', { min: 0 }),
          cost: whole(0, 'The price in silver', { min: 0 }),
        },
        'An armor',
      ),
      {
        leathers: { points: 1, cost: 18 },
        jack: { points: 2, cost: 30 },
        leather: { points: 3, cost: 45 },
        ring: { points: 4, cost: 175 },
        scale: { points: 5, cost: 350 },
        mail: { points: 6, cost: 550 },
        light_chain: { points: 7, cost: 750 },
        plate_mail: { points: 8, cost: 1000 },
      },
      'Armor, by name',
    ),
  },
  'The numbers and tables of FANGS Simple Combat',
);

export type Rules = ValueOf<typeof rules>;
export type Missile = ValueOf<typeof missile>;

export function checkRules(rules: Rules): FieldProblem[] {
  const damages = (['weapons', 'missiles'] as const).flatMap((table) =>
    Object.entries(rules[table]).map(([name, { damage }]) => ({ path: [table, name, 'damage'], damage })),
  );
  const problems: FieldProblem[] = [...damages, { path: ['unarmed'], damage: rules.unarmed }]
    .filter(({ damage }) => dice(damage).notation.handfuls.some(({ explodes }) => explodes))
    .map(({ path }) => ({ path, message: 'A special hit does the most damage, so use dice that do not explode.' }));
  if (rules.movement.attack_percent > rules.movement.defend_percent) {
    const message = 'Whoever can attack can also defend. Keep this at or below defend_percent.';
    problems.push({ path: ['movement', 'attack_percent'], message });
  }
  return problems;
}
