import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkWritable, writeOutputs } from '../../sim/files/outputs.ts';
import { project } from '../support/cli.ts';

it('replaces files, and makes the folders that they need', async () => {
  const { path, read } = project({ 'out/result.json': 'old', 'out/notes.txt': 'mine' });
  await writeOutputs(path('out'), { 'result.json': 'new', 'charts/a.png': Uint8Array.of(65) });
  expect(['result.json', 'charts/a.png', 'notes.txt'].map((name) => read(`out/${name}`))).toEqual(['new', 'A', 'mine']);
});

it('replaces none if the last cannot be written', async () => {
  const { path, read } = project({ 'out/result.json': 'old', 'out/report.html/file': '' });
  const writing = writeOutputs(path('out'), { 'result.json': 'new', 'report.html': 'new' });
  await expect(writing).rejects.toThrow(/report\.html is a folder\. What was there is unchanged/);
  expect(read('out/result.json')).toBe('old');
  expect(readdirSync(path('out'))).toEqual(['report.html', 'result.json']);
});

it('finds a folder that cannot be made, and makes none that can', () => {
  const { folder, path } = project({ file: '' });
  expect(() => checkWritable(path('file/out'))).toThrow(/Cannot write to .*file\/out: not a directory/);
  checkWritable(path('new/out'));
  expect(readdirSync(folder)).toEqual(['file']);
});
