import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { project } from '../support/cli.ts';
import { at, duel, meaning, parse, refusal } from './support.ts';

const armed = (weapons: string) => duel('{ weapon: Épée longue }', `rules:\n  weapons: ${weapons}`, 'arg');
const withTable = (text: string) => ({ attachments: { 'w.csv': text } });
const IN_YAML = `{ mace: { multiplier: 0.7, speed: 2 }, sword: { multiplier: 0.5 },
    Épée longue: { damage_type: piercing, multiplier: 1.25, speed: 4, two_handed: true } }`;
const CLEAN = `name,damage_type,multiplier,speed,two_handed
mace,bashing,0.7,2,
Épée longue,piercing,1.25,4,true
sword,,0.5,,false
`;
const EUROPEAN = CLEAN.replaceAll(',', ';').replaceAll('.', ',');
const eachRow = (change: (row: string, index: number) => string) => CLEAN.trim().split('\n').map(change).join('\n');
/** One workbook, as LibreOffice 7.4 saves it in three languages. */
const saved = (name: string) => readFileSync(new URL(`sheets/${name}`, import.meta.url), 'utf8');

describe('a table gives what the same YAML does:', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      'LibreOffice in English': saved('english.csv'),
      'LibreOffice in German, with commas': saved('german-commas.csv'),
      'LibreOffice in German, with semicolons': saved('german-semicolons.csv'),
      'LibreOffice in French, with tabs': saved('french.tsv'),
      "Excel's byte order mark and CRLF": `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
      "Excel's sep= line": `sep=;\r\n${EUROPEAN}`,
      'no final line end': CLEAN.trim().replaceAll('\n', '\r\n'),
      'semicolons and decimal commas': EUROPEAN,
      'three decimals after a comma': EUROPEAN.replace('1,25', '1,250'),
      'the same, between tabs': EUROPEAN.replace('1,25', '1,250').replaceAll(';', '\t'),
      'header case and spaces': CLEAN.replace(/.*/, ' Weapon , Damage Type,MULTIPLIER ,Speed,Two-Handed'),
      'empty rows and columns': `\n,,,,\n${eachRow((row) => `,${row},,\n`)}`,
      'a title with commas': `Swords, maces, and speed\n${EUROPEAN}`,
      'names in a later column': eachRow((row) => row.replace(/^([^,]*),(.*)/, '$2,$1')),
      'notes and columns left out': `${eachRow((row, index) => row + (index ? ',old,5' : ',Remarks,# Price'))}\n# Draft`,
      'a repeated header': CLEAN.replace('sword', `${CLEAN.split('\n')[0]}\nsword`),
    }),
  )('%s', async (_, text) => {
    expect(meaning(await parse(armed('w.csv'), withTable(text)))).toEqual(meaning(await parse(armed(IN_YAML))));
  });

  it('a roster, with like, nested fields and lists', async () => {
    const roster = (ruleset: string, text: string) =>
      parse(`ruleset: ${ruleset}\nfighters: w.csv\nmatchups: round-robin`, withTable(text));
    const { fighters } = await roster(
      'argo',
      'Name,Like,Strength,Skills.Swords\nknight,,14,2\nsquire,Knight,9,\npeasant,,,',
    );
    expect(Object.keys(fighters)).toEqual(['knight', 'squire', 'peasant']);
    expect(fighters.squire).toMatchObject({ strength: 9, skills: { swords: 2 } });
    const { cells } = await roster('d6', 'name,feats\nknight,"Sure Hand, sidestep"');
    expect(at(cells[0], 'a.0.sheet.feats')).toEqual(['sure_hand', 'sidestep']);
  });

  it('a group of the rules, a list, and the values of an axis', async () => {
    const attachments = {
      'cover.csv': 'cover,value\nhalf,-9',
      'mix.csv': 'weight,cards\n2,"lunge, dodge"\n1,taunt',
      'dull.csv': 'name,damage\nsword,1',
      'keen.tsv': 'name\tdamage\nsword\t9',
    };
    const read = (text: string) => parse(text, { attachments });
    expect(at((await read(duel('{}', 'rules: { cover: cover.csv }', 'arg'))).rules, 'cover.half')).toBe(-9);
    expect(at((await read(duel('{ mix: mix.csv }', '', 'armada'))).fighters, 'knight.mix')).toEqual([
      { weight: 2, cards: ['lunge', 'dodge'] },
      { weight: 1, cards: ['taunt'] },
    ]);
    const { cells } = await read(duel('{}', 'vary: { rules.weapons: [dull.csv, keen.tsv] }'));
    expect(cells.map((cell) => [cell.at['rules.weapons'], at(cell, 'rules.weapons.sword.damage')])).toEqual([
      ['dull.csv', 1],
      ['keen.tsv', 9],
    ]);
  });
});

describe('a mistake gives its row and column, and no false one follows:', () => {
  it.each([
    [
      'a word for a number',
      `Title\n\n${CLEAN.replace('0.7', '#DIV/0!')}`,
      'w.csv:4:3  Row 4, column C: "multiplier" must be a number',
    ],
    ['a row after a cell of two lines', saved('english.csv').replace('FALSE', 'maybe'), 'w.csv:7:5  Row 7, column E'],
    [
      'a heading',
      CLEAN.replace('speed', 'sped'),
      'Row 1, column D: No field is called "sped". Did you mean "speed"? To leave a column out',
    ],
    ['a name twice', `${CLEAN}Mace,,1`, 'Row 5, column A: "Mace" is already in row 2.'],
    ['no name', `${CLEAN},,1`, 'Row 5, column A: This row has no name.'],
    ['a total', `${CLEAN}Total,,2.45,6`, 'Row 5, column A: "Total" does not look like an entry.'],
    ['a footnote', `${CLEAN}Source: the second draft`, 'does not look like an entry'],
    ['a bare decimal comma', `${CLEAN}club,,,,false,5`, 'Row 5, column F: "5" stands under no heading.'],
    ['1,250 among points', CLEAN.replace('1.25', '"1,250"'), 'could be 1250 or 1.25'],
    ['1.250 among commas', EUROPEAN.replace('1,25', '1.250'), 'could be 1250 or 1,25'],
    ['1,000 among commas', EUROPEAN.replace('1,25', '1,000'), 'could be 1000 or 1.'],
    ['no column of names', 'damage_type,speed\nbashing,2', 'Row 1, column A: The first column must hold the names.'],
    ['an open quote', CLEAN.replace('mace', '"mace'), 'w.csv:2  Row 2 has a quote mark that is not closed.'],
    ['a header alone', 'name,speed', 'w.csv  This file has no table.'],
    ['another encoding', Buffer.from(CLEAN, 'latin1').toString(), 'w.csv:3:1  This is not UTF-8 text.'],
  ])('%s', async (_, text, words) => {
    expect((await refusal(armed('w.csv'), withTable(text))).split('\n')).toEqual([expect.stringContaining(words)]);
  });
});

it('writes names to cells.csv that no spreadsheet takes for a formula, a number or a date', async () => {
  const risky = [
    '=1+1',
    '+2 sword',
    '-x',
    '@home',
    '007',
    '1/2',
    '1e5',
    'TRUE',
    '50%',
    'Mar 1',
    '1-Mar',
    'SEPT2',
    '12:30 pm',
    '€5',
  ];
  const safe = ['Épée', 'Mars', 'May', '2 knives'];
  const { tiltyard, read } = project({
    'duel.yaml': 'ruleset: d6\nduels: 1\nfighters: roster.csv\nmatchups: round-robin',
    'roster.csv': Papa.unparse([['name', 'hp'], ...[...risky, ...safe].map((name) => [name, 1])]),
  });
  expect((await tiltyard('run', 'duel.yaml', '--out', 'o')).code).toBe(0);
  const rows = Papa.parse<{ a: string }>(read('o/cells.csv').trim(), { header: true }).data;
  expect([...new Set(rows.map(({ a }) => a))]).toEqual([...risky.map((name) => `'${name}`), ...safe]);
});
