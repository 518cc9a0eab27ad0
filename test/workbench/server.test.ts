import { chmodSync, lstatSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Disk } from '../../workbench/files/sources.ts';
import { project } from '../support/cli.ts';
import { brawlFile } from '../support/gated.ts';
import { DUEL, GAME, OWN, send, workbench } from './support.ts';

const FILES = {
  'study/own.yaml': OWN,
  'study/rules/game.yaml': GAME,
  'study/diary.yaml': 'dear diary',
  'far.csv': 'far',
};

async function served(files: Record<string, string> = FILES) {
  const bench = await workbench(files);
  const read = async (): Promise<Disk> =>
    JSON.parse(/id="opening">(.*?)<\/script>/.exec((await send(bench.url, '/')).text)?.[1] as string).disk;
  const { id } = await read();
  const own = { origin: new URL(bench.url).origin };
  const save = (parts: object, headers: Record<string, string> = own) =>
    send(bench.url, '/save', headers, { id, name: 'own.yaml', text: 'new', base: OWN, ...parts });
  return { ...bench, disk: read, save, own };
}

describe('the workbench server', () => {
  it('is on loopback, and refuses other hosts and origins', async () => {
    const { url, save, read, own } = await served();
    const { port, hostname } = new URL(url);
    expect(hostname).toBe('127.0.0.1');
    const statusOf = async (path: string, headers: Record<string, string>) => (await send(url, path, headers)).status;
    expect(await statusOf('/', { host: `localhost:${port}` })).toBe(200);
    expect(await statusOf('/', { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' })).toBe(200);
    const strangers: Record<string, string>[] = [
      { host: `other.example:${port}` },
      { host: `127.0.0.1.other.example:${port}` },
      { origin: 'http://other.example' },
      { origin: `http://127.0.0.1:${Number(port) + 1}` },
      { origin: 'null' },
      { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'script' },
    ];
    for (const headers of strangers) {
      expect([await statusOf('/', headers), await statusOf('/changes', headers)]).toEqual([403, 403]);
      expect((await save({}, { ...own, ...headers })).status).toBe(403);
    }
    expect((await save({}, {})).status).toBe(403);
    expect(read('study/own.yaml')).toBe(OWN);
  });

  it('serves and writes only the files that it was opened on, whatever a saved scenario names', async () => {
    const { url, disk, save, read, has, path, folder } = await served();
    for (const asked of ['/own.yaml', '/diary.yaml', '/../far.csv', '/%2e%2e/far.csv', `/${path('far.csv')}`]) {
      expect((await send(url, asked)).status).toBe(404);
    }
    expect((await save({ text: 'ruleset: ./diary.yaml\nfighters: ../far.csv\n' })).status).toBe(204);
    expect(Object.keys((await disk()).files)).toEqual(['own.yaml', 'rules/game.yaml']);
    expect((await send(url, '/')).text).not.toContain(folder);
    for (const [name, base] of [
      ['diary.yaml', 'dear diary'],
      ['../far.csv', 'far'],
      [path('far.csv'), 'far'],
      ['new.yaml', ''],
    ]) {
      expect((await save({ name, base })).status).toBe(403);
    }
    expect([read('study/diary.yaml'), read('far.csv'), has('study/new.yaml')]).toEqual(['dear diary', 'far', false]);
  });

  it("never saves over a newer file, or another scenario's text, or from a broken request", async () => {
    const { url, own, save, read, write } = await served();
    expect((await save({ id: 'another' })).status).toBe(403);
    expect((await save({ text: 7 })).status).toBe(400);
    expect((await send(url, '/save', own, '{')).status).toBe(400);
    write('study/own.yaml', `${OWN}seed: 2\n`);
    expect(await save({})).toEqual({ status: 409, text: 'own.yaml has changed on disk, so it was not saved.' });
    expect(read('study/own.yaml')).toBe(`${OWN}seed: 2\n`);
  });

  it("keeps a file's line ends, BOM, mode and link, and writes again one that was deleted", async () => {
    const { save, read, write, path, disk } = await served();
    write('real.yaml', `\ufeff${OWN.replaceAll('\n', '\r\n')}`);
    chmodSync(path('real.yaml'), 0o640);
    rmSync(path('study/own.yaml'));
    symlinkSync(path('real.yaml'), path('study/own.yaml'));
    expect((await disk()).files['own.yaml']).toBe(OWN);
    await save({ text: 'é\nb\n' });
    expect(read('real.yaml')).toBe('\ufeffé\r\nb\r\n');
    expect([statSync(path('real.yaml')).mode & 0o777, lstatSync(path('study/own.yaml')).isSymbolicLink()]).toEqual([
      0o640,
      true,
    ]);
    rmSync(path('study/rules/game.yaml'));
    await save({ name: 'rules/game.yaml', text: GAME, base: GAME });
    expect(read('study/rules/game.yaml')).toBe(GAME);
  });

  it('never writes a TypeScript ruleset, and never exports one', async () => {
    const scenario = OWN.replace('rules/game.yaml', 'game.ts');
    const { save, tiltyard, has } = await served({ 'own.yaml': scenario, 'game.ts': brawlFile() });
    expect((await save({ name: 'game.ts', base: brawlFile() })).status).toBe(403);
    expect(await tiltyard('workbench', 'own.yaml', '--out', 'site')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('never carries code'),
    });
    expect(has('site')).toBe(false);
  });

  it('says so when the file is missing or the port is taken', async () => {
    const { url } = await workbench({}, []);
    const { tiltyard } = project({ 'duel.yaml': DUEL });
    const [missing, taken] = await Promise.all([
      tiltyard('workbench', 'gone.yaml'),
      tiltyard('workbench', 'duel.yaml', '--port', new URL(url).port),
    ]);
    expect([missing.code, taken.code]).toEqual([2, 2]);
    expect(missing.stderr).toContain('Cannot read gone.yaml');
    expect(taken.stderr).toContain('Choose another with --port');
  });
});
