import { randomInt } from 'node:crypto';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Lots } from './duels.ts';
import type { Row } from './measure.ts';
import { baselines } from './rows/baselines.ts';
import { blows } from './rows/blows.ts';
import { queue, workbench } from './rows/elsewhere.ts';
import { cells, exact, library, memory, start, threads } from './rows/runs.ts';
import { commands, pairing, tuning } from './rows/studies.ts';

const PARTS: Record<string, (lots: Lots) => Iterable<Row> | AsyncIterable<Row>> = {
  baselines,
  blows,
  threads,
  cells,
  exact,
  start,
  library,
  workbench,
  memory,
  pairing,
  tuning,
  commands,
  queue,
};

const { values, positionals } = parseArgs({ options: { seed: { type: 'string' } }, allowPositionals: true });
const seed = Number(values.seed ?? randomInt(1_000_000));
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(`Seed ${seed}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Measured | Target | Met |\n|---|---|---|---|');
for (const name of names) {
  for await (const { work, measured, target = '', met } of PARTS[name](new Lots(seed))) {
    console.log(`| ${work} | ${measured} | ${target} | ${met === undefined ? '' : met ? 'yes' : '**no**'} |`);
  }
}
