import { hideProgress } from './progress.ts';

/** Writes a command's answer to stdout, and ends the line. */
export function print(text: string): void {
  write(process.stdout, text);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Writes to stderr, where all that is not the answer goes. */
export function warn(text: string): void {
  // A message about a mistyped flag or path quotes it, and that may be a queue's address.
  write(process.stderr, text.replace(/(rediss?:\/+)\S*@/gi, '$1'));
}

function write(stream: NodeJS.WriteStream, text: string): void {
  hideProgress();
  stream.write(text.endsWith('\n') ? text : `${text}\n`);
}
