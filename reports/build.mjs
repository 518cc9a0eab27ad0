// Bundles what report.html runs in the browser into dist/viewer/. Run it from the project's root.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    logLevel: 'warning',
  });
  return outputFiles[0].text;
}

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const [script, style] = await Promise.all(['reports/viewer/main.ts', 'reports/viewer/report.css'].map(bundle));
const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`;

mkdirSync('dist/viewer', { recursive: true });
writeFileSync('dist/viewer/viewer.js', script);
writeFileSync('dist/viewer/viewer.css', style);
writeFileSync('dist/viewer/policy.txt', policy);
