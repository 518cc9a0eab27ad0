import { Buffer } from 'node:buffer';
import type { Narration } from '../sim/play/narrate.ts';
import type { Chart } from './charts/chart.ts';
import { chartSvg } from './export/pictures.ts';
import { html } from './page/html.ts';
import { blocksHtml } from './page/parts.ts';
import type { Study } from './study.ts';
import { summaryOf, terminalSummary } from './summary.ts';
import { narrationText } from './text/narration.ts';

type Displayable = Study | Narration | Chart | readonly Chart[];

const DISPLAY = Symbol.for('Jupyter.display');
const TEXT_WIDTH = 100;

/** The forms of a value, by media type, from which a notebook shows the richest that it can. */
async function formsOf(value: Displayable): Promise<Record<string, string>> {
  if ('spec' in value) return { 'image/svg+xml': await chartSvg(value), 'text/plain': value.title };
  if ('study' in value) {
    // Jupyter would set the text between two dollar signs as mathematics.
    const markup = html`<div class="tex2jax_ignore mathjax_ignore">${blocksHtml(summaryOf(value))}</div>`;
    return { 'text/html': markup.text, 'text/plain': terminalSummary(value, TEXT_WIDTH) };
  }
  if ('events' in value) return { 'text/plain': narrationText(value) };
  const images = await Promise.all(
    value.map(async (chart) => {
      const source = `data:image/svg+xml;base64,${Buffer.from(await chartSvg(chart)).toString('base64')}`;
      return html`<p><img alt="${chart.title}" src="${source}"></p>`;
    }),
  );
  return { 'text/html': html`${images}`.text, 'text/plain': value.map(({ title }) => title).join('\n') };
}

/**
 * Lets a result, a replay, a chart or a list of charts show itself in a Deno notebook's cell. It returns the very
 * value that it was given, whose keys and JSON are unchanged.
 */
export function displayable<Value extends Displayable>(value: Value): Value {
  if (Array.isArray(value)) value.forEach(displayable);
  return Object.defineProperty(value, DISPLAY, { value: () => formsOf(value), configurable: true });
}
