// A user's program, which scripts/try-package.mjs compiles and runs beside the installed package and its starters.
import { chartsOf, type Estimate, type Result, run } from 'tiltyard';
import { conformance, stage } from 'tiltyard/testing';
import game from './my-game.js';

const result: Result = await run('duel.yaml', { duels: 200_000 });
const win: Estimate = result.cells[0].win;
console.log(`${result.cells[0].a} wins ${win.value}`);

const duel = stage(game, { hp: 1 }, { hp: 1 });
duel.step({ attack: 19, damage: 3 });
const checks = conformance(game, { duels: 2000 }).map((check) => check.run());
console.log(`${duel.outcome}, then ${checks.length} checks`);

// Each of these would compile if a type had been lost on the way.
export const mistakes = () => [
  // @ts-expect-error
  run('duel.yaml', { dules: 5 }),
  // @ts-expect-error
  result.cells[0].win.valeu,
  // @ts-expect-error
  chartsOf(result)[0].spec().dtaa,
  // @ts-expect-error
  duel.outcome === 'victory',
];
