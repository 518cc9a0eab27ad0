import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isScalar, parseDocument, stringify, visit } from 'yaml';
import { InputError } from '../../sim/errors.ts';
import { FROM_DISK } from '../../sim/files/read-scenario.ts';
import { assumptionsOf, knobsOf } from '../../sim/scenario/knobs.ts';
import { parseScenario, type SourceInput } from '../../sim/scenario/parse.ts';
import { setInText } from '../../sim/scenario/set-in-text.ts';
import { isMapping, type Path, withValueAt } from '../../sim/text/values.ts';
import { readYaml } from '../../sim/text/yaml.ts';
import { duel, meaning, SHIPPED } from './support.ts';

/** `FUZZ=50 npx vitest run test/scenario/fuzz` tries 50 times as many, and others. */
const SCALE = Number(process.env.FUZZ ?? 1);
const runs = (count: number) => ({ seed: SCALE, numRuns: count * SCALE, endOnFailure: true });
const TIMEOUT = 120_000 * SCALE;

const shipped = fc.constantFrom(...SHIPPED.map((file) => ({ file, text: readFileSync(file, 'utf8') })));
const SCRAPS = [
  ...`{ } [ ] , : - # & * ! | > ' " % @ \` ? . \\ << &a *a --- ... ~ ! 0 -1 1e999 0,5 50% é 😀`.split(' '),
  ...['\t', '\n', '\r', ' ', '\n  ', ': ', '\u00a0', '\u200b', '\ufeff', '\0', '\u2028', '\x1b[1m', '\ud800'],
];
const WORDS = [
  ...'rules fighters vary like from to step a b none name where baseline max_rounds ruleset adjust 1 2 0'.split(' '),
  ...'constructor __proto__ toString length rules.weapons fighters.x fighters..hp t.csv d6 2d6+1 round-robin'.split(
    ' ',
  ),
];
const word = fc.constantFrom('', ...WORDS);
const { odd } = fc.letrec((tie) => ({
  odd: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, true, 0, -1, 0.5, 3, 1e9, 1e21, 1e-9, '50%', Number.NaN),
    word,
    fc.array(tie('odd'), { maxLength: 3 }),
    fc.dictionary(word, tie('odd'), { maxKeys: 3 }),
  ),
}));

/** Gives the scenario, or nothing after a refusal that says where. Any other ending fails the test. */
async function attempt(source: SourceInput) {
  try {
    const scenario = await parseScenario(source, FROM_DISK);
    assumptionsOf(scenario);
    for (const { a, b, rules } of scenario.cells.slice(0, 3))
      for (const { sheet } of [a[0], b[0]]) scenario.ruleset.prepare(sheet, rules);
    return scenario;
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    for (const { file, message } of thrown.problems.slice(0, 100)) {
      expect(file, message).toBeDefined();
      expect(message).not.toMatch(/undefined|\[object|[^\P{Cc}\n]/u);
    }
    return undefined;
  }
}

function pathsIn(value: unknown, path: Path = []): Path[] {
  const keys = Array.isArray(value) ? [...value.keys()] : isMapping(value) ? Object.keys(value) : [];
  return keys.flatMap((key) => [[...path, key], ...pathsIn((value as never)[key], [...path, key])]);
}

const pick = <Item>(items: readonly Item[], number: number) => items[number % items.length];
const anywhere = fc.noBias(fc.nat());
const splices = fc.array(fc.tuple(anywhere, fc.nat(4), fc.constantFrom('', ...SCRAPS)), { minLength: 1, maxLength: 3 });
const spliced = (text: string, edits: readonly (readonly [number, number, string])[]) =>
  edits.reduce(
    (old, [at, cut, scrap]) => old.slice(0, at % old.length) + scrap + old.slice((at % old.length) + cut),
    text,
  );

it('answers stray characters with a scenario or a placed error', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(shipped, splices, async ({ file, text }, edits) => {
    await attempt({ file, text: spliced(text.replace(/^#.*\n/gm, ''), edits) });
  });
  await fc.assert(property, runs(70));
});

it('answers a value of any shape, in the file or as a setting', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(
    shipped,
    anywhere,
    odd,
    fc.option(word, { freq: 2 }),
    fc.boolean(),
    async ({ file, text }, number, value, key, isSetting) => {
      const data = readYaml(file, text).value;
      const path = [...pick(pathsIn(data), number), ...(key === null ? [] : [key])];
      const dotted = path.map((step) => (typeof step === 'number' ? step + 1 : step)).join('.');
      if (isSetting) await attempt({ file, text, settings: { [dotted]: value as never } });
      else await attempt({ file, text: stringify(withValueAt(data, path, value)) });
    },
  );
  await fc.assert(property, runs(80));
});

it('never ignores a misspelled key or value', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(shipped, anywhere, anywhere, async ({ file, text }, which, where) => {
    const spans: number[][] = [];
    visit(parseDocument(text), (_, node) => void (isScalar(node) && spans.push(node.range as number[])));
    const [start, end] = pick(spans, which);
    const at = start + (where % (end - start));
    const slipped = await attempt({ file, text: `${text.slice(0, at)}q${text.slice(at)}` });
    if (slipped) expect(meaning(slipped)).not.toEqual(meaning(await parseScenario({ file, text }, FROM_DISK)));
  });
  await fc.assert(property, runs(40));
});

it('answers a damaged spreadsheet with a scenario or a placed error', { timeout: TIMEOUT }, async () => {
  const table = 'Arms\n\nName;Damage Type;Multiplier;Two-handed\nmace;bashing;0,7;\n"war; pick";piercing;1,25;TRUE\n';
  const slots = fc.constantFrom(
    'rules.weapons',
    'rules',
    'fighters',
    'fighters.knight',
    'rules.stances',
    'rules.cover',
  );
  const property = fc.asyncProperty(splices, slots, async (edits, slot) => {
    const attachments = { 't.csv': spliced(table, edits) };
    await attempt({ file: 'duel.yaml', text: duel('{}', '', 'arg'), attachments, settings: { [slot]: 't.csv' } });
  });
  await fc.assert(property, runs(80));
});

it('writes any knob into the text to the same effect as setting it', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(shipped, anywhere, anywhere, async ({ file, text }, which, choice) => {
    const scenario = await parseScenario({ file, text }, FROM_DISK);
    const { path, value, choices, kind, varied } = pick(
      knobsOf(scenario).filter(({ used }) => used),
      which,
    );
    const next = choices
      ? pick(choices, choice)
      : kind === 'flag'
        ? !value
        : kind === 'dice'
          ? '2d4+1'
          : Number(value) + 1;
    const edited = setInText(text, { [path]: next }, file, scenario);
    expect(edited.match(/#.*/g)).toEqual(text.match(/#.*/g));
    if (!varied) expect(scenario.with({ [path]: value }).cells).toEqual(scenario.cells);
    const [written, set] = [
      await attempt({ file, text: edited }),
      await attempt({ file, text, settings: { [path]: next } }),
    ];
    if (written && set) expect(meaning(written)).toEqual(meaning(set));
    else expect(written).toBeUndefined();
  });
  await fc.assert(property, runs(15));
});
