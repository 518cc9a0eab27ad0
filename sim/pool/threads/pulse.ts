/** Memory that a thread shares with the pool while it plays a designer's code: the calls made, and the one under way. */
export type Pulse = Int32Array;
export const CALLS = 0;
/** The position in `HOOKS` plus 1, or 0 between calls. */
export const UNDER_WAY = 1;

export function newPulse(): Pulse {
  return new Int32Array(new SharedArrayBuffer(8));
}
