// Installs the package in an empty folder outside the checkout, and uses it there as a new user would.
// It tries the tarball of `npm pack`, or whatever is named: npm run test:package -- git+file:///path/to/clone
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, test } from 'node:test';
import { npm } from './npm.mjs';
import { ROOT } from './sources.mjs';

const folder = mkdtempSync(join(tmpdir(), 'tiltyard études '));
const BIN = 'node_modules/tiltyard/dist/tiltyard.js';
const has = (name) => existsSync(join(folder, name));
const read = (name) => readFileSync(join(folder, name), 'utf8');
const spawnNode = (...words) => spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });

function node(...words) {
  const { status, stdout, stderr } = spawnNode(...words);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function pack() {
  npm(ROOT, 'pack', '--pack-destination', folder);
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

before(() => {
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', process.argv[2] ?? pack());
  npm(folder, 'exec', '--no', '--', 'tiltyard', 'init');
});
after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

test('runs the starter with no queue packages, and says what a queue needs', () => {
  assert.deepEqual(['node_modules/bullmq', 'node_modules/ioredis'].filter(has), []);
  assert.match(node(BIN, 'run', 'duel.yaml'), /greatsword.*\d%/);
  assert.match(read('out/duel/report.html'), /Which weapon should the hero take/);
  const { status, stderr } = spawnNode(BIN, 'run', 'duel.yaml', '--queue', 'redis://tiltyard.invalid');
  assert.equal(status, 4);
  assert.match(stderr, /npm install bullmq ioredis/);
});

test('runs a shipped rules file, and exports its charts', () => {
  node(BIN, 'run', 'node_modules/tiltyard/scenarios/games/d20-study.yaml', '--duels', '2000', '--out', 'd20');
  node(BIN, 'report', 'd20');
  assert.equal(read('d20/charts/lengths.png').slice(1, 4), 'PNG');
});

test('plays a TypeScript ruleset on threads', () => {
  node(BIN, 'init', 'typescript', 'played.ts');
  const { ruleset, cells } = JSON.parse(node(BIN, 'run', 'played-duel.yaml', '--json', '--threads', '2'));
  assert.equal(ruleset.source.kind, 'module');
  assert.ok(cells[0].win.low > 0 && cells[0].win.high < 1);
});

test('gives the library and tiltyard/testing, with their types', () => {
  node(BIN, 'init', 'typescript', 'my-game.ts');
  cpSync(join(ROOT, 'test/package'), folder, { recursive: true });
  node(join(ROOT, 'node_modules/typescript/bin/tsc'));
  assert.match(node('built/consumer.js'), /^hero wins 0\.\d+\nwin, then \d+ checks\n$/);
});

test('serves the workbench', { timeout: 60_000 }, async (context) => {
  const words = [BIN, 'workbench', 'duel.yaml', '--port', '0'];
  const server = spawn(process.execPath, words, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  context.after(() => server.kill());
  const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const response = await fetch(address);
  assert.equal(response.status, 200);
  assert.match(await response.text(), /<script/);
});
