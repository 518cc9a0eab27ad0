// Node 20 cannot run TypeScript, so this bundles the bench and then starts it.
import '../scripts/fresh.mjs';
import { build } from 'esbuild';

await build({
  entryPoints: ['bench/main.ts'],
  outfile: '.cache/bench.mjs',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
await import('../.cache/bench.mjs');
