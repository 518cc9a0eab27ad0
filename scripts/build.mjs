import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

/** Libraries that load on every run. In one file they start several times faster than from node_modules. */
const BUNDLED = [
  'commander',
  'csv-stringify',
  'fastest-levenshtein',
  'pure-rand',
  'simple-statistics',
  'get-east-asian-width',
  'write-file-atomic',
  'yaml',
  'zod',
];

const step = (script, ...words) => execFileSync(process.execPath, [script, ...words], { stdio: 'inherit' });

/** Tells apart two builds that carry one version number, such as two commits installed from git. */
function digestOfEngine() {
  const hash = createHash('sha256');
  const files = readdirSync('sim', { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  for (const file of files.filter((name) => /\.(ts|peggy)$/.test(name) && !name.includes('.generated.')).sort()) {
    hash.update(readFileSync(`sim/${file}`, 'utf8').replaceAll('\r\n', '\n'));
  }
  return hash.digest('hex').slice(0, 8);
}

rmSync('dist', { recursive: true, force: true });
if (existsSync('scripts/grammar.mjs')) step('scripts/grammar.mjs');

const entries = {
  tiltyard: 'cli/main.ts',
  index: 'index.ts',
  testing: 'sim/testing/index.ts',
  worker: 'sim/pool/threads/worker.ts',
};
await build({
  entryPoints: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file))),
  outdir: 'dist',
  bundle: true,
  // Entries share chunks, so a designer's ruleset and the worker that plays it use one copy of the engine.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
    (name) => !BUNDLED.includes(name),
  ),
  define: { 'process.env.TILTYARD_BUILD': JSON.stringify(digestOfEngine()) },
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  logLevel: 'warning',
});

for (const script of ['reports/build.mjs', 'workbench/build.mjs']) if (existsSync(script)) step(script);
// Type errors are for `npm run typecheck` to find.
step('node_modules/typescript/bin/tsc', '--noCheck');
