// Sets up Deno's Jupyter kernel inside the checkout, and runs the notebooks. See docs/notebooks.md.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import './fresh.mjs';
import { npm } from './npm.mjs';
import { ROOT } from './sources.mjs';

/** At some 90 MB, it is fetched only for those who run the notebooks. */
const DENO = 'deno@2.9.6';
const MOST_RUNS = 6;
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

function jupyter(words, stdio) {
  return spawnSync('jupyter', words, { env: { ...process.env, JUPYTER_PATH }, stdio, maxBuffer: Infinity });
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function execute(path) {
  // With no times in it, a notebook changes only when its results do.
  const words = ['nbconvert', '--to=notebook', '--execute', '--ExecutePreprocessor.record_timing=False', '--stdout'];
  const { status, stdout } = jupyter([...words, path], ['ignore', 'pipe', 'inherit']);
  if (status !== 0) fail(`${path} failed, and is left as it was.`);
  return JSON.parse(stdout);
}

/** On a busy machine the kernel may call a cell done before its output has gone out. Another run fills the gap. */
function executeWhole(path) {
  const shows = (cell) => cell.outputs?.length > 0;
  const stored = JSON.parse(readFileSync(path, 'utf8')).cells;
  const notebook = execute(path);
  const isLost = (cell, at) => shows(stored[at]) && !shows(cell);
  for (let runs = 1; notebook.cells.some(isLost); runs++) {
    if (runs === MOST_RUNS) fail(`A cell of ${path} no longer shows anything. If that is meant, clear its output.`);
    const { cells } = execute(path);
    notebook.cells = notebook.cells.map((cell, at) => (isLost(cell, at) ? cells[at] : cell));
  }
  return `${JSON.stringify(notebook, null, 1)}\n`;
}

const { values, positionals } = parseArgs({
  options: { open: { type: 'string' }, out: { type: 'string' } },
  allowPositionals: true,
});
const program = values.open ?? 'nbconvert';
if (jupyter([program, '--version'], 'ignore').status !== 0) {
  fail(`This needs "jupyter ${program}" on the PATH. docs/notebooks.md says how to install it.`);
}
installKernel();
if (values.open) process.exit(jupyter([program, FOLDER], 'inherit').status ?? 1);

const all = readdirSync(FOLDER).flatMap((name) => (name.endsWith('.ipynb') ? join(FOLDER, name) : []));
for (const path of positionals.length > 0 ? positionals : all) {
  const folder = values.out ?? dirname(path);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, basename(path)), executeWhole(path));
}
