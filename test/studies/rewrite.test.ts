import { describe, expect, it } from 'vitest';
import { rewritten } from '../../sim/studies/tune/rewrite.ts';
import { TOURNEY, tilt, tourney } from './tourney.ts';

const ASH = 'rules.lances.ash.weight';
const TUNE = `tune: { adjust: { ${ASH}: [0.5, 1.25] } }`;

describe('writing tuned values', () => {
  it('changes the number and nothing else', async () => {
    const study = await tilt(`rules:\r\n  lances:\r\n    ash:  { weight: 0.9 }   # too light?\r\n\r\n${TUNE}`);
    expect(rewritten(study, { [ASH]: 1.25 }).text).toBe(study.source.text.replace('0.9', '1.25'));
  });

  it("puts a rules file's number into the scenario, and leaves that file alone", async () => {
    const { text, attachments } = rewritten(await tilt(TUNE), { [ASH]: 1.25 });
    expect(text).toMatch(/\nrules:\n {2}lances:\n {4}ash: \{ weight: 1.25 \}/);
    expect(attachments).toEqual({ './tourney.yaml': TOURNEY });
  });

  it('writes a value that stays only where it would otherwise follow another', async () => {
    const study = await tourney(`fighters: { red: { skill: 8 }, blue: { like: red } }
matchups: [{ a: red, b: blue }]
tune: { adjust: { fighters.red.skill: [8, 9], fighters.blue.skill: [8, 9], rules.home_edge: [0, 1] } }`);
    const { text } = rewritten(study, { 'fighters.red.skill': 9, 'fighters.blue.skill': 8, 'rules.home_edge': 0 });
    expect(text).toBe(study.source.text.replace('skill: 8', 'skill: 9').replace('like: red', 'like: red, skill: 8'));
  });

  const withTable = (csv: string) =>
    tourney(
      `rules: { lances: ./lances.csv }\nfighters: { red: {}, blue: { lance: oak } }\nmatchups: [{ a: red, b: blue }]\n${TUNE}`,
      {},
      { './lances.csv': csv },
    );

  it.each([
    ['commas', 'name,weight\noak,0.9\nash,§', '0.9', '1.25'],
    ['a BOM, a title and CRLF', '\ufeffLances,\r\n\r\nName,Weight\r\noak,0.9\r\nash, § \r\n', '0.9', '1.25'],
    ['decimal commas', 'sep=;\nname;weight\noak;0,9\nash;§\n', '0,9', '1,25'],
    ['semicolons and a whole number', 'name;weight\noak;0,9\nash;§\n', '1', '1,25'],
    ['quotes and a note of two lines', 'name,notes,weight\noak,"a, ""b""\nc",0.9\n"ash",,"§"\n', '0.9', '1.25'],
    ['tabs', 'name\tweight\nash\t§\noak\t0.9\n', '0.9', '1.25'],
  ])('changes one cell of a table with %s', async (_, csv, old, tuned) => {
    const study = await withTable(csv.replace('§', old));
    const { text, attachments } = rewritten(study, { [ASH]: 1.25 });
    expect(attachments['./lances.csv']).toBe(csv.replace('§', tuned));
    expect(text).toBe(study.source.text);
  });

  it('asks for a cell that the table lacks', async () => {
    const study = await withTable('name,weight\noak,0.9\n');
    expect(() => rewritten(study, { [ASH]: 1.25 })).toThrow(/study.yaml:2:\d+ .* has no cell .* present value of 1\./);
  });
});
