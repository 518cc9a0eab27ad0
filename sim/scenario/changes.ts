import type { Scenario, Settings } from './scenario.ts';

/** What the flags, and the library's options of the same names, lay over a scenario. */
export interface Changes {
  /** Values by dotted path, such as `{ 'fighters.knight.armor': 'plate' }`. */
  readonly set?: Settings;
  readonly seed?: number | string;
  readonly duels?: number | string;
  /** Such as `0.001` or `'0.1%'`. */
  readonly precision?: number | string;
}

export function settingsOf({ set, seed, duels, precision }: Changes): Settings {
  const given = Object.entries({ seed, duels, precision }).filter(([, value]) => value !== undefined);
  return { ...set, ...(Object.fromEntries(given) as Settings) };
}

export function changed(scenario: Scenario, changes: Changes): Scenario {
  const settings = settingsOf(changes);
  return Object.keys(settings).length > 0 ? scenario.with(settings) : scenario;
}
