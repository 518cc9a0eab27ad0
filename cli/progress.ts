import type { Progress } from '../sim/pool/runner.ts';

/** A terminal gets one line that redraws itself; a log gets a new line now and then. */
const PACE = process.stderr.isTTY ? { firstMs: 300, everyMs: 100 } : { firstMs: 10_000, everyMs: 30_000 };
const BAR_WIDTH = 20;
const CLEAR_LINE = '\r\x1b[K';

let start: { readonly at: number; readonly done: number } | undefined;
let latest: Progress | undefined;
let timer: NodeJS.Timeout | undefined;
let isShown = false;

export function showProgress(progress: Progress): void {
  // Work that a journal brought back is there from the start, and is no part of the rate.
  const isNew = latest === undefined || progress.done < latest.done || progress.unit !== latest.unit;
  if (isNew) start = { at: performance.now(), done: progress.done };
  latest = progress;
  timer ??= setTimeout(draw, PACE.firstMs).unref();
}

export function hideProgress(): void {
  clearTimeout(timer);
  timer = undefined;
  if (isShown) process.stderr.write(CLEAR_LINE);
  isShown = false;
}

function draw(): void {
  if (start === undefined || latest === undefined) return;
  const text = progressText(latest, ((latest.done - start.done) * 1000) / (performance.now() - start.at));
  isShown = process.stderr.isTTY === true;
  const filled = Math.floor((BAR_WIDTH * latest.done) / latest.total);
  const bar = '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
  process.stderr.write(
    isShown ? CLEAR_LINE + `${bar} ${text}`.slice(0, (process.stderr.columns || 80) - 1) : `${text}\n`,
  );
  timer = setTimeout(draw, PACE.everyMs).unref();
}

/** Such as "42% of 120M duels, 31M a second, 3s left". */
function progressText({ done, total, unit }: Progress, perSecond: number): string {
  const share = `${Math.floor((100 * done) / total)}% of ${roughly(total)} ${unit}`;
  return perSecond > 0
    ? `${share}, ${roughly(perSecond)} a second, ${duration((total - done) / perSecond)} left`
    : share;
}

function roughly(number: number): string {
  return number.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
}

function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole}s`;
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes}m ${whole % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
