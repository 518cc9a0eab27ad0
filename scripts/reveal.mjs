import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

// Node 20 cannot import TypeScript, so the engine's own code for this is bundled first.
const { outputFiles } = await build({
  entryPoints: [new URL('../sim/compile/reveal.ts', import.meta.url)].map(fileURLToPath),
  bundle: true,
  format: 'esm',
  write: false,
});
const { revealingFooter } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
);

/** A bundle whose functions can be compiled to kernels. Without this it gives the same results, more slowly. */
export function revealed(script) {
  return script + revealingFooter(script);
}
