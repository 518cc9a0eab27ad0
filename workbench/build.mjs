// Bundles the workbench into one page, dist/workbench/index.html. Run it from the project's root, after the viewer.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { revealed } from '../scripts/reveal.mjs';
import { gallery } from './gallery.mjs';

async function bundle(entry, format = 'iife') {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format,
    minify: true,
    write: false,
    target: 'es2022',
    logLevel: 'warning',
  });
  return outputFiles[0].text;
}

const [script, engine, style] = await Promise.all([
  bundle('workbench/main.tsx'),
  bundle('workbench/engine/worker.ts', 'esm'),
  bundle('workbench/style/index.css'),
]);
const worker = `'use strict';(() => {${revealed(engine)}})();`;
const viewerFile = (name) => readFileSync(`dist/viewer/${name}`, 'utf8');
const viewer = { script: viewerFile('viewer.js'), style: viewerFile('viewer.css'), policy: viewerFile('policy.txt') };

// The engine compiles rules to functions, and the editor writes its own styles.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'unsafe-eval'`,
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  "connect-src 'self'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const icon = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M1 15 13 1h2L4 15z" fill="#2b6cb0"/><path d="M15 15 3 1H1l11 14z" fill="#d9772b"/></svg>',
);

const data = (id, value) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

// A page opened from a folder can load neither modules nor workers by address, so it holds them all.
mkdirSync('dist/workbench', { recursive: true });
writeFileSync(
  'dist/workbench/index.html',
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Tiltyard workbench</title>
<link rel="icon" href="data:image/svg+xml,${icon}">
<style>${style}</style>
</head>
<body>
<noscript>The workbench plays its duels in the browser, and needs JavaScript.</noscript>
<div id="app"></div>
${data('opening', {})}
${data('gallery', gallery())}
${data('worker', worker)}
${data('viewer', viewer)}
<script>${script}</script>
</body>
</html>
`,
);
