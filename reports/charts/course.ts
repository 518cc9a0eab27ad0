import type { Figure } from '../../sim/studies/result.ts';
import { own } from '../../sim/text/values.ts';
import { changeText, count, decimalsFor, percent, rateText } from '../format.ts';
import { tableOf } from '../table.ts';
import type { Chart } from './chart.ts';
import type { ChartedRun } from './charted-run.ts';
import { changeMark } from './comparisons.ts';
import { type Dimension, shortLabels } from './dimensions.ts';
import { type IntervalAxis, type IntervalRow, intervalPlot } from './intervals.ts';

/** The edge of striking first and the comeback rate, in the cells that their findings name. */
export function courseCharts({ findings, cells, method, axes }: ChartedRun, dimensions: readonly Dimension[]): Chart[] {
  const labels = shortLabels(dimensions);
  const labelOf = ({ cell }: Figure): string => labels.of(cells[cell - 1]);
  return findings.flatMap(({ kind, figures }) => {
    const course = own(COURSES, kind);
    if (course === undefined || figures === undefined) return [];
    const decimals = decimalsFor(figures);
    const sentences = [
      course.caption,
      method === 'exact' ? 'Solving does not give this figure, so it is sampled.' : 'A line is a 95% interval.',
      figures.length < cells.length && `It covers ${figures.length} of the ${count(cells.length)} cells.`,
      axes.length > 0 && labels.key !== '' && `Rows are named by ${labels.key}.`,
    ];
    const rowOf = (figure: Figure): IntervalRow => ({
      ...(course.axis.unit === 'points'
        ? changeMark(figure, decimals)
        : { ...figure, tone: 'blue', figure: percent(figure.value, decimals) }),
      label: labelOf(figure),
      cell: figure.cell,
      tip: { title: labelOf(figure), [course.heading]: course.text(figure), Cell: `${figure.cell}` },
    });
    return {
      id: kind.replace('_', '-'),
      title: course.title,
      caption: sentences.filter(Boolean).join(' '),
      table: () =>
        tableOf(figures, [
          { heading: 'Cell', numeric: true, text: ({ cell }) => `${cell}` },
          { heading: labels.key || 'Fight', text: labelOf },
          { heading: course.heading, numeric: true, text: (figure) => course.text(figure) },
        ]),
      spec: intervalPlot(() => figures.map(rowOf), course.axis),
    };
  });
}

interface Course {
  readonly title: string;
  readonly caption: string;
  readonly heading: string;
  readonly axis: IntervalAxis;
  text(figure: Figure): string;
}

const COURSES: Readonly<Record<string, Course>> = {
  first_strike: {
    title: 'What striking first is worth',
    caption: "Side a's win rate when it strikes first, less its rate when side b does.",
    heading: 'Edge',
    axis: { title: 'Edge in win rate, percentage points', unit: 'points', reference: 0 },
    text: changeText,
  },
  comebacks: {
    title: 'How often the winner comes back',
    caption: 'The share of winners who once trailed by a quarter of their health.',
    heading: 'Comebacks',
    axis: { title: 'Share of winners', unit: 'rate', reference: 0 },
    text: rateText,
  },
};
