import { InputError, type Place } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { withCommas } from './numbers.ts';

export function checkSize(file: string, bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new InputError([
    { file, message: `This file is larger than the limit of ${withCommas(LIMITS.fileBytes)} bytes.` },
  ]);
}

/** Turns offsets in a file's text into lines and columns, both counting from 1. */
export function locator(file: string, text: string): (offset: number) => Place {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [
      text.startsWith('\ufeff') ? 1 : 0,
      ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ];
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return { file, line: low + 1, column: Math.max(1, offset - (starts[low] as number) + 1) };
  };
}

/** Refuses a file that is too large, or whose bytes were not UTF-8. */
export function checkText(file: string, text: string): void {
  checkSize(file, text.length);
  const garbled = [text.indexOf('\ufffd'), text.indexOf('\0')].filter((offset) => offset >= 0);
  if (garbled.length === 0) return;
  const message = 'This is not UTF-8 text. Save the file as UTF-8 (in Excel, as "CSV UTF-8").';
  throw new InputError([{ ...locator(file, text)(Math.min(...garbled)), message }]);
}
