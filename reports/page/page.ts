import { type ChartOptions, chartsOf } from '../charts/charts-of.ts';
import { featuredCell } from '../charts/run-charts.ts';
import { checkHeadline } from '../check/table.ts';
import { diffHeadline } from '../diff/tables.ts';
import { sensitivityHeadline } from '../sensitivity/tables.ts';
import type { Study } from '../study.ts';
import { summaryOf } from '../summary.ts';
import { runFacts } from '../tables.ts';
import { valuesBlock } from '../tune/summary.ts';
import { tuneHeadline } from '../tune/tables.ts';
import { Html, html, inlineJson } from './html.ts';
import { packRun } from './packing.ts';
import { blocksHtml, figureHtml } from './parts.ts';
import { runSections, type Section } from './run-sections.ts';

/** What `reports/build.mjs` makes. The policy names the script and the style by their hashes. */
export interface Viewer {
  readonly script: string;
  readonly style: string;
  readonly policy: string;
}

interface Contents {
  readonly subtitle: string;
  readonly sections: readonly Section[];
  /** What the viewer draws from. */
  readonly data: unknown;
}

export function headlineOf(result: Exclude<Study, { study: 'run' }>): string {
  switch (result.study) {
    case 'check':
      return checkHeadline(result);
    case 'diff':
      return diffHeadline(result);
    case 'tune':
      return tuneHeadline(result);
    case 'sensitivity':
      return sensitivityHeadline(result);
  }
}

function contentsOf(result: Study, { cell }: ChartOptions): Contents {
  if (result.study === 'run') {
    const featured = featuredCell(result, cell);
    const subtitle = runFacts(result).join(' · ');
    return { subtitle, sections: runSections(result, featured), data: packRun(result, featured) };
  }
  const charts = chartsOf(result);
  const figures = (small: boolean): Html[] =>
    charts.filter((chart) => (chart.small ?? false) === small).map((chart) => figureHtml(chart, true));
  const results = html`${result.study === 'tune' && blocksHtml([valuesBlock(result)])}${figures(false)}
${charts.some(({ small }) => small) && html`<div class="figures">${figures(true)}</div>`}`;
  const [{ heading: _heading, ...opening }, ...blocks] = summaryOf(result);
  return {
    subtitle: headlineOf(result),
    sections: [
      ...(charts.length > 0 ? [{ id: 'charts', heading: 'Results', content: results }] : []),
      { id: 'summary', heading: 'In detail', content: blocksHtml([opening, ...blocks]) },
    ],
    data: result,
  };
}

export function pageOf(result: Study, { script, style, policy }: Viewer, options: ChartOptions = {}): string {
  const { subtitle, sections, data } = contentsOf(result, options);
  const links = sections.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${result.title}</title>
<link rel="icon" href="data:,">
<style>${new Html(style)}</style>
</head>
<body>
<header>
<p class="eyebrow">Tiltyard ${result.study === 'run' ? 'report' : result.study}</p>
<h1>${result.title}</h1>
<p class="subtitle">${subtitle}</p>
${sections.length > 2 && html`<nav aria-label="Sections">${links}</nav>`}
</header>
<main>
<noscript><p class="note">The charts need JavaScript. The findings and tables do not.</p></noscript>
${sections.map(({ id, heading, content }) => html`<section id="${id}"><h2>${heading}</h2>${content}</section>\n`)}
</main>
<footer>Made with Tiltyard ${result.version}. This one file holds everything, and works offline.</footer>
<script type="application/json" id="data">${inlineJson(data)}</script>
<script>${new Html(script)}</script>
</body>
</html>
`.text;
}
