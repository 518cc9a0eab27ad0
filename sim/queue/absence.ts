import { BUILD } from '../files/build.ts';
import type { RulesetSource } from '../rulesets/source.ts';
import type { Presence } from './presence.ts';

/** Why none of the workers that are there takes a job of this ruleset, and what to do. */
export function absenceOf(workers: readonly Presence[], ruleset: RulesetSource, server: string): string {
  const named = ruleset.kind === 'module' ? ` --ruleset ${ruleset.file}` : '';
  const start = `tiltyard worker --queue redis://${server}${named}`;
  if (workers.length === 0) return `No worker is connected to ${server}. Start one with: ${start}`;
  if (ruleset.kind === 'module' && workers.some(({ build }) => build === BUILD)) {
    return `The workers refuse this run: none has this very code of ${ruleset.file}. Copy the file to them, and start them with: ${start}`;
  }
  const builds = [...new Set(workers.map(({ build }) => build))].join(' and ');
  return `The workers refuse this run: they have Tiltyard ${builds}, and this is ${BUILD}. Install the same version on all.`;
}
