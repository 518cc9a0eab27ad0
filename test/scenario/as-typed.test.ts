import { expect, it } from 'vitest';
import { project } from '../support/cli.ts';
import { at, duel, meaning, parse } from './support.ts';

const CLEAN = `ruleset: arg
duels: 1000000
rules:
  skill_die: 1d8+4
  weapons:
    mace:
      multiplier: 0.66
  wound_levels:
    moderate: { above: 50 }
fighters:
  Élise la Rouge: { attack: 2, dodge: -2, max_wounds: 11, armor: leather, weapon: mace, ready: false }
  squire: { attack: 2, dodge: -2, max_wounds: 11, armor: piece_metal, weapon: mace, ready: false }
matchups:
  - { a: Élise la Rouge, b: squire }
vary:
  fighters.Élise la Rouge.block: [1, 2]
expect:
  - { measure: win, at_least: 0.5 }
`;
const SQUIRE = /squire: \{.*/;
const anchored = (text: string) => text.replace('Rouge: {', 'Rouge: &base {');
const swap = (old: string | RegExp, typed: string) => (text: string) => text.replace(old, typed);

const SPELLINGS: Record<string, (text: string) => string> = {
  'a byte order mark': (text) => `\ufeff${text}`,
  CRLF: swap(/\n/g, '\r\n'),
  'CR alone': swap(/\n/g, '\r'),
  'a document mark': (text) => `---\n${text}...\n`,
  '1,000,000': swap('1000000', '1,000,000'),
  '1_000_000': swap('1000000', '1_000_000'),
  '1 000 000': swap('1000000', '1\u202f000\u202f000'),
  '1e6': swap('1000000', '1e6'),
  '+2': swap('attack: 2', 'attack: +2'),
  'a quoted number': swap('11', '"11"'),
  'curly quotes': swap('11', '“11”'),
  'full-width digits': swap('11', '１１'),
  'a typographic minus': swap('-2', '−2'),
  'a dash for a minus': swap('-2', '–2'),
  'a rate of 50%': swap('0.5 }', '50% }'),
  'a percentage of 50%': swap('above: 50', 'above: 50%'),
  'a percentage of 0.5': swap('above: 50', 'above: 0.5'),
  'a decimal comma outside braces': swap('0.66', '0,66'),
  '1D8 + 4': swap('1d8+4', '1D8 + 4'),
  Leather: swap('leather', 'Leather'),
  'Piece Metal': swap('piece_metal', 'Piece Metal'),
  'Max Wounds': swap('max_wounds', 'Max Wounds'),
  'no for false': swap('false', 'no'),
  'a no-break space after a colon': swap('duels: ', 'duels:\u00a0'),
  'an accent in two characters': swap('a: É', 'a: E\u0301'),
  'a path in another case': swap('fighters.Élise la Rouge.block', 'Fighters.élise la rouge.Block'),
  'an alias': (text) => text.replace('11', '&wounds 11').replace(/wounds: 11/, 'wounds: *wounds'),
  '<<': (text) => anchored(text).replace(SQUIRE, 'squire: { <<: *base, armor: piece_metal }'),
  'an anchor at the top': (text) => `x-speed: &bonus 2\n${text.replaceAll('attack: 2', 'attack: *bonus')}`,
};

it.each(Object.entries(SPELLINGS))("gives the clean file's cells for %s", async (_, respell) => {
  expect(respell(CLEAN)).not.toBe(CLEAN);
  expect(meaning(await parse(respell(CLEAN)))).toEqual(meaning(await parse(CLEAN)));
});

it('takes an anchor a thousand times', async () => {
  const heirs = Array.from({ length: 1000 }, (_, index) => `  heir ${index}: *base\n`).join('');
  const { fighters } = await parse(duel(`&base { hp: 3 }\n${heirs}`));
  expect(at(fighters, 'heir 999.hp')).toBe(3);
});

it('keeps names that look like numbers, paths or parts of JavaScript', async () => {
  const { cells } = await parse(`ruleset: d6
fighters: { 007: {}, constructor: {}, St. George: {} }
matchups: [{ a: [007, constructor], b: St. George }]
vary: { fighters.St. George.hp: [3] }`);
  expect([cells[0].a.map(({ name }) => name), at(cells[0], 'b.0.sheet.hp')]).toEqual([['007', 'constructor'], 3]);
});

it('gives the same result from a folder with accents and spaces, with its table beside it', async () => {
  const typed = ['a byte order mark', '1,000,000', 'Leather', '1D8 + 4', 'a typographic minus', 'CRLF'].reduce(
    (text, name) => SPELLINGS[name](text),
    CLEAN.replace(/weapons:\n.*\n.*/, 'weapons: .\\données\\mes armes.csv'),
  );
  const { tiltyard } = project({
    'clean.yaml': CLEAN,
    'mes études/épée.yaml': typed,
    'mes études/données/mes armes.csv': 'Name;Multiplier\r\nMace;0,66\r\n',
  });
  const cells = async (file: string) =>
    JSON.parse((await tiltyard('run', file, '--duels', '500', '--json')).stdout).cells;
  expect(await cells('mes études/épée.yaml')).toEqual(await cells('clean.yaml'));
});
