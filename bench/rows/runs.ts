import { pathToFileURL } from 'node:url';
import { packageFile } from '../../sim/files/package.ts';
import { ARGO, D6, D20, type Lots, referenceDuel } from '../duels.ts';
import { against, atLeast, atMost, COMMAND, execute, inTurns, type Row, timeRun, write } from '../measure.ts';

/** Two processes that share nothing show how much the machine itself gives for a second core. */
export function* threads(lots: Lots): Generator<Row> {
  const file = write(ARGO.draw(lots));
  const [whole, half] = [40_000_000, 20_000_000];
  const alone = [process.execPath, COMMAND, 'run', file, '--threads', 1, '--duels', half];
  const [one, two, apart] = inTurns(
    3,
    () => timeRun(file, '--threads', 1, '--duels', whole),
    () => timeRun(file, '--threads', 2, '--duels', whole),
    () => execute('sh', ['-c', '"$@" --out left & "$@" --out right; wait', 'sh', ...alone]).seconds,
  );
  yield atLeast('Two threads against one', one / two, 1.8, '×', against(two, one));
  yield { work: 'Two separate processes against one', measured: `${(one / apart).toFixed(2)} ×` };
}

export function* cells(lots: Lots): Generator<Row> {
  const range = (from: number, count: number): object => ({ from, to: from + count - 1, step: 1 });
  const grids = {
    d20: [D20, { 'fighters.one.hp': range(25, 50), 'fighters.other.hp': range(30, 40) }],
    d6: [
      D6,
      { 'fighters.one.hp': range(5, 20), 'fighters.other.hp': range(5, 20), 'fighters.one.agility': range(1, 5) },
    ],
    Argo: [
      ARGO,
      {
        'fighters.one.constitution': range(7, 10),
        'fighters.other.constitution': range(7, 10),
        'fighters.one.dexterity': range(10, 5),
        'fighters.other.skills.swords': range(0, 4),
      },
    ],
  } as const;
  for (const [name, [contest, vary]] of Object.entries(grids)) {
    const study = contest.draw(lots);
    const many = timeRun(write({ ...study, vary, duels: 20_000 }));
    const one = timeRun(write({ ...study, duels: 40_000_000 }));
    yield atMost(
      `2,000 ${name} cells of 20,000 duels, against one of 40 million`,
      many / one,
      3,
      '×',
      against(many, one),
    );
  }
}

export function* exact(): Generator<Row> {
  const file = write(referenceDuel());
  const [solved, sampled] = inTurns(
    7,
    () => timeRun(file, '--exact'),
    () => timeRun(file, '--duels', 1_000_000),
  );
  yield atMost(
    '`--exact` on the reference duel, against a million duels',
    solved / sampled,
    1,
    '×',
    against(solved, sampled),
  );
}

export function* start(lots: Lots): Generator<Row> {
  for (const [name, contest] of Object.entries({ d20: D20, d6: D6, Argo: ARGO })) {
    const file = write({ ...contest.draw(lots), duels: 10_000 });
    const [run, node] = inTurns(
      9,
      () => timeRun(file),
      () => execute(process.execPath, ['-e', '0']).seconds,
    );
    yield atMost(`A run of 10,000 ${name} duels, against \`node -e 0\``, run / node, 10, '×', against(run, node));
  }
}

export function* library(lots: Lots): Generator<Row> {
  const entry = JSON.stringify(pathToFileURL(packageFile('dist/index.js')));
  const script = write(`import { run } from ${entry};\nawait run(process.argv[2]);`, 'mjs');
  for (const duels of [10_000, 20_000_000]) {
    const file = write({ ...ARGO.draw(lots), duels });
    const [called, command] = inTurns(
      5,
      () => execute(process.execPath, [script, file]).seconds,
      () => timeRun(file),
    );
    const work = `The library against the command, ${duels.toLocaleString('en-US')} duels`;
    yield atMost(work, called / command, 1.3, '×', against(called, command));
  }
}

export function* memory(lots: Lots): Generator<Row> {
  const file = write(D20.draw(lots));
  const probe = write(`process.on('exit', () => console.log('\\n' + process.resourceUsage().maxRSS));`, 'cjs');
  const [small, large] = [1e7, 1e9].map((duels) => {
    const { stdout } = execute(process.execPath, [
      '--require',
      probe,
      COMMAND,
      'run',
      file,
      '--duels',
      duels,
      '--out',
      'out',
    ]);
    return Number(stdout.trim().split('\n').at(-1)) / 1024;
  });
  yield atMost('Peak memory at a billion duels, against 10 million', large / small, 1.2, '×');
  yield atMost('Peak memory at a billion duels', large, 500, 'MB');
}
