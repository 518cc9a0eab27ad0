import { describe, expect, it } from 'vitest';
import { stage } from '../../sim/testing/index.ts';
import { project } from '../support/cli.ts';
import { branch, game, gameText, mistakesIn } from './support.ts';

const KEYS = {
  rules: { blast: '2d6', chart: { '1-2': 1 }, steps: [1], weapons: { club: { reach: 1 } } },
  sheet: { might: 1, damage: '1d6', weapon: { one_of: ['club'] } },
};

/** Takes the mark ▸ out of a file, and says where it stood. */
function marked(keys) {
  const text = typeof keys === 'string' ? keys : gameText({ ...KEYS, ...keys });
  const before = text.slice(0, text.indexOf('▸')).split('\n');
  return { text: text.replace('▸', ''), line: before.length, column: before.at(-1).length + 1 };
}

function expectMistake(keys, message) {
  const { text, line, column } = marked(keys);
  const found = mistakesIn(text);
  expect(found).toEqual([expect.stringContaining(message)]);
  expect(found[0].split('  ')[0]).toBe(`game.yaml:${line}:${column}`);
}

describe('before a run, a mistake is named with its line and column', () => {
  it.each([
    ['foe.hp -= self.▸mihgt', 'Did you mean "might"?'],
    ['foe.hp -= 1 + ▸might', 'Did you mean self.might?'],
    ['foe.hp -= ▸later', 'Give it a value in an earlier step'],
    ['foe.hp -= rules.▸blats', 'Did you mean "blast"?'],
    ['foe.hp -= rules.weapons[self.weapon].▸raech', 'Did you mean "reach"?'],
    ['foe.hp -= ▸flor(1)', 'Did you mean "floor"?'],
    ['foe.hp -= ▸clamp(1, 2)', 'Write clamp(x, low, high)'],
    ['foe.hp -= 1 + ▸self.damage', 'Put it inside roll( )'],
    ['foe.hp -= 1 + ▸rules.blast', 'Put it inside roll( )'],
    ['foe.▸might -= 1', 'is not a track'],
    ['▸rules.blast = 1', 'cannot be set'],
    ['▸d6 = 1', 'is dice'],
    ['foe.hp -= ▸0.5', 'Round this with floor(), ceil() or round()'],
    ['▸ally.hp += 1', 'No ally has been chosen'],
    ['foe.hp -= ▸self.weapon', 'is a word, not a number'],
    ["foe.hp -= self.weapon == ▸'clbu'", 'Did you mean "club"?'],
    ['foe.hp -= self.weapon == ▸club', 'A word needs quotes'],
    ['foe.hp -= rules.steps[▸0]', 'Lists count from 1'],
    ['foe.hp -= rules.weapons[▸1].reach', 'are words, but this is a number'],
    ['foe.hp -= count(▸d6)', 'count() takes a list'],
    ['foe.hp -= initial(▸3)', 'initial() takes a stat'],
    ["x = ▸if(1, 2, 'club')", 'two branches'],
    ['foe.hp -= ▸3d6kh4', 'keeps 4 of 3 dice'],
    ['foe.hp -= ▸d0', 'no sides'],
    ['foe.hp -= 2 * ▸(1 + 2', 'never closed'],
    ['foe.hp -= 1▸)', 'closes no'],
    ['foe.hp -= 1 ▸+', 'stops short'],
    ['foe.hp -= 2 ▸d6', 'sum_of(n, d6)'],
    ['foe.hp -= d6 ▸= 6', 'Write "==" to compare'],
    ['foe.hp -= 1 < d6 ▸< 5', 'cannot be chained'],
    ['foe.hp -= 1 ▸&& 2', 'Write "and"'],
    ['foe.hp -= 7 ▸% 2', 'mod(a, b)'],
    ['foe.hp ▸*= 2', 'x = x * 2'],
    ['▸foe.hp - 1', 'A step must set something'],
  ])('in the step %s', (step, message) => expectMistake({ steps: [step] }, message));

  const action = (keys) => ({ actions: [{ name: 'act', do: ['foe.hp -= 1'], ...keys }] });
  it.each([
    [{ '▸end_of_rounds': [] }, 'Did you mean "end_of_round"?'],
    [{ order: '▸simultanous' }, 'Did you mean "simultaneous"?'],
    [{ order: { by: 'd6 + self.▸sped' } }, 'No stat is called "sped"'],
    [{ order: { by: 'd6', rolled: '▸each_rond' } }, 'Did you mean "each_round"?'],
    [{ out_when: 'self.▸hpp <= 0' }, 'Did you mean "hp"?'],
    [{ tracks: ['hp', '▸manna'] }, 'Did you mean "mana"?'],
    [{ sheet: { hp: '▸2.5' } }, 'whole numbers'],
    [{ sheet: { luck: '▸self.luck + 1' } }, 'luck → luck'],
    [{ sheet: { luck: '1 + ▸foe.hp' } }, 'not "foe"'],
    [{ sheet: { save: '3▸+' } }, 'target number'],
    [{ rules: { half: '▸self.hp / 2' } }, 'is a formula'],
    [{ rules: { chart: { '1-3': 1, '▸3-5': 2 } }, steps: ['foe.hp -= rules.chart[d4]'] }, 'overlap'],
    [{ rules: { chart: { '1-3': 1, 'over 3': 2 } }, steps: ['foe.hp -= rules.chart[▸d4]'] }, '"over 3"'],
    [action({ '▸wehn': 1 }), 'Did you mean "when"?'],
    [action({ target: '▸randon' }), 'Did you mean "random"?'],
    [action({ target: { lowest: '▸self.hp' } }), 'the same for every foe'],
    [action({ '▸ally': 'random' }), 'never uses the friend'],
    [action({ cost: 'self.mana -= ▸foe.hp' }), 'A cost is the same'],
    [{ steps: [{ '▸if': 'd6 > 3' }] }, 'needs steps under "then"'],
    [{ steps: [{ '▸elif': 'd6 > 3' }] }, 'under the "else"'],
    [{ steps: [{ repeat: 2, as: 'n', do: ['▸n = 1'] }] }, 'counts the repeats'],
  ])('in %j', (keys, message) => expectMistake(keys, message));

  const HEAD = 'sheet: { hp: 9 }\ntracks: [hp]\nout_when: self.hp <= 0\nactions:\n  - name: act\n    do:\n';
  it.each([
    ['quoted', '      - "foe.hp -= \\u0031 + ▸oops"\n'],
    ['folded', '      - >\n        foe.hp -= 1 +\n        2 * ▸oops\n'],
    ['run on', '      - foe.hp -= 1 +\n          ▸oops\n'],
  ])('inside a formula that is %s', (_how, step) => expectMistake(HEAD + step, '"oops"'));

  it('in a formula that YAML split at a comma', () => {
    expect(mistakesIn(`${HEAD}      [foe.hp -= max(1, d6)]\n`)).toEqual([
      expect.stringMatching(/^game.yaml:7:\d+ .*comma/),
    ]);
  });

  it('with all the others at once', () => {
    expect(mistakesIn({ out_when: 'hp <= 0', steps: ['x = d0', 'foe.hpp -= x', 'y = ('] })).toHaveLength(4);
  });
});

describe('a fault during a duel names its place', () => {
  it.each([
    ['foe.hp -= ▸self.might / 2', 'Round it with floor(), ceil() or round()'],
    ['foe.hp -= 1 ▸/ self.mana', 'divides by zero'],
    ['foe.hp -= ▸mod(1, self.mana)', 'divides by zero'],
    ['foe.hp -= rules.chart[▸self.hp]', 'has no entry for 10'],
    ['foe.hp -= rules.steps[▸self.hp]', 'item 10 of a list that has 1'],
    ['foe.hp -= sum_of(self.hp ▸/ 4, d6)', 'a count must be a whole number'],
    ['foe.hp += ▸self.hp * 1e9', 'past the limit of 1,000,000,000'],
    [[branch('self.mana', 'x = 1'), 'foe.hp -= ▸x'], 'was skipped'],
  ])('in %j', (steps, message) => {
    const { line, column } = marked({ steps });
    const faulty = game({ ...KEYS, steps: JSON.parse(JSON.stringify(steps).replace('▸', '')) });
    expect(() => stage(faulty).step()).toThrow(
      expect.objectContaining({
        message: expect.stringContaining(message),
        place: { file: 'game.yaml', line, column },
      }),
    );
  });

  it('and the duel that replays it', async () => {
    const { text, line, column } = marked({ steps: ['foe.hp -= floor(5 ▸/ (d1000 - 1)) + 5'] });
    const { tiltyard } = project({
      'game.yaml': text,
      'duel.yaml': 'ruleset: ./game.yaml\nfighters: { one: {} }\nmatchups: [{ a: one, b: one }]\n',
    });
    const { code, stderr } = await tiltyard('run', 'duel.yaml');
    expect(code).toBe(2);
    expect(stderr).toMatch(new RegExp(`^game.yaml:${line}:${column} .*divides by zero`));
    const replayed = await tiltyard(.../tiltyard (replay .*\d)/.exec(stderr)[1].split(' '));
    expect(replayed.stdout).toMatch(/1d1000 = 1\n.*divides by zero/);
  });
});
