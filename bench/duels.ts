import { readFileSync } from 'node:fs';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorFor } from '../sim/dice/stream.ts';
import { packageFile } from '../sim/files/package.ts';
import * as argo from '../sim/rulesets/argo/stats.ts';
import * as d6 from '../sim/rulesets/d6/stats.ts';
import type { Cell } from '../sim/scenario/scenario.ts';
import { write } from './measure.ts';

/** Draws the fighters, so that no run of the bench is on those that the engine was tuned on. */
export class Lots {
  private readonly generator;

  constructor(seed: number) {
    this.generator = generatorFor(seed);
  }

  from(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  of<Item>(...items: Item[]): Item {
    return items[this.from(0, items.length - 1)];
  }
}

export interface Study {
  readonly ruleset: string;
  readonly rules?: object;
  readonly fighters: Record<string, object>;
  readonly matchups: unknown;
}

/** A duel that is also written in C. */
export interface Contest {
  readonly program: string;
  draw(lots: Lots): Study;
  /** The arguments that the C program takes for one fighter. */
  numbersOf(sheet: never, rules: never): number[];
}

export function duelOf(ruleset: string, fighter: () => object, rules?: object): Study {
  return { ruleset, rules, fighters: { one: fighter(), other: fighter() }, matchups: [{ a: 'one', b: 'other' }] };
}

export function argumentsOf({ numbersOf }: Contest, { a, b, rules }: Cell): number[] {
  return [...a, ...b].flatMap(({ sheet }) => numbersOf(sheet as never, rules as never));
}

const SHIPPED_D20 = packageFile('scenarios/games/d20.yaml');

/** The same attack as the shipped d20 game's, in other words. */
const D20_WORDINGS = [
  `[ "die = d20", { if: "die == 20", then: "foe.hp -= roll(self.damage) + roll(self.damage) + self.damage_bonus",
     else: { if: "die != 1 and die >= foe.armor_class - self.to_hit", then: "foe.hp -= self.damage_bonus + roll(self.damage)" } } ]`,
  `[ "face = 1d20", "hits = if(face == 20, 2, face > 1 and face + self.to_hit >= foe.armor_class)",
     "foe.hp = foe.hp - sum_of(hits, roll(self.damage)) - min(hits, 1) * self.damage_bonus" ]`,
];

export function d20Fighter(lots: Lots): object {
  return {
    hp: lots.from(35, 60),
    armor_class: lots.from(13, 17),
    to_hit: lots.from(4, 7),
    damage: lots.of('1d8', '1d10', '1d12', '2d6'),
    damage_bonus: lots.from(2, 5),
  };
}

function d20Rules(lots: Lots): string {
  const wording = lots.of(undefined, ...D20_WORDINGS);
  if (wording === undefined) return SHIPPED_D20;
  const [head] = readFileSync(SHIPPED_D20, 'utf8').split('actions:');
  return write(`${head}actions:\n  - name: attack\n    do: ${wording.replaceAll('\n', '\n      ')}\n`);
}

/** Two drawn fighters in the shipped d20 game, each with these stats in place of his own. */
export function shippedD20(lots: Lots, stats?: object): Study {
  return duelOf(SHIPPED_D20, () => ({ ...d20Fighter(lots), ...stats }));
}

const GUARD = { hp: 45, armor_class: 16, to_hit: 6, damage: '1d8', damage_bonus: 4 };
const RAIDER = { hp: 52, armor_class: 14, to_hit: 5, damage: '2d6', damage_bonus: 3 };

export function referenceDuel(): Study {
  return { ...duelOf(SHIPPED_D20, () => ({})), fighters: { one: GUARD, other: RAIDER } };
}

export const D20: Contest = {
  program: 'd20',
  draw: (lots) => duelOf(d20Rules(lots), () => d20Fighter(lots)),
  numbersOf: (sheet: Record<string, number>) => {
    const [dice, sides] = `${sheet.damage}`.split('d').map(Number);
    return [sheet.hp, sheet.armor_class, sheet.to_hit, dice || 1, sides, sheet.damage_bonus];
  },
};

export const D6: Contest = {
  program: 'd6',
  draw: (lots) =>
    duelOf('d6', () => ({
      hp: lots.from(10, 16),
      strength: lots.from(2, 4),
      dexterity: 3,
      agility: lots.from(2, 4),
      armor: 'leather',
      weapon: lots.of('knife', 'sword'),
      off_hand: lots.of('knife', 'sword'),
    })),
  numbersOf(sheet, rules) {
    const { sheet: own, initiative, defense, hands } = d6.prepare(sheet, rules);
    const attacks = hands.attacks.flatMap(({ bonus, damageBonus }) => [bonus, damageBonus]);
    return [own.hp, initiative, defense.bonus, defense.soak, ...attacks];
  },
};

const ARGO_RULES = {
  weapons: { broadsword: { damage: '2d6', skills: ['swords'] } },
  armor: { leather: { to_hit: 0 }, chain: { to_hit: 0 }, plate: { to_hit: 0 } },
  critical_effects: { extra_damage: 1, stun: 1, drop_weapon: 0, drop_shield: 0, break_weapon: 0, break_shield: 0 },
  critical_damage: '1d6',
  stun_turns: '1d4',
};

export const ARGO: Contest = {
  program: 'argo',
  draw: (lots) =>
    duelOf(
      'argo',
      () => ({
        strength: lots.from(11, 13),
        constitution: lots.from(10, 12),
        dexterity: lots.from(11, 13),
        skills: { swords: lots.from(1, 3) },
        weapon: 'broadsword',
        armor: lots.of('leather', 'chain', 'plate'),
        defense: lots.of('dodge', 'parry'),
      }),
      ARGO_RULES,
    ),
  numbersOf(sheet, rules) {
    const { usual, fullLevel, lowestLevel } = argo.prepare(sheet, rules);
    const { guard, blow } = usual;
    const defense = [+guard.cover.defends, guard.target];
    const body = [usual.pool, usual.effort, fullLevel, lowestLevel, guard.cover.layers[0].reduction];
    return [usual.attackTime, usual.target, ...defense, ...body, 2, 0, blow.bonus?.max ?? 0];
  },
};
