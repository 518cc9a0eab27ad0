import { readFileSync } from 'node:fs';

/** The text of `brawl.ts` as a designer would write it, with changes made to it. */
export function brawlFile(changes: Record<string, string> = {}): string {
  let text = readFileSync(new URL('../games/brawl.ts', import.meta.url), 'utf8').replace(
    '../../sim/authoring.ts',
    'tiltyard',
  );
  for (const [old, replacement] of Object.entries(changes)) {
    if (!text.includes(old)) throw new Error(`brawl.ts has no "${old}".`);
    text = text.replace(old, () => replacement);
  }
  return `${text}export default brawl;\n`;
}

/**
 * A brawl that stops at a fighter with 13 hit points for as long as the file `gate` exists, and makes the file
 * `waiting` when it does. So a test can act in the middle of a job, with no timing.
 */
export const GATED = brawlFile({
  'interface Attack': `import { existsSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function waitAtGate() {
  if (isMainThread || !existsSync('gate')) return;
  writeFileSync('waiting', '');
  while (existsSync('gate')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
}

interface Attack`,
  'hp: sheet.hp,': 'hp: (sheet.hp === 13 && waitAtGate()) || sheet.hp,',
});

/** Six cells, of which the fifth meets the gate. */
export const GATED_SCENARIO = `
ruleset: ./game.ts
duels: 3000
fighters: { guard: {}, raider: { to_hit: 2 } }
matchups: [{ a: guard, b: raider }]
vary: { fighters.guard.hp: [9, 10, 11, 12, 13, 14] }
`;

/** For tests that hold a call at the gate. */
export const PATIENT = { TILTYARD_LOOP_SECONDS: '600' };
