import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { referencePage } from '../../cli/rules/manual.ts';
import type { Ruleset } from '../../sim/duel/ruleset.ts';
import { readRuleset, readScenario } from '../../sim/files/read-scenario.ts';
import { BUILT_IN_NAMES } from '../../sim/rulesets/source.ts';
import { scenarioSchema } from '../../sim/scenario/json-schema.ts';
import { SECTIONS } from '../../sim/scenario/outline.ts';
import { describeRuleset } from '../../sim/schema/describe.ts';
import { fieldsIn } from '../../sim/schema/kinds.ts';
import { project, ROOT } from '../support/cli.ts';
import { duel, parse, SHIPPED } from './support.ts';

const doc = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');
/** The formatter lines up the columns of a table. */
const unpadded = (page: string) => page.replace(/ {2,}/g, ' ').replace(/-{2,}/g, '--');
const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false, allowMatchingProperties: true });
const validators = new Map<Ruleset, ReturnType<Ajv['compile']>>();

function schemaErrors(ruleset: Ruleset, text: string) {
  const validate = validators.get(ruleset) ?? ajv.compile(scenarioSchema(ruleset));
  validators.set(ruleset, validate);
  return validate(parseYaml(text, { merge: true })) ? [] : validate.errors;
}

describe.each(BUILT_IN_NAMES)('the reference for %s', (name) => {
  it('is what the fields generate today; "npm run reference" writes it', async () => {
    const ruleset = await readRuleset(name);
    expect(unpadded(doc(`reference/${name}.md`))).toBe(unpadded(referencePage(describeRuleset(ruleset))));
    expect(JSON.parse(doc(`reference/${name}.schema.json`))).toEqual(scenarioSchema(ruleset));
  });

  it('lists every field', async () => {
    const { sheet, rules } = await readRuleset(name);
    const page = doc(`reference/${name}.md`).replaceAll('\\', '');
    const fields = [...fieldsIn(sheet), ...fieldsIn(rules)].filter(({ spec }) => spec.kind !== 'group');
    const heads = fields.map(({ keys, spec }) =>
      spec.kind === 'table' ? `rules.${keys.join('.')}\n` : `| ${keys.join('.')} `,
    );
    expect(heads.filter((head) => !page.includes(head))).toEqual([]);
  });
});

it('keeps no other file in docs/reference', () => {
  const generated = BUILT_IN_NAMES.flatMap((name) => [`${name}.md`, `${name}.schema.json`]);
  expect(readdirSync(join(ROOT, 'docs/reference')).sort()).toEqual(generated.sort());
});

describe('the JSON Schema', () => {
  it.each(SHIPPED.map((file) => file.slice(ROOT.length)))('accepts %s', async (name) => {
    const { ruleset, source } = await readScenario(join(ROOT, name));
    expect(schemaErrors(ruleset, source.text)).toEqual([]);
  });

  it.each([
    duel('{ armour: plate }'),
    duel('{ hp: 0 }'),
    duel('{ target: weekest }'),
    duel('{}', 'rules: { weapons: { axe: { dmg: 1 } } }'),
    duel('{}', 'expect: [{ measure: wins }]'),
    duel('{}', 'duel: 5'),
  ])('refuses a mistake: %#', async (text) => {
    expect(schemaErrors(await readRuleset('d6'), text)).not.toEqual([]);
  });

  it('knows every section', async () => {
    expect(Object.keys(scenarioSchema(await readRuleset('d6')).properties ?? {}).sort()).toEqual(
      SECTIONS.all.toSorted(),
    );
  });
});

it.each(['scenarios.md', 'spreadsheets.md'])('reads each whole example in docs/%s', async (name) => {
  const blocks = (pattern: RegExp) => [...doc(name).matchAll(pattern)];
  const attachments = Object.fromEntries(
    blocks(/`(\S+\.csv)`:\n\n```csv\n(.*?)```/gs).map(([, file, text]) => [`./${file}`, text]),
  );
  const examples = blocks(/```yaml\n(.*?)```/gs)
    .map(([, text]) => text)
    .filter((text) => /^matchups:/m.test(text) && /^ruleset:/m.test(text));
  expect(examples).not.toEqual([]);
  for (const text of examples) expect(schemaErrors((await parse(text, { attachments })).ruleset, text)).toEqual([]);
});

describe('tiltyard rules', () => {
  it('lists the systems, and shows the sheet, the tactics and the assumed numbers of one', async () => {
    const { tiltyard } = project();
    const listed = (await tiltyard('rules')).stdout;
    for (const name of BUILT_IN_NAMES) expect(listed).toMatch(new RegExp(`^${name} `, 'm'));
    const { stdout } = await tiltyard('rules', 'd6');
    for (const row of [
      /^strength +6† /m,
      /Tactics.*\nfull_defense +never .*\nhurt_at /s,
      /^body_soak +2 /m,
      /^knife +melee +light† +2† +6$/m,
    ])
      expect(stdout).toMatch(row);
  });

  it("finds a scenario's rules file, though the scenario has mistakes", async () => {
    const { tiltyard } = project({
      'study/duel.yaml': duel('{ armour: 3 }', '', './d20.yaml'),
      'study/d20.yaml': readFileSync(join(ROOT, 'scenarios/games/d20.yaml')),
    });
    const described = JSON.parse((await tiltyard('rules', 'study/duel.yaml', '--json')).stdout);
    expect(described.sheet.fields.hp).toMatchObject({ default: 10, description: 'Hit points' });
    const schema = JSON.parse((await tiltyard('rules', 'study/d20.yaml', '--schema')).stdout);
    expect(schema.properties.fighters.additionalProperties.properties).toHaveProperty('armor_class');
  });

  it('names the nearest system', async () => {
    expect(await project().tiltyard('rules', 'fang')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Did you mean "fangs"?'),
    });
  });
});
