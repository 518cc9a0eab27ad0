import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Chart } from '../../reports/charts/chart.ts';
import { overviewCharts } from '../../reports/charts/run-charts.ts';
import type { Result } from '../../sim/studies/result.ts';
import { Figures } from './figure.tsx';

interface Props {
  readonly result: Result;
  /** Findings wait for the whole run. Earlier ones would come and go as it sharpens. */
  readonly isFinal: boolean;
  onCell(cell: number): void;
}

function steady(chart: Chart): Chart {
  return { ...chart, spec: (look) => chart.spec({ ...look, steady: true }) };
}

export function Overview({ result, isFinal, onCell }: Props): JSX.Element {
  const charts = useMemo(() => overviewCharts({ ...result, as_listed: true }).map(steady), [result]);
  return (
    <>
      <Figures charts={charts.slice(0, 1)} onCell={onCell} />
      {isFinal && result.findings.length > 0 && (
        <section>
          <h3>Findings</h3>
          <ul class="findings">
            {result.findings.map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </section>
      )}
      <Figures charts={charts.slice(1)} onCell={onCell} isAside />
    </>
  );
}
