import { readFileSync } from 'node:fs';
import { packageFile } from '../../sim/files/package.ts';
import type { ChartOptions } from '../charts/charts-of.ts';
import type { Study } from '../study.ts';
import { pageOf } from './page.ts';

/** One offline page. Vega is copied into it as text and never loaded here, which keeps a short run short. */
export function reportHtml(result: Study, options?: ChartOptions): string {
  const [script, style, policy] = ['viewer.js', 'viewer.css', 'policy.txt'].map((name) =>
    readFileSync(packageFile(`dist/viewer/${name}`), 'utf8'),
  );
  return pageOf(result, { script, style, policy }, options);
}
