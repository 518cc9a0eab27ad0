import { describe, expect, it } from 'vitest';
import { InputError } from '../../sim/errors.ts';
import { sample } from '../../sim/play/sample.ts';
import { argo } from '../../sim/rulesets/argo/index.ts';
import { setupOf } from '../../sim/schema/resolve.ts';

type Tree = Record<string, unknown>;
type Context = { a?: Tree; b?: Tree; rules?: Tree };

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null && !Array.isArray(value);
const merge = (base: Tree, over: Tree = {}): Tree =>
  Object.fromEntries(
    Object.entries({ ...base, ...over }).map(([key, value]) => [
      key,
      isTree(value) && isTree(base[key]) ? merge(base[key], value) : value,
    ]),
  );
const leaves = (tree: Tree, prefix = ''): [string, unknown][] =>
  Object.entries(tree).flatMap(([key, value]) =>
    isTree(value) ? leaves(value, `${prefix}${key}.`) : [[prefix + key, value] as [string, unknown]],
  );
const nest = (path: string, value: unknown) =>
  path.split('.').reduceRight((inner, key) => ({ [key]: inner }), value) as Tree;

const base = {
  a: { weapon: 'dagger', armor: 'chain', shield: 'small', skills: { swords: 2 } },
  b: { weapon: 'cutlass', armor: 'cloth', shield: 'small', skills: { swords: 2 } },
  rules: {},
};

/** All that a study shows of a setup: its duels and its cost. */
function shown({ a, b, rules }: Required<Context>) {
  const setup = setupOf(argo, { a, b: [b, merge(b, { toughness: 1 }), merge(b, { start: { damage: 3 } })], rules });
  const { sheet } = setup.a[0];
  return JSON.stringify([
    sample(argo, {
      setup: { ...setup, b: a.target ? setup.b : [setup.b[0]] },
      seed: 1,
      from: 0,
      to: 150,
      detail: true,
    }),
    argo.cost?.of(sheet, setup.rules),
  ]);
}

const bare = { weapon: 'none', armor: 'none' };
const archer = { weapon: 'short_bow', shield: 'none' };
const tired = { start: { fatigue: 25 }, pause_at: 1 };
const fencer = { weapon: 'rapier', skills: { fencing: 2 } };

/** The fight in which a setting matters, and its other value where adding 1 or flipping it will not do. */
const cases: Record<string, Context & { to?: unknown }> = {
  'a.skills.fencing': { a: fencer },
  'a.skills.knives': { to: 5 },
  'a.skills.axes_maces': { a: { weapon: 'club' } },
  'a.skills.polearms': { a: { weapon: 'spear' } },
  'a.skills.bows': { a: archer },
  'a.skills.crossbows': { a: { ...archer, weapon: 'light_crossbow' } },
  'a.skills.shield': { a: { defense: 'block' } },
  'a.skills.brawling': { a: bare },
  'a.skills.martial_arts': { a: bare },
  'a.altered.strength': { to: -4 },
  'a.altered.constitution': { to: -4 },
  'a.altered.dexterity': { to: -4 },
  'a.weapon': { to: 'rapier' },
  'a.sidearm': { to: 'rapier', a: { shots: 1 } },
  'a.armor': { to: 'plate' },
  'a.shield': { to: 'large' },
  'a.defense': { to: 'parry' },
  'a.fallback_defense': { to: 'none', a: { defense: 'parry' }, b: archer },
  'a.action': { to: 'rest' },
  'a.target': { to: 'weakest', a: { target: 'first' } },
  'a.aim_turns': { a: archer },
  'a.resume_with': { a: tired, to: 5 },
  'a.recover_by': { a: tired, to: 'wait' },
  'rules.speed_bonus': { a: fencer },
  'rules.no_defense_bonus': { a: { defense: 'none' } },
  'rules.block_bonus': { a: { defense: 'block' } },
  'rules.parry_penalty': { a: { defense: 'parry' } },
  'rules.understrength_penalty': { a: { weapon: 'broadsword' } },
  'rules.aim_bonus': { a: { ...archer, aim_turns: 2 } },
  'rules.aim_limit': { a: { ...archer, aim_turns: 3 }, to: 1 },
  'rules.feint_bonus': { a: { feint_at: 1 } },
  'rules.damage_types': { rules: { damage_types: ['fire'], weapons: { dagger: { damage_type: 'fire' } } }, to: [] },
  'rules.rest_recovery': { a: tired },
  'rules.exhaustion': { a: { start: { fatigue: 45 } } },
  'rules.exhausted_at': { a: { start: { fatigue: 45 } }, rules: { exhaustion: true } },
  'rules.donning_turns': { a: { start: { armor_on: false } } },
  'rules.prerequisites.fencing_swords': { a: fencer },
  'rules.prerequisites.martial_arts_presence': { a: { skills: { martial_arts: 1 } } },
  'rules.points.tier': { a: { toughness: 1 } },
  'rules.weapons.dagger.damage_type': { rules: { damage_types: ['fire'] }, to: 'fire' },
  'rules.weapons.dagger.skills': { to: [] },
  'rules.weapons.dagger.min_strength': { to: 12 },
  'rules.weapons.dagger.parry': { a: { defense: 'parry' } },
  'rules.weapons.dagger.fencing': { a: { skills: { fencing: 2 } } },
  'rules.weapons.dagger.throwable': { a: { shots: 1 } },
  'rules.weapons.dagger.reload': { rules: { weapons: { dagger: { ranged: true } } } },
  'rules.armor.chain.protects': { to: [] },
  'rules.shields.small.protects': { to: [] },
};

/** These decide only what is allowed. */
const gates = /damage_types|prerequisites|dagger\.(parry|two_handed|throwable)/;

function caseFor(path: string): Context & { to?: unknown } {
  const [, table, row] = /^rules\.(\w+)\.(?:from|tier)_(\d+)$/.exec(path) ?? [];
  if (table === undefined) return cases[path] ?? {};
  if (table === 'endurance') return { a: { endurance: +row, start: { fatigue: 30 } } };
  if (table === 'toughness') return { a: { toughness: +row } };
  if (table === 'dexterity_delay') return { a: { dexterity: +row } };
  if (table === 'armor_offset') return { a: { strength: +row }, rules: { armor: { chain: { delay: 12 } } } };
  return { a: { strength: +row, ...(table === 'unarmed_damage' && bare) } };
}

describe('every setting changes something', () => {
  const defaults = (context: Required<Context>) => {
    const setup = setupOf(argo, context);
    return leaves({ a: setup.a[0].sheet, rules: setup.rules });
  };
  const unusedGear = /^rules\.(weapons|armor|shields)\.(?!dagger|chain|small)/;
  const paths = defaults(base)
    .map(([path]) => path)
    .filter((path) => !unusedGear.test(path));

  it.each(paths)('%s', (path) => {
    const { to, ...context } = caseFor(path);
    const before = merge(base, context) as Required<Context>;
    const value = new Map(defaults(before)).get(path);
    const next = to ?? (typeof value === 'boolean' ? !value : typeof value === 'number' ? value + 1 : `${value}+1`);
    const after = merge(before, nest(path, next)) as Required<Context>;
    if (gates.test(path)) expect(() => setupOf(argo, after)).toThrow(InputError);
    else expect(shown(after) === shown(before)).toBe(false);
  });
});

describe('what makes no sense is refused', () => {
  it.each([
    [{ defense: 'block' }, 'defense'],
    [{ defense: 'parry' }, 'defense'],
    [{ defense: 'parry', weapon: 'great_sword' }, 'defense'],
    [{ weapon: 'longbow', shield: 'small' }, 'shield'],
    [{ weapon: 'dagger', sidearm: 'halberd', shield: 'small' }, 'shield'],
    [{ sidearm: 'dagger' }, 'sidearm'],
    [{ weapon: 'epee', sidearm: 'dagger', readies_weapon: false }, 'sidearm'],
    [{ weapon: 'epee', shots: 1 }, 'shots'],
    [{ weapon: 'epee', aim_turns: 2 }, 'aim_turns'],
    [{ weapon: 'longbow', feint_at: 9 }, 'feint_at'],
    [{ skills: { swords: 1, fencing: 1 } }, 'skills.fencing'],
    [{ presence: 8, skills: { martial_arts: 1 } }, 'skills.martial_arts'],
    [{ start: { damage: 21 } }, 'start.damage'],
  ])('%j', (sheet, path) => {
    expect(() => setupOf(argo, { a: sheet })).toThrow(`a.${path} `);
  });

  it.each([
    [{ weapons: { ray: { damage_type: 'fire' } } }, 'weapons.ray.damage_type'],
    [{ armor: { plate: { protects: ['fire'] } } }, 'armor.plate.protects.0'],
    [{ weapons: { epee: { reload: 1 } } }, 'weapons.epee.reload'],
  ])('%j', (rules, path) => {
    expect(() => setupOf(argo, { rules })).toThrow(`rules.${path} `);
  });

  it('but not a blank sheet, or a martial artist who leaves out his Presence', () => {
    expect(setupOf(argo, { b: { skills: { martial_arts: 3 } } }).b[0].sheet).toHaveProperty('presence', 9);
  });
});
