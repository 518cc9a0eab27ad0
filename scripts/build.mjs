import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { revealed } from './reveal.mjs';
import { digestOf, digestOfSources, ROOT, STAMP } from './sources.mjs';

/** Libraries that are large, optional or need their own files. The rest start several times faster when bundled. */
const EXTERNAL = ['@resvg/resvg-js', 'bullmq', 'esbuild', 'ioredis', 'piscina', 'vega', 'vega-lite'];

/** Short runs that between them use most of the code that any run does. */
const WARM_UPS = [
  ['scenarios/games/d20-study.yaml', '--duels', '500'],
  ['scenarios/d6-party.yaml', '--duels', '500'],
];

const SHARED = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: EXTERNAL,
  // This tells apart two builds that carry one version number, such as two commits installed from git.
  define: { 'process.env.TILTYARD_BUILD': JSON.stringify(digestOf(['sim']).slice(0, 8)) },
  logLevel: 'warning',
};

const step = (script, ...words) => execFileSync(process.execPath, [script, ...words], { stdio: 'inherit' });

async function bundleModules() {
  const { outputFiles } = await build({
    ...SHARED,
    write: false,
    entryPoints: { index: 'index.ts', testing: 'sim/testing/index.ts', worker: 'sim/pool/threads/worker.ts' },
    outdir: 'dist',
    // Entries share chunks, so a designer's ruleset and the kit that tests it use one copy of the engine.
    splitting: true,
    format: 'esm',
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
  for (const { path, text } of outputFiles) writeFileSync(path, revealed(text));
}

/** The command is one function, which cli/launch.ts compiles and calls. */
async function bundleCommand() {
  await build({ ...SHARED, entryPoints: ['cli/launch.ts'], outfile: 'dist/tiltyard.js', format: 'esm' });
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: ['cli/main.ts'],
    format: 'cjs',
    define: { ...SHARED.define, 'import.meta.url': 'ownUrl', __filename: 'ownUrl' },
    write: false,
  });
  const imports = new RegExp(`\\bimport(?=\\("(${EXTERNAL.join('|')}|node:[\\w/]+)"\\))`, 'g');
  const body = revealed(outputFiles[0].text.replace(imports, 'importPackage'));
  writeFileSync('dist/command.js', `(function (require, ownUrl, importPackage) {${body}})`);
}

/** A run that fails here only makes later ones start slower. It is for the tests to say why. */
function saveBytecode() {
  for (const words of WARM_UPS) {
    spawnSync(process.execPath, ['scripts/bytecode.mjs', 'run', ...words, '--out', 'dist/warm-up']);
  }
  rmSync('dist/warm-up', { recursive: true, force: true });
}

process.chdir(ROOT);
const sources = digestOfSources();
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
step('scripts/grammar.mjs');
await Promise.all([bundleModules(), bundleCommand()]);
step('reports/build.mjs');
step('workbench/build.mjs');
// Type errors are for `npm run typecheck` to find.
step('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--noCheck');
saveBytecode();
writeFileSync(STAMP, sources);
