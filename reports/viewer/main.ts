import type { Result } from '../../sim/studies/result.ts';
import { chartsOf } from '../charts/charts-of.ts';
import { cellCharts, overviewCharts } from '../charts/run-charts.ts';
import { cellHtml } from '../page/cell-section.ts';
import { type PackedRun, unpackRun } from '../page/packing.ts';
import type { Study } from '../study.ts';
import { drawFigures } from './figures.ts';
import { cellPicker } from './picker.ts';

function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function showRun(packed: PackedRun): void {
  const run = unpackRun(packed);
  const picked = byId('picked');
  const featured = Number(picked.dataset.number);
  const setPicker = run.cells.length > 1 ? cellPicker(byId('picker'), packed, pick) : undefined;
  setPicker?.(featured);

  function pick(cell: number): void {
    release();
    // Holding the height keeps the page from jumping while the new charts are drawn.
    picked.style.minHeight = `${picked.offsetHeight}px`;
    setTimeout(() => picked.style.removeProperty('min-height'), 500);
    picked.innerHTML = cellHtml(run, cell).text;
    release = drawFigures(picked, cellCharts(run, cell));
    setPicker?.(cell);
  }

  function visit(cell: number, event: Event): void {
    pick(cell);
    // A tap on a chart is how a finger asks for the tooltip, which scrolling would take away.
    const isTap = (event as PointerEvent).pointerType === 'touch' && (event.target as Element).closest('.plot');
    if (!isTap) byId('cell').scrollIntoView();
  }

  drawFigures(byId('charts'), overviewCharts(run), setPicker && { onCell: visit });
  let release = drawFigures(picked, cellCharts(run, featured));
  document.body.classList.add('can-pick');
  document.addEventListener('click', (event) => {
    const row = (event.target as Element).closest<HTMLElement>('tr[data-cell]');
    if (row && getSelection()?.isCollapsed !== false) visit(Number(row.dataset.cell), event);
  });
}

const data: PackedRun | Exclude<Study, Result> = JSON.parse(byId('data').textContent);
if (data.study === 'run') showRun(data);
else drawFigures(document.body, chartsOf(data));
