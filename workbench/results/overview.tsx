import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Chart } from '../../reports/charts/chart.ts';
import { overviewCharts } from '../../reports/charts/run-charts.ts';
import type { Result } from '../../sim/studies/result.ts';
import { Figures } from './figure.tsx';

interface Props {
  readonly result: Result;
  /** Findings would come and go as a run sharpens, so the last run's stay, faded, until this one ends. */
  readonly isFinal: boolean;
  onCell(cell: number): void;
}

function steady(chart: Chart): Chart {
  return { ...chart, spec: (look) => chart.spec({ ...look, steady: true }) };
}

export function Overview({ result, isFinal, onCell }: Props): JSX.Element {
  const charts = useMemo(() => overviewCharts({ ...result, as_listed: true }).map(steady), [result]);
  const findings = useRef<Result['findings']>([]);
  if (isFinal) findings.current = result.findings;
  return (
    <>
      <Figures charts={charts.slice(0, 1)} onCell={onCell} />
      {findings.current.length > 0 && (
        <section aria-busy={!isFinal}>
          <h3>Findings</h3>
          <ul class="findings">
            {findings.current.map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </section>
      )}
      <Figures charts={charts.slice(1)} onCell={onCell} isAside />
    </>
  );
}
