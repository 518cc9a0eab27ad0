#!/usr/bin/env node
// Starts the command from one file and the bytecode that the build saved of it, which halves the time of a short run.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { Script } = process.getBuiltinModule('node:vm');

const source = new URL('command.js', import.meta.url);

/** Bytecode suits only the Node that made it. Any other compiles the source as usual. */
export const bytecode = new URL(`command-${process.version}-${process.arch}.bytecode`, import.meta.url);

export const script = new Script(readFileSync(source, 'utf8'), {
  filename: source.href,
  cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
});

// A script has no `require`, `import.meta` or `import()` of its own. See scripts/build.mjs.
script.runInThisContext()(createRequire(source), source.href, (name: string) => import(name));
