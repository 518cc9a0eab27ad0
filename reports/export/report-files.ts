import type { Outputs } from '../../sim/files/outputs.ts';
import type { Look } from '../charts/chart.ts';
import { type ChartOptions, chartsOf } from '../charts/charts-of.ts';
import { reportHtml } from '../page/report-html.ts';
import type { Study } from '../study.ts';
import { markdownSummary } from '../summary.ts';
import { cellsCsv } from '../text/csv.ts';
import { chartSvg, standaloneSpec, svgToPng } from './pictures.ts';

/** The page, a Markdown summary, a run's cells, and each chart in three forms. */
export async function reportFiles(result: Study, { cell, ...look }: ChartOptions & Look = {}): Promise<Outputs> {
  const charts = chartsOf(result, { cell });
  const pictures = await Promise.all(
    charts.map(async (chart) => {
      const svg = await chartSvg(chart, look);
      return [
        [`charts/${chart.id}.vl.json`, `${JSON.stringify(standaloneSpec(chart, look), null, 2)}\n`],
        [`charts/${chart.id}.svg`, svg],
        [`charts/${chart.id}.png`, await svgToPng(svg)],
      ];
    }),
  );
  return {
    'report.html': reportHtml(result, { cell }),
    'summary.md': markdownSummary(
      result,
      charts.map(({ id, title }) => ({ title, file: `charts/${id}.png` })),
    ),
    ...(result.study === 'run' && { 'cells.csv': cellsCsv(result) }),
    ...Object.fromEntries(pictures.flat()),
  };
}
