import type { Place } from '../../sim/errors.ts';
import { loadRuleset } from '../../sim/rulesets/load.ts';
import { type JsonSchema, scenarioSchema } from '../../sim/scenario/json-schema.ts';
import { type Knob, knobsOf } from '../../sim/scenario/knobs.ts';
import { sourceOf } from '../../sim/scenario/parse.ts';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { valueAt } from '../../sim/text/values.ts';
import { readYaml } from '../../sim/text/yaml.ts';
import type { Sources } from '../files/sources.ts';
import { parseOptionsOf } from './scenarios.ts';

export interface PlacedKnob extends Knob {
  /** Where this very path is written, if it is. */
  readonly place?: Place;
  /** The least and the greatest value that `tune` may give it. */
  readonly tuned?: readonly [from: number, to: number];
}

/** What the sliders and the editor know of a scenario. */
export interface Outline {
  readonly knobs: readonly PlacedKnob[];
  readonly fighters: readonly string[];
  readonly axes: readonly string[];
}

export function outlineOf(scenario: Scenario): Outline {
  const tuned = new Map(scenario.tune?.adjust.map(({ path, values }) => [path, values]));
  const knobs = knobsOf(scenario).map((knob): PlacedKnob => {
    const values = tuned.get(knob.path);
    const place = scenario.provenance.placeOf(knob.keys);
    return { ...knob, place, tuned: values && [values[0], values[values.length - 1]] };
  });
  return { knobs, fighters: Object.keys(scenario.fighters), axes: scenario.axes.map(({ name }) => name) };
}

/** It needs only the `ruleset` line, since completion matters most while the rest is half written. */
export async function schemaOf(sources: Sources): Promise<JsonSchema> {
  const { main, files } = sources;
  const line = /^ruleset *:.*/im.exec(files[main])?.[0].replace(/^\w+/, 'ruleset') ?? 'ruleset: d6';
  const options = parseOptionsOf(sources);
  const source = await sourceOf(`${valueAt(readYaml(main, line).value, ['ruleset']) ?? 'd6'}`, options);
  return scenarioSchema(await loadRuleset(source, options.loadModule));
}
