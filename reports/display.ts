import { Buffer } from 'node:buffer';
import type { Narration } from '../sim/play/narrate.ts';
import type { Chart } from './charts/chart.ts';
import { chartSvg, svgToPng } from './export/pictures.ts';
import { html } from './page/html.ts';
import { blocksHtml } from './page/parts.ts';
import type { Study } from './study.ts';
import { summaryOf, terminalSummary } from './summary.ts';
import { narrationText } from './text/narration.ts';

type Displayable = Study | Narration | Chart | readonly Chart[];

const DISPLAY = Symbol.for('Jupyter.display');
const TEXT_WIDTH = 100;
const ZOOM = 1.25;

/** The forms of a value, by media type, from which a notebook shows the richest that it can. */
async function formsOf(value: Displayable): Promise<Record<string, string>> {
  if ('spec' in value) return formsOf([value]);
  if ('study' in value) {
    // Jupyter would set the text between two dollar signs as mathematics.
    const markup = html`<div class="tex2jax_ignore mathjax_ignore">${blocksHtml(summaryOf(value))}</div>`;
    return { 'text/html': markup.text, 'text/plain': terminalSummary(value, TEXT_WIDTH) };
  }
  if ('events' in value) return { 'text/plain': narrationText(value) };
  if (value.length === 0) return { 'text/plain': 'No charts.' };
  // JupyterLab hides SVG, and pictures inside HTML, in a notebook that somebody else ran.
  const png = await svgToPng(stacked(await Promise.all(value.map((chart) => chartSvg(chart)))), ZOOM);
  return { 'image/png': Buffer.from(png).toString('base64'), 'text/plain': value.map(({ title }) => title).join('\n') };
}

function stacked(svgs: readonly string[]): string {
  const size = { width: 0, height: 0 };
  const placed = svgs.map((svg) => {
    const [, width, height] = (/width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? []).map(Number);
    const top = size.height;
    size.width = Math.max(size.width, width);
    size.height += height;
    return `<g transform="translate(0 ${top})">${svg}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">${placed.join('')}</svg>`;
}

/**
 * Lets a result, a replay, a chart or a list of charts show itself in a Deno notebook's cell. It returns the very
 * value that it was given, whose keys and JSON are unchanged.
 */
export function displayable<Value extends Displayable>(value: Value): Value {
  if (Array.isArray(value)) value.forEach(displayable);
  return Object.defineProperty(value, DISPLAY, { value: () => formsOf(value), configurable: true });
}
