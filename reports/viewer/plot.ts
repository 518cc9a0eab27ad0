import embed, { type Result as Embedded } from 'vega-embed';
import type { Chart } from '../charts/chart.ts';
import type { Scheme } from '../charts/palette.ts';

/** With more rows than this, a chart is painted on a canvas, since so many SVG elements would slow the page. */
const MOST_SVG_ROWS = 1500;

export interface PlotOptions {
  /** Called with the number, from 1, of the cell whose mark was clicked. */
  onCell?(cell: number, event: Event): void;
  /** The default follows the system's setting. */
  scheme?(): Scheme;
}

/** A chart in an element. It follows the element's width and the color scheme, and needs no `eval`. */
export class Plot {
  private readonly element: HTMLElement;
  private readonly options: PlotOptions;
  private readonly darkness = matchMedia('(prefers-color-scheme: dark)');
  private readonly resizes = new ResizeObserver(() => this.refresh());
  private chart: Chart | undefined;
  private drawn: { chart: Chart; look: string; layout: string; embedded: Embedded } | undefined;
  private work: Promise<void> = Promise.resolve();

  /** The element must be a block whose width does not depend on its content. Load `figure.css` for the tooltips. */
  constructor(element: HTMLElement, options: PlotOptions = {}) {
    this.element = element;
    this.options = options;
    this.resizes.observe(element);
    this.darkness.addEventListener('change', this.refresh);
  }

  /** Draws a chart. If only its data differ from the last one's, they are changed in place. The latest call wins. */
  show(chart: Chart): Promise<void> {
    this.chart = chart;
    return this.refresh();
  }

  readonly refresh = (): Promise<void> => {
    const draw = (): Promise<void> => this.draw();
    this.work = this.work.then(draw, draw);
    return this.work;
  };

  dispose(): void {
    this.resizes.disconnect();
    this.darkness.removeEventListener('change', this.refresh);
    this.chart = undefined;
    void this.refresh();
  }

  private async draw(): Promise<void> {
    const { chart, drawn, element, options } = this;
    if (chart === undefined) {
      drawn?.embedded.finalize();
      this.drawn = undefined;
      return;
    }
    const width = element.clientWidth;
    const scheme = options.scheme?.() ?? (this.darkness.matches ? 'dark' : 'light');
    const look = `${width} ${scheme}`;
    if (width === 0 || (drawn?.chart === chart && drawn.look === look)) return;

    const spec = { ...chart.spec({ width, scheme }), background: 'transparent' };
    const layout = JSON.stringify({ ...spec, datasets: undefined });
    const datasets = Object.entries(spec.datasets ?? {}) as [string, object[]][];
    if (drawn?.layout === layout) {
      for (const [name, rows] of datasets) drawn.embedded.view.data(name, rows);
      await drawn.embedded.view.resize().runAsync();
      this.drawn = { ...drawn, chart, look };
      return;
    }

    // Drawn aside and swapped in, so that the page never jumps.
    const holder = document.createElement('div');
    const embedded = await embed(holder, spec, {
      ast: true,
      actions: false,
      defaultStyle: false,
      renderer: datasets.reduce((sum, [, rows]) => sum + rows.length, 0) > MOST_SVG_ROWS ? 'canvas' : 'svg',
      tooltip: { disableDefaultStyle: true },
    });
    embedded.view.addEventListener('click', (event, item) => {
      if (typeof item?.datum?.cell === 'number') options.onCell?.(item.datum.cell, event);
    });
    embedded.view.addEventListener('pointerover', (_, item) => {
      element.classList.toggle('on-cell', options.onCell !== undefined && typeof item?.datum?.cell === 'number');
    });
    drawn?.embedded.finalize();
    element.replaceChildren(holder);
    this.drawn = { chart, look, layout, embedded };
  }
}
