import { createRequire } from 'node:module';
import type { TopLevelSpec } from 'vega-lite';
import { type Chart, DEFAULT_WIDTH, type Look } from '../charts/chart.ts';
import { fitText, textWidth } from '../charts/fit.ts';
import { PALETTES } from '../charts/palette.ts';

const FONT = 'DejaVu Sans';
const MARGIN = 16;
const TITLE_SIZE = 16;
const SMALL_WIDTH = 560;
const PNG_ZOOM = 2;
/** Indic and East Asian scripts and emoji, which only the machine's own fonts may have. Loading those is slow. */
const BEYOND_DEJAVU = /[\u0900-\u109f\u2e80-\udfff]/;

/** A chart that stands alone, with its title and caption in the picture. */
export function standaloneSpec(chart: Chart, look: Look = {}): TopLevelSpec {
  const width = look.width ?? (chart.small ? SMALL_WIDTH : DEFAULT_WIDTH);
  const inside = width - 2 * MARGIN;
  return {
    ...chart.spec({ font: `"${FONT}", Verdana, sans-serif`, ...look, width: inside }),
    padding: MARGIN,
    title: {
      // Bold type is wider than `fitText` reckons.
      text: fitText(chart.title, inside * 0.88, 3, TITLE_SIZE),
      subtitle: fitText(chart.caption, inside, 8),
      fontSize: TITLE_SIZE,
      subtitleColor: PALETTES[look.scheme ?? 'light'].muted,
      subtitleLineHeight: 16,
      subtitlePadding: 6,
      frame: 'bounds',
      offset: 16,
    },
  };
}

export async function chartSvg(chart: Chart, look?: Look): Promise<string> {
  const [vega, { compile }] = await Promise.all([import('vega'), import('vega-lite')]);
  // With no canvas to measure text, Vega's own guess is a third too wide. Its types leave this hook out.
  const { textMetrics } = vega as unknown as {
    textMetrics: { width(item: { fontSize?: number }, text: unknown): number };
  };
  textMetrics.width = ({ fontSize }, text) => textWidth(String(text ?? ''), fontSize);
  const view = new vega.View(vega.parse(compile(standaloneSpec(chart, look)).spec), { renderer: 'none' });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

/** By default at twice the SVG's size. It is in the bundled font, so that it looks the same from any machine. */
export async function svgToPng(svg: string, zoom = PNG_ZOOM): Promise<Uint8Array> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = ['DejaVuSans', 'DejaVuSans-Bold'].map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const image = await renderAsync(svg, {
    font: { fontFiles, loadSystemFonts: BEYOND_DEJAVU.test(svg), defaultFontFamily: FONT, sansSerifFamily: FONT },
    fitTo: { mode: 'zoom', value: zoom },
  });
  return image.asPng();
}

export async function chartPng(chart: Chart, look?: Look): Promise<Uint8Array> {
  return svgToPng(await chartSvg(chart, look));
}
