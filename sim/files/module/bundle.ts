import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import type { BuildFailure, Message, Plugin } from 'esbuild';
import * as authoring from '../../authoring.ts';
import { InputError, type Problem } from '../../errors.ts';
import { PACKAGE_VARIABLE, RANDOM_VARIABLE } from '../../rulesets/run-bundle.ts';

/** A designer's TypeScript ruleset with all that it imports, as the body of a CommonJS module. */
export interface Bundle {
  /** The entry file: what errors call it, and where it is. */
  readonly file: string;
  readonly path: string;
  /** The same on every machine and in every folder, whatever the comments say. */
  readonly digest: string;
  readonly code: string;
  readonly sourceMap: string;
}

const ownPackage: Plugin = {
  name: 'tiltyard',
  setup(build) {
    build.onResolve({ filter: /^tiltyard$/ }, () => ({ path: 'authoring', namespace: 'tiltyard' }));
    // Naming each export makes a misspelled import an error with a line.
    build.onLoad({ filter: /./, namespace: 'tiltyard' }, () => ({
      contents: `export const { ${Object.keys(authoring).sort().join(', ')} } = ${PACKAGE_VARIABLE};`,
    }));
  },
};

export async function bundleOf(path: string, file: string): Promise<Bundle> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: dirname(path),
    entryPoints: [`./${basename(path)}`],
    outfile: 'ruleset.js',
    write: false,
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    banner: { js: "'use strict';" },
    define: { 'Math.random': RANDOM_VARIABLE },
    minifyWhitespace: true,
    legalComments: 'none',
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'silent',
    logOverride: { 'empty-import-meta': 'error', 'import-is-undefined': 'error' },
    plugins: [ownPackage],
  }).catch((thrown: Partial<BuildFailure>) => {
    throw thrown.errors ? new InputError(thrown.errors.map((error) => problemOf(error, file))) : thrown;
  });
  const [sourceMap, code] = outputFiles.map(({ text }) => text);
  return { file, path, digest: createHash('sha256').update(code).digest('hex').slice(0, 32), code, sourceMap };
}

function problemOf({ text, location, notes }: Message, file: string): Problem {
  if (location === null) return { file, message: 'There is no such file.' };
  const hint = notes.find((note) => note.text.startsWith('Did you mean'))?.text;
  const message = `${text.replace('"tiltyard:authoring"', `the part of "tiltyard" that rulesets may use`)}.`;
  return {
    file: join(dirname(file), location.file),
    line: location.line,
    column: location.column + 1,
    message: hint === undefined ? message : `${message} ${hint}`,
  };
}
