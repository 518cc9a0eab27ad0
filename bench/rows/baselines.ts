import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { packageFile } from '../../sim/files/package.ts';
import { readScenario } from '../../sim/files/read-scenario.ts';
import type { CellResult } from '../../sim/studies/result.ts';
import { ARGO, argumentsOf, type Contest, D6, D20, type Lots, referenceDuel } from '../duels.ts';
import { atLeast, execute, FOLDER, lastResult, type Row, timeRun, write } from '../measure.ts';

const DRAWS = 3;
const BASELINE_DUELS = 10_000_000;
const MOST_SIGMAS = 5;

interface Baseline {
  readonly name: string;
  readonly command: readonly string[];
  readonly target?: number;
}

/** The product on one thread against the same duels in C and NumPy. */
export async function* baselines(lots: Lots): AsyncGenerator<Row> {
  const python = ['python3', '/usr/bin/python3'].find((path) => spawnSync(path, ['-c', 'import numpy']).status === 0);
  const numpy = python ? [{ name: 'NumPy', command: [python, packageFile('bench/numpy/d20.py')], target: 2 }] : [];
  yield* compare('The reference duel', { ...D20, draw: referenceDuel }, lots, 150_000_000, inC(D20, 2).slice(0, 1));
  yield* compare('d20 from a rules file', D20, lots, 150_000_000, [...inC(D20, 2), ...numpy]);
  yield* compare('d6 with two weapons', D6, lots, 150_000_000, inC(D6, 2));
  yield* compare('Argo with fatigue', ARGO, lots, 30_000_000, inC(ARGO, 1));
}

function inC({ program }: Contest, target: number): Baseline[] {
  const built = (output: string, ...flags: string[]): string[] => {
    execute('cc', ['-O3', '-march=native', ...flags, packageFile(`bench/c/${program}.c`), '-o', output]);
    return [join(FOLDER, output)];
  };
  return [
    { name: 'C', command: built(program), target },
    { name: 'branch-free C', command: built(`${program}-branchless`, '-DBRANCHLESS') },
  ];
}

async function* compare(
  work: string,
  contest: Contest,
  lots: Lots,
  duels: number,
  others: readonly Baseline[],
): AsyncGenerator<Row> {
  const ratios = others.map((): number[] => []);
  const rates: number[] = [];
  for (let draw = 0; draw < DRAWS; draw++) {
    const file = write(contest.draw(lots));
    const numbers = argumentsOf(contest, (await readScenario(file)).cells[0]);
    const rate = duels / timeRun(file, '--threads', 1, '--duels', duels);
    const [cell] = lastResult().cells;
    rates.push(rate);
    others.forEach((other, at) => {
      ratios[at].push(rate / rateOf(other, numbers, cell));
    });
  }
  for (const [at, { name, target }] of others.entries()) {
    const each = ratios[at].map((ratio) => ratio.toFixed(2)).join(', ');
    const note = `${each}${at === 0 ? `; ${(median(rates) / 1e6).toFixed(1)} million duels a second` : ''}`;
    const row = atLeast(`${work}, against ${name}`, median(ratios[at]), target ?? 0, '×', note);
    yield target === undefined ? { work: row.work, measured: row.measured } : row;
  }
}

/** A baseline that finds another win rate is not playing the same duel. */
function rateOf({ name, command: [program, ...words] }: Baseline, numbers: number[], { win }: CellResult): number {
  const [seconds, wins] = execute(program, [...words, BASELINE_DUELS, ...numbers])
    .stdout.split(' ')
    .map(Number);
  if (Math.abs(wins - win.value) > (MOST_SIGMAS * 0.6) / Math.sqrt(BASELINE_DUELS))
    throw new Error(`${name} finds a win rate of ${wins} for ${numbers.join(' ')}, and Tiltyard ${win.value}.`);
  return BASELINE_DUELS / seconds;
}
