import { describe, expect, it } from 'vitest';
import { Wager } from '../../sim/play/wager.ts';

const [BLOCK, BLOCKS, DRAWS] = [1000, 20_000, 16];

/**
 * The time that a cell takes, over that of the quicker way alone. Each way gives its nanoseconds a duel, by blocks done.
 * The rate at which edges are learned halves every `half` blocks.
 */
function overhead({ playing, walking, edges = 0, half = 20, isNarrow = true }) {
  const wager = new Wager();
  if (isNarrow) wager.raise();
  const done = { played: 0, walked: 0, ms: 0 };
  for (let block = 0; block < BLOCKS; block++) {
    if (wager.favorsWalking(BLOCK * BLOCKS)) {
      const learned = Math.floor(edges / 2 ** (done.walked / half) / 29);
      const ms = walking(done.walked++) / 1000 + learned * 0.002;
      wager.noteWalked({ duels: BLOCK, drawsADuel: DRAWS, learned, ms });
      done.ms += ms;
    } else {
      const ms = playing(done.played++) / 1000;
      wager.notePlayed(BLOCK, ms);
      done.ms += ms;
    }
  }
  return done.ms / ((BLOCKS * Math.min(playing(Infinity), walking(Infinity))) / 1000);
}

describe('the wager on a graph', () => {
  it('pays to learn one that turns out quicker', () => {
    expect(overhead({ playing: () => 300, walking: () => 60, edges: 50_000 })).toBeLessThan(1.15);
  });

  it('soon drops one that has been learned and is slower', () => {
    expect(overhead({ playing: () => 100, walking: () => 130 })).toBeLessThan(1.01);
  });

  it('loses little on one that is too large to learn', () => {
    expect(overhead({ playing: () => 300, walking: () => 400, edges: 1e5, half: 1e9, isNarrow: false })).toBeLessThan(
      1.02,
    );
  });

  it('goes back to a kernel that has warmed up', () => {
    expect(overhead({ playing: (blocks) => (blocks < 3 ? 400 : 60), walking: () => 100 })).toBeLessThan(1.05);
  });

  it('is not put off by a pause of the whole thread', () => {
    const walking = (blocks) => (blocks === 100 ? 50_000 : 60);
    expect(overhead({ playing: () => 300, walking })).toBeLessThan(1.1);
  });
});
