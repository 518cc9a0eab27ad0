import { describe, expect, it } from 'vitest';
import { Stream } from '../../sim/dice/stream.ts';
import { Fight } from '../../sim/duel/fight.ts';
import { arg } from '../../sim/rulesets/arg/index.ts';
import { setupOf } from '../../sim/schema/resolve.ts';

type Settings = Record<string, unknown>;

/** Paths start with `a.`, `b.` or `rules.`. Side b is two fighters, so that the target matters. */
function fingerprint(settings: Settings): string {
  const input = { a: { attack: 6, max_wounds: 30 }, b: { attack: 3 }, rules: {} };
  for (const [path, value] of Object.entries(settings)) {
    const keys = path.split('.');
    const last = keys.pop() as string;
    let owner: Settings = input;
    for (const key of keys) {
      owner[key] ??= {};
      owner = owner[key] as Settings;
    }
    owner[last] = value;
  }
  const stream = new Stream(1);
  const fight = new Fight(arg, setupOf(arg, { ...input, b: [input.b, input.b] }), stream);
  const endings = Array.from({ length: 60 }, (_, duel) => {
    stream.seek(duel);
    return fight.play();
  });
  return JSON.stringify([endings, fight.fighters.map(({ counts }) => counts)]);
}

const CONTINUOUS = { 'rules.initiative': 'continuous' };
const BOW = { 'a.weapon': 'bow' };
const TIMED_BOW = { ...BOW, ...CONTINUOUS };
const BLOCK = { 'b.defense': 'block', 'b.shield': 'round' };
const ENDURING = { 'rules.endurance_roll': true };
const MANEUVER = { 'a.maneuver': 'complex' };

const CHANGES: [string, unknown, Settings?][] = [
  ['a.physicality', 6, CONTINUOUS],
  ['a.max_wounds', 20],
  ['a.attack', 7],
  ['a.dodge', 1],
  ['a.parry', 1, { 'a.defense': 'parry' }],
  ['b.block', 1, BLOCK],
  ['a.endurance', 5, ENDURING],
  ['a.weapon', 'mace'],
  ['a.armor', 'leather'],
  ['b.shield', 'tower', BLOCK],
  ['a.expert_loader', true, TIMED_BOW],
  ['a.attack_modifier', 1],
  ['a.defense_modifier', 1],
  ['b.cover', 'partial', BOW],
  ['a.ready', false],
  ['a.ambush', true],
  ['a.defense', 'parry', { 'a.parry': 2 }],
  ['a.defend_above', 9],
  ['a.with_initiative', 'wait'],
  ['a.stance', 'aggressive'],
  ['a.stance_when_hurt', 'defensive'],
  ['a.stance_when_foe_hurt', 'aggressive'],
  ['a.hurt_above', 10, { 'a.stance_when_hurt': 'defensive' }],
  ['a.extra_attack', 'always'],
  ['a.extra_defense', true],
  ['a.extra_defense_above', 6, { 'a.extra_defense': true }],
  ['a.hold_ground', true, { 'rules.distance': 20 }],
  ['a.aim', 'snap', BOW],
  ['a.maneuver', 'simple'],
  ['a.maneuver_skill', 8, MANEUVER],
  ['a.target', 'random'],

  ['rules.initiative', 'physicality'],
  ['rules.initiative_die', 8, CONTINUOUS],
  ['rules.phases_per_round', 10, CONTINUOUS],
  ['rules.speed_base', 8, CONTINUOUS],
  ['rules.skill_die', '2d10'],
  ['rules.base_defense', 11],
  ['rules.active_defense', false],
  ['rules.extra_action_modifier', -4, { 'a.extra_attack': 'always' }],
  ['rules.flexible_block_modifier', -1, { ...BLOCK, 'a.weapon': 'flail' }],
  ['rules.distance', 30],
  ['rules.phases_per_yard', 2, { 'rules.distance': 20 }],
  ['rules.draw_phases', 0, { 'a.ready': false }],
  ['rules.expert_load_saving', 2, { ...TIMED_BOW, 'a.expert_loader': true }],
  ['rules.bleeding', 1],
  ['rules.endurance_roll', true],
  ['rules.endurance_difficulty', 5, ENDURING],
  ['rules.average_armor', true, { 'a.armor': 'piece_metal' }],
  ['rules.weapons.sword.damage_type', 'bashing', { 'a.armor': 'leather' }],
  ['rules.weapons.sword.size', 'small'],
  ['rules.weapons.sword.multiplier', 0.8],
  ['rules.weapons.sword.speed', 5, CONTINUOUS],
  ['rules.weapons.sword.flexible', true, BLOCK],
  ['rules.weapons.mace.missile', true, { 'a.weapon': 'mace' }],
  ['rules.weapons.bow.load', 14, BOW],
  ['rules.shields.round.stops', 1, BLOCK],
  ['rules.shields.round.initiative_penalty', 4, { ...BLOCK, 'b.extra_defense': true }],
  ['rules.maneuvers.complex.phases', 0, MANEUVER],
  ['rules.maneuvers.complex.difficulty', 18, MANEUVER],
  ['rules.maneuvers.complex.on_success', 3, MANEUVER],
  ['rules.maneuvers.complex.on_failure', -6, MANEUVER],
  ['rules.maneuvers.complex.failure_ends_round', true, MANEUVER],
];
for (const stance of ['aggressive', 'defensive']) {
  for (const field of ['attack', 'defense'])
    CHANGES.push([`rules.stances.${stance}.${field}`, 0, { 'a.stance': stance }]);
}
for (const aim of ['snap', 'normal', 'steady', 'careful', 'full']) {
  for (const field of ['phases', 'modifier'])
    CHANGES.push([`rules.aim.${aim}.${field}`, 5, { ...TIMED_BOW, 'a.aim': aim, 'a.dodge': 10 }]);
}
for (const cover of ['partial', 'half', 'most', 'nearly_total']) {
  CHANGES.push([`rules.cover.${cover}`, -1, { ...BOW, 'b.cover': cover }]);
}
for (const [level, above] of Object.entries({ moderate: 20, severe: 50, grave: 75 })) {
  CHANGES.push([`rules.wound_levels.${level}.above`, above], [`rules.wound_levels.${level}.modifier`, -6]);
}
for (const type of ['bashing', 'cleaving', 'slashing', 'piercing']) {
  const typed = { 'rules.weapons.sword.damage_type': type, 'a.armor': 'leather' };
  CHANGES.push([`rules.killing_share.${type}`, 0, typed], [`rules.armor.leather.${type}`, 3, typed]);
}

describe('every setting', () => {
  it.each(CHANGES)('changes the fight: %s', (path, value, context = {}) => {
    expect(fingerprint({ ...context, [path]: value })).not.toBe(fingerprint(context));
  });

  it('is in that table', () => {
    const { rules, a } = setupOf(arg, {});
    const tried = CHANGES.map(([path]) => path.split('.')[1]);
    expect(tried).toEqual(expect.arrayContaining(Object.keys({ ...(rules as object), ...(a[0].sheet as object) })));
  });
});

describe('what makes no sense', () => {
  it.each([
    [{ defense: 'block' }, 'defense', /needs a shield/],
    [{ defense: 'parry', weapon: 'bow' }, 'defense', /needs a melee weapon/],
    [{ defense: 'parry', weapon: 'none' }, 'defense', /needs a melee weapon/],
    [{ weapon: 'halberd', shield: 'round' }, 'shield', /both hands/],
    [{ aim: 'full' }, 'aim', /is aimed/],
    [{ expert_loader: true }, 'expert_loader', /is loaded/],
    [{ weapon: 'sling', extra_attack: 'always' }, 'extra_attack', /needs a melee weapon/],
  ])('is refused on a sheet: %o', (sheet, field, message) => {
    expect(arg.checkSheet?.(arg.sheet.parse(sheet), arg.rules.parse({}))).toEqual([
      { path: [field], message: expect.stringMatching(message) },
    ]);
  });

  it.each([
    [{ wound_levels: { severe: { above: 30 } } }, ['wound_levels', 'severe', 'above']],
    [{ weapons: { sword: { load: 2 } } }, ['weapons', 'sword', 'load']],
    [{ maneuvers: { leap: { on_failure: -1 } } }, ['maneuvers', 'leap', 'difficulty']],
  ])('is refused in the rules: %o', (rules, path) => {
    expect(arg.checkRules?.(arg.rules.parse(rules))).toMatchObject([{ path }]);
  });
});
