import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readScenario } from '../../sim/files/read-scenario.ts';
import { project, ROOT } from '../support/cli.ts';

const DUEL = `
ruleset: d6
duels: 5000
fighters: { knight: {}, squire: {} }
matchups: [{ a: knight, b: squire }, { a: knight, b: { squire: 2 } }]
`;
const FILES = { 'duel.yaml': DUEL };

describe('tiltyard run', () => {
  it('prints a table and writes three files into out/NAME', async () => {
    const { tiltyard, has } = project(FILES);
    const { code, stdout, stderr } = await tiltyard('run', 'duel.yaml');
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/knight.*\d%[\s\S]*out.duel.report\.html/);
    expect(['result.json', 'cells.csv', 'report.html'].filter((name) => !has(`out/duel/${name}`))).toEqual([]);
  });

  it('lays its flags over the file, and prints the very text that it stores', async () => {
    const { tiltyard, read } = project(FILES);
    const flags = ['--duels', '1,500', '--seed=7', '--set=max_rounds=2', '--set', 'title=A = B', '--out', 'there'];
    const { stdout } = await tiltyard('run', 'duel.yaml', '--json', ...flags);
    expect(JSON.parse(stdout)).toMatchObject({ seed: 7, max_rounds: 2, title: 'A = B', cells: [{ duels: 1500 }, {}] });
    expect(read('there/result.json')).toBe(stdout);
  });

  it.each(['5000', '400000'])('gives the same bytes for %s duels on one thread and on three', async (duels) => {
    const { tiltyard } = project(FILES);
    const on = (threads: string) => tiltyard('run', 'duel.yaml', '--json', '--duels', duels, '--threads', threads);
    const one = await on('1');
    expect(one.code).toBe(0);
    expect(await on('3')).toEqual(one);
  });

  it.each([
    [['run'], "missing required argument 'file'"],
    [['rnu', 'duel.yaml'], 'Did you mean run?'],
    [['run', 'none.yaml'], 'no such file'],
    [['run', 'duel.yaml', '--threads', '0'], 'Give a whole number from 1'],
    [['run', 'duel.yaml', '--set', 'armor'], 'Write PATH=VALUE'],
    [['replay', 'duel.yaml', '--queue=redis://:hunter2@127.0.0.1'], "unknown option '--queue=redis://127.0.0.1'"],
    [['run', 'duel.yaml', '--shard', '0/5'], 'Shards count from 1'],
  ])('refuses %j, and writes nothing', async (words, message) => {
    const { tiltyard, has } = project(FILES);
    expect(await tiltyard(...words)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(has('out')).toBe(false);
  });
});

describe('tiltyard replay', () => {
  it('tells the same remarkable duel by name and by number, from the scenario and from its result', async () => {
    const { tiltyard } = project(FILES);
    const { cells } = JSON.parse((await tiltyard('run', 'duel.yaml', '--json', '--seed', '5')).stdout);
    const told = async (...words: string[]) =>
      JSON.parse((await tiltyard('replay', ...words, '--cell', '2', '--json')).stdout);
    const named = await told('duel.yaml', '--seed', '5', '--duel', 'longest');
    expect(named).toMatchObject({ duel: cells[1].remarkable.longest, rounds: cells[1].lengths.at(-1).rounds });
    expect(await told('out/duel/result.json', '--duel', 'longest')).toEqual(named);
    expect((await told('out/duel', '--duel', `${named.duel}`)).events).toEqual(named.events);
  });

  it('tells the first duel in words unless asked for another', async () => {
    const { stdout } = await project(FILES).tiltyard('replay', 'duel.yaml');
    expect(stdout).toMatch(/^Duel 1 of cell 1, seed 1: knight vs squire\n[\s\S]*Round 1[\s\S]*wins in/);
  });

  it.each([
    [['--cell', '3'], 'There is no cell 3'],
    [['--duel', '0'], 'Give a whole number from 1'],
    [['--duel', 'best'], 'No duel is called "best"'],
  ])('refuses %j', async (flags, message) => {
    const ended = await project(FILES).tiltyard('replay', 'duel.yaml', ...flags);
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

it('has every command and flag in docs/commands.md', async () => {
  const { tiltyard } = project();
  const page = readFileSync(join(ROOT, 'docs/commands.md'), 'utf8');
  const commands = (await tiltyard('--help')).stdout.match(/(?<=^ {2})(?!help|tiltyard)[a-z]+/gm);
  expect(commands).toContain('replay');
  for (const command of commands) {
    const flags = (await tiltyard(command, '--help')).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
    expect([`tiltyard ${command}`, ...flags].filter((word) => !page.includes(`\`${word}`))).toEqual([]);
  }
});

it('has npm start run a shipped scenario of at least 10 million duels', async () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const [, file] = /tiltyard\.js run (scenarios\/\S+)$/.exec(scripts.start);
  const { cells, duels } = await readScenario(join(ROOT, file));
  expect(cells.length * duels).toBeGreaterThanOrEqual(1e7);
});
