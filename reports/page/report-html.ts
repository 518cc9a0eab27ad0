import type { Result } from '../../sim/studies/result.ts';
import { terminalSummary } from '../text/summary.ts';

export function reportHtml(result: Result): string {
  const text = terminalSummary(result).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<!doctype html><meta charset="utf-8"><pre>${text}</pre>`;
}
