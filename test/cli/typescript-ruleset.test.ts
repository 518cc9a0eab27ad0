import { describe, expect, it } from 'vitest';
import { project } from '../support/cli.ts';
import { brawlFile } from '../support/gated.ts';

const SCENARIO = `
ruleset: ./my game.ts
duels: 2000
fighters: { one: {}, two: {} }
matchups: [{ a: one, b: two }]
`;
const IMPATIENT = { TILTYARD_LOOP_SECONDS: '1' };
const TURN = 'const foe = fighter.enemies.first;';

function run(game: string, { files = {}, env = {}, words = ['run'] } = {}) {
  const folder = project({ 'études/duel.yaml': SCENARIO, 'études/my game.ts': game, ...files });
  return folder.start([...words, 'études/duel.yaml', '--json'], env).ended;
}

function lineOf(game: string, text: string): number {
  return game.split('\n').findIndex((line) => line.includes(text)) + 1;
}

describe('a TypeScript ruleset', () => {
  it('plays from a folder with no node_modules, to the same bytes in any folder and on any threads', async () => {
    const one = await run(brawlFile(), { words: ['run', '--threads', '1', '--duels', '150000'] });
    const three = await run(`// A comment.\n${brawlFile()}`, { words: ['run', '--threads', '3', '--duels', '150000'] });
    expect(JSON.parse(one.stdout).cells[0].win.value).toBeCloseTo(0.5, 2);
    expect(three.stdout).toBe(one.stdout);
  });

  it.each([
    ['does not compile', { [TURN]: 'const foe = ;' }, 'const foe', 'Unexpected ";"'],
    [
      'misspells an import',
      { '  drawLots,': '  drawLot as drawLots,' },
      'drawLot as',
      'Did you mean to import "drawLots"',
    ],
    [
      'throws as it loads',
      { 'interface Attack': 'null.size;\ninterface Attack' },
      'null.size',
      'Cannot read properties',
    ],
    [
      'throws in a duel',
      { [TURN]: `${TURN} if (foe.hp === 1) throw new Error('Oh no.');` },
      'Oh no',
      'tiltyard replay',
    ],
    ['loops in a duel', { [TURN]: `${TURN} while (foe.hp === 1);` }, 'turn(duel', 'One call of turn has not returned'],
    [
      'loops as a sheet is checked',
      { 'prepare:': 'checkSheet() { for (;;); },\n prepare:' },
      'checkSheet',
      'never ends',
    ],
    [
      'keeps a count in a variable',
      { 'interface Attack': 'let turns = 0;\ninterface Attack', [TURN]: `${TURN} foe.hp -= +(turns++ % 7 === 0);` },
      'turn(duel',
      'so it uses hidden state',
    ],
    [
      'calls Math.random',
      { [TURN]: `${TURN} if (Math.random() < 0.2) return;` },
      'Math.random',
      "Roll the duel's dice",
    ],
    ['sticks a field on a fighter', { [TURN]: `${TURN} foe.hurt = 1;` }, 'turn(duel', 'Declare it under "state"'],
    [
      'has a tabled roll that reads a variable',
      {
        'interface Attack': 'let edge = 0;\ninterface Attack',
        'roll + attack.toHit': 'roll + edge',
        [TURN]: `${TURN} edge = fighter.index;`,
      },
      'const blow',
      'Pass it all that it needs as arguments',
    ],
  ])('that %s gets its file and line', async (_what, changes, culprit, message) => {
    const game = brawlFile(changes);
    const { code, stderr } = await run(game, { env: message.match(/returned|never/) ? IMPATIENT : {} });
    expect(stderr).toMatch(new RegExp(`^études/my game\\.ts:${lineOf(game, culprit)}:\\d+  `));
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(code).toBe(2);
  });

  it('that throws in a file that it imports names that file', async () => {
    const game = brawlFile({
      'interface Attack': "import { trip } from '../lib/trip.ts';\ninterface Attack",
      [TURN]: `${TURN} trip();`,
    });
    const { stderr } = await run(game, {
      files: { 'lib/trip.ts': "export function trip() {\n  throw new Error('Tripped.');\n}" },
    });
    expect(stderr).toMatch(/^lib\/trip\.ts:2:9 {2}Tripped\./);
  });

  it.each([
    ['export const game = 1;', 'exports no ruleset'],
    ["export default { name: 'half' };", 'it lacks "rules", "sheet", "tracks", "prepare", "start"'],
  ])('that is only `%s` is refused', async (game, message) => {
    expect(await run(game)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  it('whose one duel outlasts the patience for a call is not taken for a loop', async () => {
    const slow = brawlFile({
      'interface Attack':
        "import { isMainThread } from 'node:worker_threads';\nlet naps = isMainThread ? 0 : 30;\ninterface Attack",
      [TURN]: `${TURN} if (naps-- > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);`,
    });
    expect(
      await run(slow, { env: IMPATIENT, words: ['run', '--set', 'fighters.one.hp=90', '--set', 'fighters.two.hp=90'] }),
    ).toMatchObject({ code: 0 });
  });
});
