import type { Chart } from '../charts/chart.ts';
import { tableHtml } from '../page/parts.ts';
import { Plot, type PlotOptions } from './plot.ts';

/** Draws the charts into their figures under `root`, and returns a function that lets them go. */
export function drawFigures(root: Element, charts: readonly Chart[], options: PlotOptions = {}): () => void {
  const waiting = new Map<Element, () => Promise<void>>();
  const plots: Plot[] = [];
  const draw = async (figure: Element): Promise<void> => {
    const start = waiting.get(figure);
    waiting.delete(figure);
    await start?.();
  };

  for (const chart of charts) {
    const figure = root.querySelector(`[data-chart="${chart.id}"]`);
    const [element, details] = [figure?.querySelector<HTMLElement>('.plot'), figure?.querySelector('details')];
    if (!figure || !element || !details) continue;
    const plot = new Plot(element, options);
    plots.push(plot);
    waiting.set(figure, () => plot.show(chart));
    details.addEventListener('toggle', () => {
      if (!details.querySelector('table')) details.insertAdjacentHTML('beforeend', tableHtml(chart.table()).text);
    });
  }

  // What is in sight is drawn first, and the rest one at a time between frames, so that a printout is whole.
  const sightings = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) void draw(target);
  });
  for (const figure of waiting.keys()) sightings.observe(figure);
  const drawNext = async (): Promise<void> => {
    const [figure] = waiting.keys();
    if (figure === undefined) return;
    await draw(figure).finally(() => setTimeout(drawNext, 30));
  };
  setTimeout(drawNext, 30);

  return () => {
    waiting.clear();
    sightings.disconnect();
    for (const plot of plots) plot.dispose();
  };
}
