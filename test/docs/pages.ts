import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/cli.ts';

export interface Block {
  language: string;
  text: string;
  /** A first line such as `# duel.yaml` or `// game.ts` makes the block a file, which the page's other examples can use. */
  file?: string;
  /** Such as `docs/tutorial.md:12`. */
  place: string;
}

const paths = ['README.md', ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`)];

/** The README and every page of the docs, with their fenced blocks. */
export const PAGES = paths
  .filter((path) => path.endsWith('.md') && existsSync(join(ROOT, path)))
  .map((path) => ({ path, blocks: blocksOf(path) }));

function blocksOf(path: string): Block[] {
  const page = readFileSync(join(ROOT, path), 'utf8');
  return [...page.matchAll(/^( *)```(\w*)\n([\s\S]*?)^\1```$/gm)].map(({ 1: indent, 2: language, 3: body, index }) => {
    const text = body.replace(new RegExp(`^${indent}`, 'gm'), '');
    const file = /^(?:#|\/\/) ([\w./-]+\.(?:ya?ml|m?[jt]s))\n/.exec(text)?.[1];
    return { language, text, file, place: `${path}:${page.slice(0, index).split('\n').length}` };
  });
}

export function filesOf(blocks: Block[]): Record<string, string> {
  return Object.fromEntries(blocks.flatMap(({ file, text }) => (file ? [[file, text]] : [])));
}

/** The words after `tiltyard` of each such command in a block. */
export function commandsOf({ language, text }: Block): string[][] {
  if (language !== 'sh') return [];
  return [...text.replaceAll('\\\n', ' ').matchAll(/^(?:npx )?tiltyard (.*?)(?: +#.*)?$/gm)].map(([, line]) =>
    line.match(/(?:"[^"]*"|'[^']*'|\S)+/g).map((word) => word.replace(/["']/g, '')),
  );
}
