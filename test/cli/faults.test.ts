import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { describe, expect, it } from 'vitest';
import { BIN, project } from '../support/cli.ts';
import { brawlFile, GATED, GATED_SCENARIO, PATIENT } from '../support/gated.ts';
import { until } from '../support/until.ts';

const FILES = { 'study.yaml': GATED_SCENARIO, 'game.ts': GATED };
const RUN = ['run', 'study.yaml', '--json', '--out', 'out', '--threads', '1'];

/** A run that is held in its fifth cell, with earlier ones in its journal. */
async function heldRun(...flags: string[]) {
  const folder = project({ ...FILES, gate: '', 'out/result.json': 'the last good result' });
  const run = folder.start([...RUN, ...flags], PATIENT);
  await until(() => folder.has('waiting') && readdirSync(folder.path('out')).length > 1);
  return { ...folder, ...run };
}

describe('an interrupted run', () => {
  it.each([
    ['SIGKILL', null, []],
    ['SIGINT', 130, ['--precision', '1%']],
  ] as const)('keeps the last result after %s, and resumes to the same bytes', async (signal, code, flags) => {
    const run = await heldRun(...flags);
    run.child.kill(signal);
    expect((await run.ended).code).toBe(code);
    expect(run.read('out/result.json')).toBe('the last good result');

    rmSync(run.path('gate'));
    const resumed = await run.tiltyard(...RUN, ...flags);
    expect(resumed.stderr).toContain('Resuming');
    expect(resumed.stdout).toBe((await project(FILES).tiltyard(...RUN, ...flags)).stdout);
    expect(readdirSync(run.path('out'))).toEqual(['cells.csv', 'report.html', 'result.json']);
  });

  it('starts afresh once the rules have changed', async () => {
    const run = await heldRun();
    run.child.kill('SIGKILL');
    await run.ended;
    const edited = brawlFile({ 'foe.hp <= 0': 'foe.hp <= 1' });
    run.write('game.ts', edited);
    expect(await run.tiltyard(...RUN)).toEqual(await project({ ...FILES, 'game.ts': edited }).tiltyard(...RUN));
  });
});

describe('a thread that crashes', () => {
  const crashing = (when: string) =>
    brawlFile({
      'interface Attack':
        "import fs from 'node:fs';\nimport { isMainThread } from 'node:worker_threads';\ninterface Attack",
      'hp: sheet.hp,': `hp: (!isMainThread && sheet.hp === 13 && ${when} && process.exit(1)) || sheet.hp,`,
    });

  it('has its duels played again', async () => {
    const once = crashing("fs.existsSync('mine') && !fs.rmSync('mine')");
    const { tiltyard, has } = project({ ...FILES, 'game.ts': once, mine: '' });
    const crashed = await tiltyard(...RUN);
    expect([crashed.code, has('mine')]).toEqual([0, false]);
    expect(crashed.stdout).toBe((await tiltyard(...RUN)).stdout);
  });

  it('ends the run if it does so every time', async () => {
    const { code, stderr } = await project({ ...FILES, 'game.ts': crashing('true') }).tiltyard(...RUN);
    expect(stderr).toContain('The same duels crashed 3 threads in a row');
    expect(code).toBe(4);
  });
});

it('finds an unwritable --out before it plays', async () => {
  const { tiltyard, has } = project({ ...FILES, gate: '', out: 'a file' });
  expect(await tiltyard(...RUN)).toMatchObject({ code: 2, stderr: expect.stringContaining('Cannot write to out') });
  expect(has('waiting')).toBe(false);
});

it.skipIf(process.platform === 'win32')('keeps the last good files when there is no room for the new', () => {
  const { folder, path, read } = project({ ...FILES, 'out/result.json': 'the last good result' });
  // This leaves room for result.json, and not for the report that follows it.
  const limited = ['-c', 'ulimit -f 500 && exec "$@"', 'sh', process.execPath, BIN, ...RUN];
  const { status, stderr } = spawnSync('sh', limited, { cwd: folder, encoding: 'utf8' });
  expect(stderr).toContain('Cannot write to out: file too large. What was there is unchanged.');
  expect(status).toBe(4);
  expect(readdirSync(path('out')).filter((name) => !name.startsWith('.resume-'))).toEqual(['result.json']);
  expect(read('out/result.json')).toBe('the last good result');
});

it('plays on every core at once, and stops at Ctrl-C though no job ever ends', async () => {
  const cores = availableParallelism();
  const game = GATED.replace("'waiting'", "'waiting-' + threadId").replace('{ isMain', '{ threadId, isMain');
  const study = GATED_SCENARIO.replace(/vary.*/, `vary: { fighters.guard.to_hit: { from: 0, to: ${cores}, step: 1 } }`);
  const { start, folder } = project({ 'study.yaml': study, 'game.ts': game, gate: '' });
  const { child, ended } = start(['run', 'study.yaml', '--set', 'fighters.guard.hp=13'], PATIENT);
  await until(() => readdirSync(folder).filter((name) => name.startsWith('waiting-')).length === cores);
  child.kill('SIGINT');
  expect(await ended).toEqual({ code: 130, stdout: '', stderr: expect.stringMatching(/Interrupted\.\n$/) });
});

it('writes its files and exits 0 when nobody reads its output', async () => {
  const { start, has } = project(FILES);
  const { child, ended } = start(RUN);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  expect(has('out/report.html')).toBe(true);
});
