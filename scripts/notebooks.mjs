// Sets up Deno's Jupyter kernel inside the checkout, and runs the notebooks. See docs/notebooks.md.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import './fresh.mjs';
import { npm } from './npm.mjs';
import { ROOT } from './sources.mjs';

/** At some 90 MB, it is fetched only for those who run the notebooks. */
const DENO = 'deno@2.9.6';
const JUPYTER_PATH = join(ROOT, '.cache/jupyter');
const FOLDER = join(ROOT, 'notebooks');

function installKernel() {
  const deno = npm(ROOT, 'exec', '--yes', '--', DENO, 'eval', 'console.log(Deno.execPath())').trim();
  const kernel = {
    argv: [deno, 'jupyter', '--kernel', '--conn', '{connection_file}'],
    display_name: 'Deno',
    language: 'typescript',
    env: { DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' },
  };
  mkdirSync(join(JUPYTER_PATH, 'kernels/deno'), { recursive: true });
  writeFileSync(join(JUPYTER_PATH, 'kernels/deno/kernel.json'), JSON.stringify(kernel));
}

function jupyter(words, stdio = 'inherit') {
  return spawnSync('jupyter', words, { env: { ...process.env, JUPYTER_PATH }, stdio }).status ?? 1;
}

const { values, positionals } = parseArgs({
  options: { open: { type: 'string' }, out: { type: 'string' } },
  allowPositionals: true,
});
const program = values.open ?? 'nbconvert';
if (jupyter([program, '--version'], 'ignore') !== 0) {
  console.error(`This needs "jupyter ${program}" on the PATH. docs/notebooks.md says how to install it.`);
  process.exit(2);
}
installKernel();
if (values.open) process.exit(jupyter([program, FOLDER]));

const all = readdirSync(FOLDER).flatMap((name) => (name.endsWith('.ipynb') ? join(FOLDER, name) : []));
const where = values.out ? `--output-dir=${resolve(values.out)}` : '--inplace';
// With no times in them, notebooks change only when their results do.
const execute = ['--to=notebook', '--execute', '--ExecutePreprocessor.record_timing=False'];
process.exit(jupyter([program, ...execute, where, ...(positionals.length > 0 ? positionals : all)]));
