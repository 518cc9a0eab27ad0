import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { overviewCharts } from '../../reports/charts/run-charts.ts';
import type { Result } from '../../sim/studies/result.ts';
import { Figures } from './figure.tsx';

interface Props {
  readonly result: Result;
  /** Findings wait for the whole run. Earlier ones would come and go as it sharpens. */
  readonly isFinal: boolean;
  onCell(cell: number): void;
}

export function Overview({ result, isFinal, onCell }: Props): JSX.Element {
  const charts = useMemo(() => overviewCharts({ ...result, as_listed: true }), [result]);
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
