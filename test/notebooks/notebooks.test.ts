import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { project, ROOT } from '../support/cli.ts';
import { skipForWantOf } from '../support/missing.ts';

const FOLDER = join(ROOT, 'notebooks');
const NAMES = readdirSync(FOLDER).filter((name) => name.endsWith('.ipynb'));

/** For each cell of code, the media types that it shows, or what else it put out. */
function shownIn(path: string): string[][] {
  const { cells } = JSON.parse(readFileSync(path, 'utf8'));
  return cells
    .filter(({ cell_type }) => cell_type === 'code')
    .map(({ outputs }) => [...new Set(outputs.flatMap(({ data, name }) => (data ? Object.keys(data) : name)))].sort());
}

describe.each(NAMES)('the notebook %s', (name) => {
  const stored = shownIn(join(FOLDER, name));

  it('is stored with its results and charts, and no warning', () => {
    expect(stored.flat()).toEqual(expect.arrayContaining(['text/html', 'image/png']));
    expect(stored.flat()).not.toContain('stderr');
  });

  if (spawnSync('jupyter', ['nbconvert', '--version']).status !== 0) return skipForWantOf('Jupyter', `running ${name}`);

  // Its last cell throws if a figure in its text no longer holds.
  it('runs, and shows what is stored', { timeout: 300_000 }, async () => {
    const { folder, path } = project();
    const words = [join(ROOT, 'scripts/notebooks.mjs'), '--out', folder, join(FOLDER, name)];
    await promisify(execFile)(process.execPath, words);
    expect(shownIn(path(name))).toEqual(stored);
  });
});
