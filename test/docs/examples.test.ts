import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadScenario, run } from '../../index.ts';
import { rulesFile } from '../../sim/testing/index.ts';
import { project, ROOT } from '../support/cli.ts';
import { commandsOf, filesOf, PAGES } from './pages.ts';

/** The pages that define every file that their commands use, so that none may be passed over. */
const WALK_THROUGHS = ['docs/tutorial.md', 'docs/rules-files.md', 'docs/typescript-rulesets.md'];
const CELLS_PLAYED = 30;

function node(folder, ...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: folder.folder, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
}

function withPackage(folder) {
  mkdirSync(folder.path('node_modules'));
  symlinkSync(ROOT, folder.path('node_modules/tiltyard'), 'junction');
  folder.write('package.json', '{ "type": "module" }');
  return folder;
}

describe.each(PAGES.filter(({ blocks }) => blocks.length > 0))('$path', ({ path, blocks }) => {
  const files = filesOf(blocks);

  it('has YAML that parses, rules files that compile and scenarios that run', async () => {
    const folder = project(files);
    for (const { text, place, file = place } of blocks.filter(({ language }) => language === 'yaml')) {
      const keys = parse(text) ?? {};
      if (keys.sheet && keys.actions) rulesFile(text, place);
      // A scenario that names a file which the page does not show is only a sketch.
      const named = [...text.matchAll(/: \.\/([\w./-]+)/g)].map(([, name]) => name);
      if (!keys.ruleset || !keys.matchups || !named.every(folder.has)) continue;
      const scenario = await loadScenario({ text, file: folder.path(file.replaceAll('/', '-')) }, { duels: 100 });
      if (scenario.cells.length <= CELLS_PLAYED)
        expect((await run(scenario)).cells).toHaveLength(scenario.cells.length);
    }
  });

  async function runCommands() {
    const folder = project(files);
    cpSync(join(ROOT, 'scenarios'), folder.path('scenarios'), { recursive: true });
    for (const [position, block] of blocks.entries()) {
      let printed = '';
      for (const words of commandsOf(block)) {
        const endless = words.some((word) => ['workbench', 'worker', '--queue'].includes(word));
        if (!WALK_THROUGHS.includes(path) && (endless || !Object.hasOwn(files, words[1]))) continue;
        const { code, stdout, stderr } = await folder.tiltyard(...words);
        // A verdict of "failed" or "changed" may be the very point of an example.
        expect(['check', 'diff'].includes(words[0]) ? [0, 1, 3] : [0], `${block.place}\n${stderr}`).toContain(code);
        printed = words.includes('--exact') ? stdout : '';
      }
      const shown = blocks[position + 1];
      if (printed === '' || shown?.language !== 'text') continue;
      expect(printed.match(/\d+\.\d+/g), shown.place).toEqual(
        expect.arrayContaining(shown.text.match(/\d+\.\d+/g) ?? []),
      );
    }
  }

  if (Object.keys(files).length > 0)
    it('has commands that work on its files, and print the figures shown', runCommands);

  for (const file of Object.keys(files).filter((name) => name.endsWith('.test.ts'))) {
    it(`has a ${file} that passes`, () => {
      const folder = withPackage(project(files));
      const outfile = folder.path('example.mjs');
      buildSync({ entryPoints: [folder.path(file)], bundle: true, packages: 'external', format: 'esm', outfile });
      node(folder, outfile);
    });
  }
});

it('has TypeScript whose types are right, wherever it shows its imports from the package', () => {
  const examples = PAGES.flatMap(({ path, blocks }) =>
    blocks
      .filter(({ language, text }) => language === 'ts' && /from 'tiltyard/.test(text))
      .map(({ file, text, place }) => [`${path}/${file ?? `line-${place.split(':')[1]}.ts`}`, text]),
  );
  expect(examples.length).toBeGreaterThanOrEqual(3);
  const folder = withPackage(project(Object.fromEntries(examples)));
  node(
    folder,
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    ...'--noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext --target es2023 --types node'.split(
      ' ',
    ),
    ...['--typeRoots', join(ROOT, 'node_modules/@types')],
    ...examples.map(([file]) => file),
  );
});
