import { describe, expect, it } from 'vitest';
import { assumptionsOf, knobsOf } from '../../sim/scenario/knobs.ts';
import { setInText } from '../../sim/scenario/set-in-text.ts';
import { at, duel, parse } from './support.ts';

const knobs = async (text: string) => new Map(knobsOf(await parse(text)).map((knob) => [knob.path, knob]));

describe('knobsOf', () => {
  it('describes each kind of control', async () => {
    const found = await knobs(duel('{ attack: 8 }', 'rules: { weapons: { whip: {} } }', 'arg'));
    expect(Object.fromEntries(found)).toMatchObject({
      'fighters.knight.attack': { kind: 'whole', value: 8, min: -1000, max: 1000, step: 1, set: true },
      'fighters.knight.physicality': { value: 3, set: false, assumed: true },
      'fighters.knight.ready': { kind: 'flag', value: true },
      'fighters.knight.weapon': { kind: 'choice', choices: expect.arrayContaining(['none', 'mace', 'whip']) },
      'rules.weapons.sword.multiplier': { kind: 'decimal', value: 0.75, step: 0.05 },
      'rules.skill_die': { kind: 'dice', value: '1d20' },
    });
  });

  it('leaves out what no cell reads', async () => {
    const found = await knobs(duel('{ full_defense: hurt }\n  spare: {}', 'vary: { fighters.knight.weapon: [axe] }'));
    const paths = [
      'rules.weapons.axe.damage',
      'rules.weapons.maul.damage',
      'fighters.spare.hp',
      'fighters.knight.hurt_at',
      'fighters.goblin.hurt_at',
    ];
    expect(paths.map((path) => found.has(path))).toEqual([true, false, false, true, false]);
  });

  it('tells what an axis sets from what only follows it', async () => {
    const found = await knobs(duel('{}', 'vary: { fighters.knight.strength: [1, 2] }'));
    expect(found.get('fighters.knight.strength')).toMatchObject({ used: false, varied: true });
    expect(found.get('fighters.knight.hp')).toMatchObject({ used: true, varied: true });
    expect(found.get('fighters.goblin.hp')).toMatchObject({ used: true, varied: false });
  });

  it('counts a value as set if it comes through like, and then as not assumed', async () => {
    const scenario = await parse(duel('{ like: goblin }').replace('goblin: {}', 'goblin: { strength: 6 }'));
    expect(knobsOf(scenario).find(({ path }) => path === 'fighters.knight.strength')).toMatchObject({
      set: true,
      assumed: false,
    });
    const assumed = assumptionsOf(scenario).map(({ path }) => path);
    expect(['strength', 'dexterity'].map((stat) => assumed.includes(`fighters.knight.${stat}`))).toEqual([false, true]);
  });
});

describe('setInText', () => {
  it("follows the file's own spelling of a path", () => {
    const text = 'Fighters:\n  St. George: { Max Wounds: 14 } # brave\n';
    expect(setInText(text, { 'fighters.st. george.max_wounds': 20 })).toBe(text.replace('14', '20'));
  });

  it('changes an item of a list, an axis and the seed', () => {
    const text = 'seed: 1\nfighters: { k: { cards: [lunge, strike] } }\nvary:\n  fighters.k.dodge: [1]\n';
    const settings = { seed: 2, 'fighters.k.cards.2': 'taunt', 'vary.fighters.k.dodge': [2, 3] };
    expect(setInText(text, settings)).toBe(
      'seed: 2\nfighters: { k: { cards: [lunge, taunt] } }\nvary:\n  fighters.k.dodge: [2, 3]\n',
    );
  });

  it('merges a mapping, as a setting does', () => {
    expect(setInText('fighters: { k: { hp: 1 } }', { 'fighters.k': { strength: 2 } })).toBe(
      'fighters: { k: { hp: 1, strength: 2 } }',
    );
  });

  it('writes out a list that had no brackets', async () => {
    const text = duel('{ feats: sidestep }');
    const edited = setInText(text, { 'fighters.knight.feats.1': 'sure_hand' }, 'duel.yaml', await parse(text));
    expect(edited).toBe(duel('{ feats: [sure_hand] }'));
  });

  it('adds a name with a dot that only the rules file has', async () => {
    const game = `name: g\nrules: { guns: { Mk. II: { damage: 1 } } }\nsheet: { hp: 5, gun: { one_of: [Mk. II] } }\ntracks: [hp]
out_when: self.hp <= 0\nactions: [{ name: shoot, do: ["foe.hp -= rules.guns[self.gun].damage"] }]`;
    const [text, extras] = [duel('{}', '', 'g.yaml'), { attachments: { 'g.yaml': game } }];
    const edited = setInText(text, { 'rules.guns.Mk. II.damage': 3 }, 'duel.yaml', await parse(text, extras));
    expect(at((await parse(edited, extras)).rules, 'guns')).toEqual({ 'Mk. II': { damage: 3 } });
  });

  it('says where a value is kept that it cannot write', () => {
    expect(() => setInText('rules: { weapons: w.csv }', { 'rules.weapons.axe.damage': 5 })).toThrow('is kept in w.csv');
  });
});
