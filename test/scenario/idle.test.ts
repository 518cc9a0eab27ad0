import { describe, expect, it } from 'vitest';
import { loadRuleset } from '../../sim/rulesets/load.ts';
import { BUILT_IN_NAMES } from '../../sim/rulesets/source.ts';
import { fieldsIn } from '../../sim/schema/kinds.ts';
import { withValueAt } from '../../sim/text/values.ts';
import { duel, refusal } from './support.ts';

describe('a path that reaches no cell', () => {
  const trio = (spare: string, rest: string) => duel(`{ like: spare, hp: 5 }\n  spare: ${spare}`, rest);
  it.each([
    [duel('{}', 'vary: { rules.weapons.axe.damage: [1, 2] }'), 'no fighter in a matchup has "axe"'],
    [duel('{}', 'tune: { adjust: { rules.weapons.axe.damage: [1, 2] } }'), 'no fighter in a matchup has "axe"'],
    [duel('{}\n  spare: {}', 'vary: { fighters.spare.hp: [1, 2] }'), '"spare" is in no matchup'],
    [trio('{}', 'vary: { fighters.spare.hp: [1, 2] }'), 'set their own hp'],
  ])('is refused: %#', async (text, words) => {
    expect(await refusal(text)).toContain(words);
  });

  it('is not one that reaches an heir, or a card that is played by default', async () => {
    expect(await refusal(trio('{}', 'vary: { fighters.spare.strength: [1, 2] }'))).toBe('');
    expect(await refusal(duel('{}', 'vary: { rules.cards.strike.attack: [1, 2] }', 'armada'))).toBe('');
  });
});

describe('a new entry', () => {
  const weapons = (entries: string) => refusal(duel('{ weapon: axe }', `rules: { weapons: { ${entries} } }`));

  it('is refused if it is a slip for one in use', async () => {
    expect(await weapons('swrod: { damage: 9 }')).toContain('Did you mean to change "sword"?');
    expect(await weapons('ax: { damage: 9 }')).toContain('Did you mean to change "axe"?');
    expect(await refusal(duel('{}', 'rules: { health_chart: { wonded: {} } }', 'armada'))).toContain('"wounded"');
  });

  it('is kept if it is another name, or stands beside that one', async () => {
    expect(await weapons('longsword: {}, sword2: {}, awl: {}')).toBe('');
    expect(await weapons('ax: {}, axe: {}')).toBe('');
  });
});

describe('a field that only some other choice reads', () => {
  /** A field with a value, what makes it read, and what makes it unread if the defaults do not. */
  const CASES: [ruleset: string, path: string, value: unknown, on: object, off?: object][] = [
    ['d6', 'hurt_at', 3, { full_defense: 'hurt' }, { full_defense: 'always' }],
    ['arg', 'hurt_above', 20, { stance_when_hurt: 'defensive' }],
    ['arg', 'defend_above', 9, {}, { 'rules.active_defense': false }],
    ['arg', 'extra_defense', true, {}, { 'rules.active_defense': false }],
    ['arg', 'extra_defense_above', 9, { extra_defense: true }],
    ['arg', 'hold_ground', true, { 'rules.distance': 5 }],
    ['arg', 'maneuver_skill', 4, { maneuver: 'complex' }, { maneuver: 'simple' }],
    ['arg', 'rules.initiative_die', 8, {}, { 'rules.initiative': 'physicality' }],
    ['arg', 'rules.endurance_difficulty', 5, { 'rules.endurance_roll': true }],
    ['argo', 'fallback_defense', 'none', { defense: 'parry', weapon: 'broadsword' }],
    ['argo', 'feint_at', 9, {}, { action: 'wait' }],
    ['argo', 'aim_turns', 2, { weapon: 'dagger', shots: 1 }, { weapon: 'dagger', shots: 1, action: 'wait' }],
    ['argo', 'shots', 2, { weapon: 'dagger' }, { weapon: 'dagger', action: 'wait' }],
    ['argo', 'pause_at', 2, {}, { action: 'rest' }],
    ['argo', 'resume_with', 5, { pause_at: 2 }],
    ['argo', 'recover_by', 'wait', { 'rules.exhaustion': true }],
    ['argo', 'readies_weapon', false, { weapon: 'dagger' }],
    ['argo', 'readies_shield', false, { shield: 'buckler' }],
    ['argo', 'start.weapon_ready', false, { weapon: 'dagger' }],
    ['argo', 'start.shield_ready', false, { shield: 'buckler' }],
    ['argo', 'start.armor_on', false, { armor: 'plate' }],
    ['argo', 'rules.exhausted_at', 3, { 'rules.exhaustion': true }],
  ];

  const written = (ruleset: string, values: object) =>
    JSON.stringify(
      Object.entries(values).reduce<unknown>(
        (data, [path, value]) =>
          withValueAt(data, (path.startsWith('rules') ? path : `fighters.knight.${path}`).split('.'), value),
        { ruleset, matchups: 'round-robin', fighters: { knight: {} } },
      ),
    );

  it.each(CASES)('is refused without that choice: %s %s', async (ruleset, path, value, on, off = {}) => {
    expect(await refusal(written(ruleset, { ...on, [path]: value }))).toBe('');
    const words = `"${path.split('.').at(-1)}" changes nothing, since it is read only with`;
    expect(await refusal(written(ruleset, { ...off, [path]: value }))).toContain(words);
  });

  it.each(BUILT_IN_NAMES)('has a case above, in %s', async (name) => {
    const { sheet, rules } = await loadRuleset({ kind: 'built-in', name });
    const paths = (spec: typeof sheet, ...start: string[]) =>
      fieldsIn(spec).flatMap(({ keys, spec }) => (spec.needs ? [...start, ...keys].join('.') : []));
    const tested = CASES.filter(([ruleset]) => ruleset === name).map(([, path]) => path);
    expect([...paths(sheet), ...paths(rules, 'rules')].sort()).toEqual(tested.sort());
  });

  it('is refused as an axis, a setting or a thing to tune', async () => {
    const words = 'This can change nothing, since it is read only with full_defense: hurt.';
    expect(await refusal(duel('{}', 'vary: { fighters.knight.hurt_at: [1, 2] }'))).toContain(words);
    expect(await refusal(duel('{}', 'tune: { adjust: { fighters.knight.hurt_at: [1, 2] } }'))).toContain(words);
    expect(await refusal(duel(), { settings: { 'fighters.knight.hurt_at': 1 } })).toContain(words);
  });

  it.each([
    ['one cell reads it', duel('{ hurt_at: 3 }', 'vary: { fighters.knight.full_defense: [never, hurt] }'), {}],
    [
      'an heir reads it',
      duel('{ like: goblin, full_defense: hurt }').replace('goblin: {}', 'goblin: { hurt_at: 3 }'),
      {},
    ],
    [
      'it comes through <<',
      duel('&k { hurt_at: 3, full_defense: hurt }').replace('goblin: {}', 'goblin: { <<: *k, full_defense: never }'),
      {},
    ],
    ['its fighter sits out', duel('{}\n  spare: { hurt_at: 3 }'), {}],
    ['it is the default', duel('{ hurt_above: 50 }', '', 'arg'), {}],
    [
      'a setting switches it off',
      duel('{ hurt_at: 3, full_defense: hurt }'),
      { settings: { 'fighters.knight.full_defense': 'never' } },
    ],
    [
      'one row of its column reads it',
      'ruleset: d6\nfighters: r.csv\nmatchups: round-robin',
      { attachments: { 'r.csv': 'name,full_defense,hurt_at\na,hurt,3\nb,never,3' } },
    ],
  ])('is kept if %s', async (_, text, extras) => {
    expect(await refusal(text, extras)).toBe('');
  });
});
