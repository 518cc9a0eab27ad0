import nodeModule from 'node:module';
import { dirname, join } from 'node:path';
import { messageOf, type Place, RuleError } from '../../errors.ts';
import type { Bundle } from './bundle.ts';

/** What stack traces call a bundle. */
export const SCRIPT_NAME = 'tiltyard-ruleset';

/** Gives an error the innermost line of the designer's own code that led to it. */
export function placed(thrown: unknown, bundle: Bundle): RuleError {
  if (thrown instanceof RuleError && thrown.place !== undefined) return thrown;
  const frame = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`).exec((thrown instanceof Error && thrown.stack) || '');
  const place = frame ? placeAt(bundle, Number(frame[1]) - 1, Number(frame[2]) - 1) : { file: bundle.file };
  return new RuleError(messageOf(thrown), place);
}

/** Where a function of the bundle is written. */
export function placeOf(written: unknown, bundle: Bundle): Place {
  const offset = bundle.code.indexOf(String(written));
  if (offset < 0) return { file: bundle.file };
  const lines = bundle.code.slice(0, offset).split('\n');
  return placeAt(bundle, lines.length - 1, lines[lines.length - 1].length);
}

function placeAt({ file, sourceMap }: Bundle, line: number, column: number): Place {
  const entry = new nodeModule.SourceMap(JSON.parse(sourceMap)).findEntry(line, column);
  if (!('originalSource' in entry)) return { file };
  return {
    file: join(dirname(file), decodeURIComponent(entry.originalSource)),
    line: entry.originalLine + 1,
    column: entry.originalColumn + 1,
  };
}
