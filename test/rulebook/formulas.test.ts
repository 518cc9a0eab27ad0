import { describe, expect, it } from 'vitest';
import { stage } from '../../sim/testing/index.ts';
import { branch, game } from './support.ts';

const RULES = {
  bonus: 2,
  blast: '2d6',
  lethal: 'yes',
  steps: [10, 20, 30],
  chart: { '2-': 1, '3-5': 2, 6: 3, '7+': 4 },
  prose: { '-1 or less': 1, '0 to 2': 2, '3 or more': 3 },
  weapons: { club: { damage: '1d4', kind: 'blunt' }, sword: { damage: '1d8', reach: 2, kind: 'edged' } },
};
const SHEET = { might: 3, damage: '1d6', weapon: { one_of: ['club', 'sword'] } };

/** The value of a formula on side a's first turn. Its own dice are called "x". */
function worth(formula, script = {}) {
  const duel = stage(
    game({ rules: RULES, sheet: SHEET, steps: [`x = ${formula}`, 'self.mana = x'] }),
    {},
    { hp: 7, weapon: 'sword' },
  );
  duel.step(script);
  return duel.a.mana;
}

describe('a formula', () => {
  it.each([
    ['2 + 3 * 4 - 1', 13],
    ['(2 + 3) * -4', -20],
    ['10 - 3 - 2', 5],
    ['7 / 2 * 4', 14],
    ['40% * 10 + 1e2 + 1_000', 1104],
    ['6 − 2 × 2 ÷ 4', 5],
    ['(1 == 1) + 2 * (1 != 1) + 4 * (1 < 1) + 8 * (1 <= 1) + 16 * (1 > 1) + 32 * (1 >= 1)', 41],
    ['(2 and 3) + (0 or 5) + (not 4) + true', 3],
    ['1 or 0 and 0', 1],
    ['not 1 == 2', 1],
    ['min(4, 2, 3) + 10 * max(4, 2, 3)', 42],
    ['clamp(9, 1, 5) + 10 * clamp(-9, 1, 5) + 100 * clamp(3, 1, 5)', 315],
    ['abs(-3)', 3],
    ['floor(-2.5) + 10 * ceil(2.1)', 27],
    ['round(2.5) + 10 * round(-2.5)', -17],
    ['mod(7, 3) + 10 * mod(-1, 3)', 21],
    ['round(25 * 0.58)', 15],
    ['floor(0.29 * 100)', 29],
    ['0.1 + 0.2 == 0.3', 1],
    ['round_number', 1],
    ['self.might + self.hp + 100 * foe.hp', 713],
    ['rules.bonus + rules.lethal', 3],
    ['rules.steps[1] + rules.steps[self.might] + count(rules.steps)', 43],
    ['rules.chart[-4] + 10 * rules.chart[5] + 100 * rules.chart[6] + 1000 * rules.chart[99]', 4321],
    ['rules.prose[-7] + 10 * rules.prose[2] + 100 * rules.prose[8]', 321],
    ['rules.weapons[foe.weapon].reach + 10 * rules.weapons[self.weapon].reach', 2],
    [
      '(self.weapon == \'club\') + 2 * (self.weapon == foe.weapon) + 4 * (rules.weapons[foe.weapon].kind == "edged")',
      5,
    ],
    ['if(self.might > 5, 1 / 0, 6)', 6],
    ['sum_of(0, d6) + sum_of(-2, d6) + count(sorted(0, d6))', 0],
    ['MAX(1, 2) AND TRUE', 1],
  ])('%s is %d', (formula, value) => expect(worth(formula)).toBe(value));

  it.each([
    ['d20 + 1', { x: 20 }, 21],
    ['2d6 + 3', { x: 7 }, 10],
    ['D%', { x: 100 }, 100],
    ['4dF', { x: -4 }, -4],
    ['4d6kh3', { x: 18 }, 18],
    ['2d20kl1', { x: 1 }, 1],
    ['d6!', { x: 62 }, 62],
    ['d6!=3', { x: 6 }, 1],
    ['d6 - d6', { x: [2, 5] }, -3],
    ['if(d6 > 3, d4, d8)', { x: [1, 8] }, 8],
    ['d6 > 3 and d6 > 3', { x: 1 }, 0],
    ['d6 > 3 or d6 > 3', { x: 6 }, 1],
    ['roll(self.damage) + roll(self.damage)', { damage: [1, 6] }, 7],
    ['roll(self.might)', {}, 3],
    ['roll(rules.blast)', { blast: 12 }, 12],
    ['roll(rules.weapons[foe.weapon].damage)', { damage: 8 }, 8],
    ['sum_of(self.might, d6 >= 5)', { x: [5, 4, 6] }, 2],
    ['sorted(3, d6)[2]', { x: [2, 6, 4] }, 4],
    ['count(sorted(2, d6))', { x: [1, 1] }, 2],
  ])('%s, rolling %j, is %d', (formula, script, value) => expect(worth(formula, script)).toBe(value));

  it.each([
    ['4d6kh3', 19],
    ['2d20kl1', 21],
    ['4dF', 5],
    ['d6!', 6],
  ])('%s cannot roll %d', (formula, total) => expect(() => worth(formula, { x: total })).toThrow('cannot be'));
});

describe('a step', () => {
  const tracksAfter = (steps, script = {}) => {
    const duel = stage(game({ steps }));
    duel.step(script);
    return [duel.a.hp, duel.a.mana, duel.b.hp, duel.b.mana];
  };

  it('rolls a name once', () => {
    expect(tracksAfter(['x = d6', 'self.mana = x + x', 'x += 1', 'foe.mana = x'], { x: 4 })).toEqual([10, 8, 10, 5]);
  });

  it('sets, adds and takes away, and sees what went before', () => {
    expect(tracksAfter(['foe.hp = 5', 'foe.hp += 3', 'self.hp -= foe.hp', 'self.mana = initial(foe.hp)'])).toEqual([
      2, 10, 8, 0,
    ]);
  });

  it.each([
    [6, [10, 1, 10, 0]],
    [1, [10, 0, 10, 1]],
  ])('takes one branch of an if, on a %d', (act, tracks) => {
    expect(tracksAfter([branch('d6 > 3', ['self.mana = 1'], 'foe.mana = 1')], { act })).toEqual(tracks);
  });

  it('repeats, counting from 1, and reads the count once', () => {
    const loop = { repeat: 'self.mana', as: 'n', do: ['foe.mana += n * d4', 'self.mana += 1'] };
    expect(tracksAfter(['self.mana = 3', loop], { act: [1, 2, 3] })).toEqual([10, 6, 10, 14]);
  });
});

describe('a stat', () => {
  it('that is a formula is worked out once, at the start', () => {
    const duel = stage(game({ sheet: { half: 'self.hp / 2' }, steps: ['self.hp -= 4', 'self.mana = self.half'] }));
    duel.round();
    duel.round();
    expect([duel.a.hp, duel.a.mana]).toEqual([2, 5]);
  });

  it('that is a track given as dice is rolled at the start, and others hang on the roll', () => {
    const rolled = game({ sheet: { hp: '3d6', mana: 'self.hp * 2' }, steps: ['foe.hp = initial(self.hp) + 1'] });
    const duel = stage(rolled, {}, {}, { start: { hp: [5, 17] } });
    duel.step();
    expect([duel.a.mana, duel.b.mana, duel.b.hp]).toEqual([10, 34, 6]);
  });

  it('takes a number, dice or a formula from a scenario', () => {
    const hitting = game({ sheet: { might: 2, blow: 1 }, steps: ['foe.hp -= roll(self.blow)'] });
    const duel = stage(hitting, { blow: 'd4 + self.might' }, { blow: '2d4' });
    duel.round({ blow: [1, 8] });
    expect([duel.a.hp, duel.b.hp]).toEqual([2, 7]);
  });

  it('can name an entry that a scenario adds to a table', () => {
    const armed = game({ rules: RULES, sheet: SHEET, steps: ['foe.hp -= roll(rules.weapons[self.weapon].damage)'] });
    const duel = stage(armed, { weapon: 'Pike' }, {}, { rules: { weapons: { pike: { damage: 9 } } } });
    duel.step();
    expect(duel.b.hp).toBe(1);
  });
});
