import { describe, expect, it } from 'vitest';
import { dice } from '../../sim/authoring.ts';
import { Odds } from '../../sim/dice/odds.ts';
import { gameText } from '../rulebook/support.ts';
import { builtEngine } from './support.ts';

const { Fight, Stream, compile, compileRulebook, setupOf, worldOf } = await builtEngine();

const ruleset = compileRulebook('game.yaml', gameText());
const stream = new Stream(3);
const fight = new Fight(ruleset, setupOf(ruleset, {}), stream);

/** A digest of a duel's first `count` draws. With two lots of odds, each draw picks the odds of the next. */
function drawing(lots, read = 'drawn') {
  const routine = new Function(
    'duel, count, stream, lots',
    `stream.seek(duel);
    let digest = 0;
    for (let at = 0; at < count; at++) {
      const drawn = stream.draw(lots[digest & ${lots.length - 1}]);
      digest = (Math.imul(digest, 31) + ${read}) & 0xffffff;
    }
    return digest;`,
  );
  const kernel = compile(worldOf(fight, stream, false), routine, [stream, lots]);
  return { run: kernel.run, asWritten: (duel, count) => routine(duel, count, stream, lots) };
}

const evenly = (outcomes) =>
  new Odds(
    outcomes,
    outcomes.map(() => 1 / outcomes.length),
  );

describe("a kernel's draws", () => {
  it.each([
    ['plain dice', [dice('2d6').odds]],
    ['a long tail', [dice('3d6!').odds]],
    ['more outcomes than a guide has slices', [dice('d10000').odds]],
    ['changing odds', [dice('d1000').odds, dice('4d6kh3').odds]],
    ['numbers too large for a guide', [evenly([-5_000_000, -16_384, -16_383, 0, 16_383, 16_384, 5_000_000])]],
    [
      'outcomes of several numbers',
      [evenly(Array.from({ length: 3000 }, (_, hits) => ({ hits, harm: -hits % 7 })))],
      'drawn.hits * 2 + drawn.harm',
    ],
  ])('are those of the stream for %s, even in a duel that uses its salts three times', (_, lots, read) => {
    const { run, asWritten } = drawing(lots, read);
    for (let duel = 0; duel < 20; duel++) expect(run(duel, 10_000)).toBe(asWritten(duel, 10_000));
  });

  it('fall on the right side of a boundary that is finer than a word', () => {
    for (let duel = 0; duel < 5; duel++) {
      stream.seek(duel);
      const luck = stream.luck();
      const outcomes = [luck, luck + 2 ** -53].map((share) =>
        drawing([new Odds([1, 2], [share, 1 - share])]).run(duel, 1),
      );
      expect(outcomes).toEqual([2, 1]);
    }
  });
});
