import { InputError } from '../../errors.ts';
import { isMapping, own } from '../../text/values.ts';
import type { CheckResult } from '../check/result.ts';
import type { DiffResult } from '../diff/result.ts';
import { pointsOf } from '../labels.ts';
import { FORMAT, type Result, VERSION } from '../result.ts';
import type { SensitivityResult } from '../sensitivity/result.ts';
import type { ShardResult } from '../shards/shard.ts';
import type { TuneResult } from '../tune/result.ts';
import { misfitIn, SHAPES } from './shapes.ts';

/** Any study's `result.json`, told apart by `study`. */
export type StoredResult = Result | ShardResult | CheckResult | DiffResult | TuneResult | SensitivityResult;

/** Whether a text begins as a stored result does, which no scenario can. */
export function looksStored(text: string): boolean {
  return /^\ufeff?\s*\{/.test(text) && /"format"\s*:\s*\d/.test(text);
}

/** Reads a stored result. A file that is not one, is not whole or is from a later version gets an `InputError`. */
export function parseResult(file: string, text: string): StoredResult {
  const refusal = (message: string): InputError => new InputError([{ file, message }]);
  const foreign = 'This is not a Tiltyard result. Give the result.json that a tiltyard command wrote.';
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    if (text.trim() === '') throw refusal('This file is empty.');
    if (text.slice(0, 8).includes('\0'))
      throw refusal('This is not UTF-8 text. Use the result.json in the --out folder.');
    throw refusal(looksStored(text) ? 'This result is cut short or damaged. Copy it again, or run it again.' : foreign);
  }
  if (!isMapping(value) || !Number.isInteger(value.format) || (value.format as number) < 1) throw refusal(foreign);

  const writer = typeof value.version === 'string' ? `Tiltyard ${value.version}` : 'a newer Tiltyard';
  const upgrade = `from ${writer}, and this is ${VERSION}. Upgrade Tiltyard to open it.`;
  if ((value.format as number) > FORMAT) {
    throw refusal(
      `This result is in format ${value.format}, newer than the format ${FORMAT} known here. It is ${upgrade}`,
    );
  }
  if (misfitIn(value, { version: 'string', study: 'string', title: 'string' })) throw refusal(foreign);
  const shape = own(SHAPES, value.study as string);
  if (shape === undefined) throw refusal(`No study is called "${value.study}" here. This result is ${upgrade}`);
  const misfit = misfitIn(value, shape) ?? (value.study === 'run' ? gapIn(value as unknown as Result) : undefined);
  if (misfit) throw refusal(`This result is damaged: ${misfit.join('.')} is missing or wrong. Run it again.`);
  return value as unknown as StoredResult;
}

/** Where a run's parts do not agree, as when cells have been cut out by hand. */
function gapIn({ axes, cells, findings, replays }: Result): (string | number)[] | undefined {
  const named = [...replays, ...findings.flatMap(({ figures }) => figures ?? [])];
  const isWhole = cells.length > 0 && cells.length % pointsOf(axes) === 0 && named.every(({ cell }) => cells[cell - 1]);
  return isWhole ? undefined : ['cells'];
}
