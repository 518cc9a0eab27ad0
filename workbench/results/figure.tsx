import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Chart } from '../../reports/charts/chart.ts';
import { type Content, html } from '../../reports/page/html.ts';
import { tableHtml } from '../../reports/page/parts.ts';
import { Plot } from '../../reports/viewer/plot.ts';

/** A chart that is not the first waits for a pause this long, so that a drag spends its time on one chart. */
const PAUSE_MS = 160;

let turn: Promise<unknown> = Promise.resolve();

/** One piece of drawing at a time, with room between them for the page to answer. */
function inTurn(draw: () => Promise<void> | undefined): void {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  turn = turn.then(pause, pause).then(draw);
}

/** The report's own markup, in which every user's word is already escaped. */
export function Markup({ content }: { readonly content: Content }): JSX.Element {
  return <div class="markup" dangerouslySetInnerHTML={{ __html: html`${content}`.text }} />;
}

interface Props {
  readonly chart: Chart;
  readonly isFirst?: boolean;
  onCell?(cell: number): void;
}

interface FiguresProps extends Pick<Props, 'onCell'> {
  readonly charts: readonly Chart[];
  /** None of these is the view's first chart. */
  readonly isAside?: boolean;
}

export function Figures({ charts, isAside, onCell }: FiguresProps): JSX.Element {
  return (
    <>
      {charts.map((chart, at) => (
        <Figure key={chart.id} chart={chart} isFirst={at === 0 && !isAside} onCell={onCell} />
      ))}
    </>
  );
}

/** A chart that is kept up to date while it is in sight, and is dimmed while it is behind. */
function Figure(props: Props): JSX.Element {
  const { chart, isFirst, onCell } = props;
  const element = useRef<HTMLDivElement>(null);
  const plot = useRef<Plot>(null);
  const latest = useRef(props);
  latest.current = props;
  const [isInSight, setInSight] = useState(isFirst);
  const [hasTable, setHasTable] = useState(false);

  useLayoutEffect(() => {
    const holder = element.current as HTMLElement;
    plot.current = new Plot(holder, onCell && { onCell: (cell) => latest.current.onCell?.(cell) });
    const sightings = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting));
    sightings.observe(holder);
    return () => {
      sightings.disconnect();
      plot.current?.dispose();
      plot.current = null;
    };
  }, []);

  useLayoutEffect(() => {
    const holder = element.current as HTMLElement;
    holder.ariaBusy = 'true';
    const draw = async (): Promise<void> => {
      if (latest.current.chart !== chart) return;
      await plot.current?.show(chart);
      if (latest.current.chart === chart) holder.ariaBusy = 'false';
    };
    if (!isInSight) return;
    if (isFirst) return void draw();
    const timer = setTimeout(() => inTurn(draw), holder.hasChildNodes() ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [chart, isInSight, isFirst]);

  const pickRow = ({ target }: Event): void => {
    const row = (target as Element).closest<HTMLElement>('tr[data-cell]');
    if (row) onCell?.(Number(row.dataset.cell));
  };
  return (
    <figure data-chart={chart.id} class={chart.small ? 'small' : ''}>
      <figcaption>
        <h3>{chart.title}</h3>
        <p>{chart.caption}</p>
      </figcaption>
      <div
        ref={element}
        class="plot"
        role="img"
        aria-label={`${chart.title}. The table that follows has the same figures.`}
      />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the cell's own tab has a menu for the keyboard */}
      <details onToggle={(event) => setHasTable(event.currentTarget.open)} onClick={pickRow}>
        <summary>Show as a table</summary>
        {hasTable && <Markup content={tableHtml(chart.table())} />}
      </details>
    </figure>
  );
}
