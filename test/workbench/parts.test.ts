import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { cursorIn } from '../../workbench/editor/cursor.ts';
import { rulesSuggestions, type Suggest, scenarioSuggestions } from '../../workbench/editor/suggestions.ts';
import { outlineOf, schemaOf } from '../../workbench/engine/outline.ts';
import { scenarioOf } from '../../workbench/engine/scenarios.ts';
import { fragmentOf, LINK, textsIn } from '../../workbench/files/link.ts';
// @ts-expect-error: a build script, with no types
import { gallery } from '../../workbench/gallery.mjs';
import { rangeOf } from '../../workbench/knobs/groups.ts';
import { turned } from '../../workbench/knobs/turn.ts';
import { DUEL, GAME, OWN } from './support.ts';

const duel = { main: 'duel.yaml', files: { 'duel.yaml': DUEL } };

function labels(suggest: Suggest, before: string, text = before) {
  const cursor = cursorIn(before);
  return cursor ? suggest(cursor, text).options.map(({ label }) => label) : [];
}

describe('completion', () => {
  it.each([
    ['ti', 'title'],
    ['ruleset: ar', 'argo'],
    ['fighters:\n  knight:\n    attack: 3\n\n    # a: b\n    we', 'weapon'],
    ['fighters:\n  "a: b": { attack: 3, armor: le', 'leather'],
    ['fighters:\n  one: { attack: 3 }\n  two: {\n    like: ', 'knight'],
    ['rules:\n  weapons:\n    mace: { mul', 'multiplier'],
    ['rules: { weapons: { own: { damage_type: ', 'piercing'],
    ['matchups:\n- { a: [knight, ', 'raider'],
    ['matchups:\n  - a: knight\n    b: ', 'raider'],
    ['matchups: ro', 'round-robin'],
    ['vary:\n  fighters.kn', 'fighters.knight.attack'],
    ['vary:\n  fighters.knight.stance: [neutral, ', 'aggressive'],
    ['vary:\n  fighters.knight.attack: { from: 1, ', 'to'],
    ['baseline: { ', 'fighters.raider.armor'],
    ['expect:\n  - measure: ', 'rounds'],
    ['tune:\n  adjust:\n    ru', 'rules.weapons.mace.multiplier'],
  ])('in a scenario, after %j, offers %s', async (before, wanted) => {
    const suggest = scenarioSuggestions(await schemaOf(duel), outlineOf(await scenarioOf(duel)));
    expect(labels(suggest, before)).toContain(wanted);
    expect(labels(suggest, `${before} # `)).toEqual([]);
  });

  it('in a rules file offers keys, words, and its own stats and rules', () => {
    const offered = (typed: string) => labels(rulesSuggestions, GAME + typed);
    expect(offered('      - x = table[1] + foe.')).toEqual(['hp', 'might']);
    expect(offered('      - if: roll(rules.s')).toEqual(['slap']);
    expect(offered('      - re')).toEqual(expect.arrayContaining(['repeat', 'round_number']));
    expect(offered('    ti')).toContain('times');
    expect(offered('  - name: ro')).toEqual([]);
    expect(offered('order: s')).toContain('simultaneous');
  });
});

describe('sliders', () => {
  it('cover the values around the present one, within its bounds and on its step', async () => {
    const { knobs } = outlineOf(await scenarioOf(duel));
    const numbers = knobs.filter(({ value }) => typeof value === 'number');
    expect(numbers.length).toBeGreaterThan(50);
    for (const knob of numbers) {
      const value = Number(knob.value);
      const { min, max, step } = rangeOf(knob, value);
      expect((knob.min ?? min) <= min && min <= value && value <= max && max <= (knob.max ?? max), knob.path).toBe(
        true,
      );
      expect((value - min) / step).toBeCloseTo(Math.round((value - min) / step));
      expect((max - min) / step).toBeLessThanOrEqual(400);
    }
  });

  it("write into a table's own cell, unless its rows have moved", async () => {
    const table = 'name;multiplier;damage type\nmace;0,5;bashing\nsword;0,75;slashing\n';
    const scenario = DUEL.replace(/weapons:\n.*/, 'weapons: ./arms.csv');
    const seen = { main: 'duel.yaml', files: { 'duel.yaml': scenario, 'arms.csv': table } };
    const { knobs } = outlineOf(await scenarioOf(seen));
    const settings = { 'rules.weapons.sword.multiplier': 1.125, 'rules.weapons.mace.damage_type': 'piercing' };
    expect(turned(seen, seen, knobs, settings)).toEqual({
      'duel.yaml': scenario,
      'arms.csv': table.replace('0,75', '1,125').replace('bashing', 'piercing'),
    });
    const moved = { ...seen, files: { ...seen.files, 'arms.csv': table.replace('mace', 'club;1;\nmace') } };
    expect(() => turned(moved, seen, knobs, settings)).toThrow('Mend the mistakes first');
  });
});

describe('a link', () => {
  const linkTo = (value: unknown) => LINK + deflateSync(JSON.stringify(value)).toString('base64url');

  it('carries the files that the scenario names, and never code', async () => {
    const named = { 'épée.yaml': `${OWN}# ./game.ts`, 'rules/game.yaml': GAME };
    const all = {
      main: 'épée.yaml',
      files: { ...named, 'game.ts': 'code', 'old.csv': 'a,b' },
      module: { code: 'code' },
    };
    expect(await textsIn(await fragmentOf(all))).toEqual({ main: 'épée.yaml', files: named });
    expect(await textsIn(linkTo(all))).toEqual({ main: 'épée.yaml', files: named });
  });

  it('is refused if it is cut short, malformed or too large', async () => {
    const huge = { main: 'a.yaml', files: { 'a.yaml': ' '.repeat(9_000_000) } };
    const odd = [null, { main: 'a.yaml', files: {} }, { main: 'a.yaml', files: { 'a.yaml': 3 } }, huge];
    for (const fragment of [(await fragmentOf(duel)).slice(0, -9), `${LINK}%`, ...odd.map(linkTo)]) {
      await expect(textsIn(fragment)).rejects.toThrow('cut short, damaged or too large');
    }
  });
});

it('has a gallery in which every scenario comes with the files that it needs', async () => {
  const examples = gallery();
  expect(examples.length).toBeGreaterThan(15);
  for (const { main, files, title } of examples) expect((await scenarioOf({ main, files })).title).toBe(title);
});
