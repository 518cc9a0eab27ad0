import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { revealed } from '../../scripts/reveal.mjs';

/** The engine as the build makes it. In the sources that other tests import, no function can be compiled. */
export async function builtEngine({ minify = false } = {}) {
  const { outputFiles } = await build({
    entryPoints: ['test/compile/engine.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'cjs',
    define: { 'import.meta.url': '""' },
    minify,
    write: false,
  });
  const file = resolve(`node_modules/.cache/engine-${process.pid}-${minify}.cjs`);
  mkdirSync('node_modules/.cache', { recursive: true });
  writeFileSync(file, revealed(outputFiles[0].text));
  const engine = createRequire(import.meta.url)(file);
  rmSync(file);
  return engine;
}

/** What a cell's first duels leave in their endings and their diary: as written, and by kernels unless those give up. */
export function bothWays({ Fight, Stream, compile, keepDiary, newNotes, playDuels, worldOf }, ruleset, setup, duels) {
  const stream = new Stream(3);
  const fight = new Fight(ruleset, setup, stream);
  const ways = [
    [playDuels, () => [new Int32Array(duels)]],
    [keepDiary, () => [new Int32Array(duels), ...newNotes(fight)]],
  ];
  return ways.map(([routine, newArrays]) => {
    const [expected, got] = [newArrays(), newArrays()];
    const kernel = compile(worldOf(fight, stream, routine === keepDiary), routine, [fight, stream, ...got]);
    const played = kernel?.run(5, duels);
    const listed = (count, arrays) => [count, ...arrays.map((numbers) => numbers.join())];
    return {
      compiled: played === undefined ? undefined : listed(played, got),
      asWritten: () => listed(routine(5, duels, fight, stream, ...expected), expected),
    };
  });
}
