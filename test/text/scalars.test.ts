import { describe, expect, it } from 'vitest';
import { isSlip, Names, nearestName } from '../../sim/text/names.ts';
import { readNumber } from '../../sim/text/numbers.ts';
import { readYaml } from '../../sim/text/yaml.ts';

describe('readNumber', () => {
  it.each([
    ['1,000,000.5', 1_000_000.5],
    ['1.000.000,5', 1_000_000.5],
    ["1'000", 1000],
    ['1 000', 1000],
    ['1E+06', 1e6],
    ['0,660', 0.66],
    ['.5', 0.5],
    ['− 2', -2],
    ['-0', 0],
    ['0.7%', 0.007],
    ['50,0 %', 0.5],
  ])('reads %s', (typed, value) => {
    expect(readNumber(typed)).toMatchObject({ value });
  });

  it.each(['', '-', '%', '1,00,000', '1 2', '1.2.3', '10²', '½', '1/2', '3-5', '1e999', 'NaN', '5 kg'])(
    'takes "%s" for no number',
    (typed) => {
      expect(readNumber(typed)).toBeUndefined();
    },
  );

  it('doubts three digits after a mark, unless only one reading fits', () => {
    expect([readNumber('1,250', 'whole'), readNumber('1.250')]).toMatchObject([{ value: 1250 }, { value: 1.25 }]);
    for (const reading of [readNumber('1,250'), readNumber('1.000', 'whole')]) expect(reading).toHaveProperty('doubt');
  });
});

describe('names', () => {
  it('are found in any case and spacing, unless that leaves two', () => {
    const names = new Names(['piece_metal', "ogre's club", '3-5', 'Elf', 'elf']);
    const typed = ['Piece Metal', 'piece-metal', 'Ogre’s Club', '3–5', 'Elf', 'ELF'];
    expect(typed.map((each) => names.find(each))).toEqual([
      'piece_metal',
      'piece_metal',
      "ogre's club",
      '3-5',
      'Elf',
      undefined,
    ]);
  });

  it('are suggested only when they are near', () => {
    const names = ['a', 'sword', 'longsword', 'dexterity'];
    expect(['longsord', 'dex', 'sowrd', 'mace', 'y'].map((typed) => nearestName(typed, names))).toEqual([
      'longsword',
      'dexterity',
      'sword',
      undefined,
      undefined,
    ]);
  });

  it('are no slip for one another when they are short or numbered', () => {
    const pairs = ['swrod sword', 'ax axe', 'graetswrod greatsword', 'cat rat', 'sword2 sword', 'sword_b sword'];
    expect(pairs.map((pair) => isSlip(...(pair.split(' ') as [string, string])))).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });
});

describe('a place in YAML', () => {
  it('counts from 1, past a byte order mark and any line end', () => {
    const yaml = readYaml('f', '\ufeffa: 1\r\nb:\r  c: [x, y]');
    expect([yaml.placeOf(['a']), yaml.placeOfKey(['b', 'c']), yaml.placeOf(['b', 'c', 1])]).toMatchObject([
      { line: 1, column: 4 },
      { line: 3, column: 3 },
      { line: 3, column: 10 },
    ]);
  });

  it('reaches inside a quoted or folded value', () => {
    const yaml = readYaml('f', 'a: "x + y"\nb: >\n  x +\n  y');
    expect([yaml.placeInside(['a'], 4), yaml.placeInside(['b'], 4)]).toMatchObject([
      { line: 1, column: 9 },
      { line: 4, column: 3 },
    ]);
  });
});
