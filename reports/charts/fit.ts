import { printable, widthOf, wrap } from '../text/terminal.ts';

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 14;
const KEY_DIGITS = 6;

/** In pixels, as DejaVu Sans sets it. Other interface fonts are narrower, so what fits in it fits in them. */
export function textWidth(text: string, size = FONT_SIZE): number {
  let ems = 0;
  for (const character of text) {
    if (/[ !'(),./:;I[\]fijlrt|-]/.test(character)) ems += 0.34;
    else if (/[%+<=>@MWmw×−…]/.test(character)) ems += 0.9;
    else if (/[A-Z]/.test(character)) ems += 0.69;
    else ems += widthOf(character) === 2 ? 1 : 0.62;
  }
  return ems * size;
}

export function widest(texts: readonly string[]): number {
  return Math.ceil(texts.reduce((most, text) => Math.max(most, textWidth(text)), 0));
}

/** Wraps a text into a width. What is too long loses its middle, since names often differ only at the end. */
export function fitText(name: string, pixels: number, mostLines = 1, size = FONT_SIZE): string[] {
  const text = printable(name);
  const width = textWidth(text, size);
  if (width <= pixels) return [text];
  const columns = Math.max(3, Math.floor((widthOf(text) * pixels) / width));
  const characters = [...text];
  let lines = wrap(text, columns);
  for (let kept = Math.min(characters.length, columns * mostLines) - 1; lines.length > mostLines; kept--) {
    const half = Math.floor(kept / 2);
    const ends = [characters.slice(0, kept - half), characters.slice(characters.length - half)];
    lines = wrap(ends.map((end) => end.join('').trim()).join('…'), columns);
  }
  return lines;
}

/**
 * A label as a value of a scale. Its position comes first, so that keys sort as listed, equal names stay apart, and no
 * name is ever an object's key or part of an expression. `KEY_LABEL` reads the label back.
 */
export function keyOf(position: number, lines: readonly string[]): string {
  return String(position).padStart(KEY_DIGITS, '0') + lines.join('\n');
}

export const KEY_LABEL = `split(slice(datum.value, ${KEY_DIGITS}), '\\n')`;

/** An axis's `labelOffset` that raises a label by `share` of its extra lines: Vega places only the first line. */
export function raisedBy(share: number, pixels = 0): { expr: string } {
  return { expr: `${-pixels} - (length(${KEY_LABEL}) - 1) * ${LINE_HEIGHT * share}` };
}

/** The keys of a legend's entries, and a legend with as many columns as fit. */
export function legendOf(
  labels: readonly string[],
  width: number,
  title?: string,
): { keys: string[]; legend: { title: string | null; labelExpr: string; columns: number } } {
  const symbol = 28;
  const fitted = labels.map((label) => fitText(label, width - symbol));
  const isOneRow = fitted.reduce((sum, lines) => sum + widest(lines) + symbol, 0) <= width;
  const columns = isOneRow ? labels.length : Math.max(1, Math.floor(width / (widest(fitted.flat()) + symbol)));
  return {
    keys: fitted.map((lines, position) => keyOf(position, lines)),
    legend: { title: title === undefined ? null : fitText(title, width)[0], labelExpr: KEY_LABEL, columns },
  };
}
