import { readFileSync } from 'node:fs';
import { inlineJson } from '../../reports/page/html.ts';
import { packageFile } from '../../sim/files/package.ts';
import type { Opening } from '../../workbench/files/sources.ts';

/** The whole workbench as one page, with the files that it opens on. */
export function workbenchPage(opening: Opening): string {
  const page = readFileSync(packageFile('dist/workbench/index.html'), 'utf8');
  return page.replace('id="opening">{}', () => `id="opening">${inlineJson(opening).text}`);
}
