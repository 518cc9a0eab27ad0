import { type Command, Option } from 'commander';
import { tableOf } from '../../reports/table.ts';
import { terminalText } from '../../reports/text/blocks.ts';
import type { Ruleset } from '../../sim/duel/ruleset.ts';
import { InputError } from '../../sim/errors.ts';
import { readRuleset, readText } from '../../sim/files/read-scenario.ts';
import { BUILT_IN_NAMES } from '../../sim/rulesets/source.ts';
import { scenarioSchema } from '../../sim/scenario/json-schema.ts';
import { pathInData } from '../../sim/scenario/outline.ts';
import { describeRuleset } from '../../sim/schema/describe.ts';
import { valueAt } from '../../sim/text/values.ts';
import { skimYaml } from '../../sim/text/yaml.ts';
import { print, printJson } from '../output.ts';
import { manualOf, referencePage } from '../rules/manual.ts';

interface Flags {
  readonly json?: boolean;
  readonly schema?: boolean;
  readonly markdown?: boolean;
}

export default function rulesCommand(command: Command): void {
  command
    .description('show what a ruleset lets you set, with the defaults')
    .argument('[ruleset]', 'a built-in system, a rules file, a TypeScript ruleset, or a scenario that names one')
    .option('--json', 'print it as JSON')
    .addOption(new Option('--schema', 'print the JSON Schema of its scenarios, for editors').conflicts('markdown'))
    .addOption(new Option('--markdown', 'print it as a Markdown page').conflicts('json'))
    .action((typed: string | undefined, flags: Flags) => (typed === undefined ? list(flags) : show(typed, flags)));
}

async function list({ json, schema, markdown }: Flags): Promise<void> {
  if (schema || markdown)
    throw new InputError(`Name a ruleset, as in: tiltyard rules d6 ${schema ? '--schema' : '--markdown'}`);
  const systems = await Promise.all(
    BUILT_IN_NAMES.map(async (name) => ({ name, description: (await readRuleset(name)).description })),
  );
  if (json) return printJson(systems);
  const table = tableOf(systems, [
    { heading: 'Ruleset', text: ({ name }) => name },
    { heading: 'What it is', text: ({ description }) => description },
  ]);
  print(
    terminalText([
      { table },
      {
        text: 'To see what one of these, or your own game, lets you set:',
        commands: ['tiltyard rules d6', 'tiltyard rules my-game.yaml'],
      },
    ]),
  );
}

async function show(typed: string, { json, schema, markdown }: Flags): Promise<void> {
  const ruleset = await rulesetIn(typed);
  if (schema) return print(JSON.stringify(scenarioSchema(ruleset), undefined, 2));
  const described = describeRuleset(ruleset);
  if (json) return printJson(described);
  print(markdown ? referencePage(described) : terminalText([{ heading: ruleset.name }, ...manualOf(described)]));
}

async function rulesetIn(typed: string): Promise<Ruleset> {
  // A scenario is not checked, since one with mistakes is the usual reason to ask.
  const file = /\.(?:ya?ml|json)$/i.test(typed) ? skimYaml(typed, await readText(typed)).yaml.value : undefined;
  const named = valueAt(file, pathInData(file, 'ruleset'));
  return typeof named === 'string' ? readRuleset(named, typed) : readRuleset(typed);
}
