import { basename, dirname, join } from 'node:path';
import type { Ruleset } from '../../sim/duel/ruleset.ts';
import { InputError } from '../../sim/errors.ts';
import { loadRuleset } from '../../sim/rulesets/load.ts';
import { BUILT_IN_NAMES, type BuiltInName } from '../../sim/rulesets/source.ts';
import { scenarioSchema } from '../../sim/scenario/json-schema.ts';
import { flow } from '../../sim/text/edit-yaml.ts';
import { Names } from '../../sim/text/names.ts';
import { moduleStarter, rulesFileStarter } from './games.ts';
import { scenarioStarter } from './scenario.ts';

export const STARTERS = new Names([...BUILT_IN_NAMES, 'rules-file', 'typescript']);

export interface Starter {
  /** The contents by path, the one to edit first. */
  readonly files: Readonly<Record<string, string>>;
  readonly scenario: string;
}

/** `kind` is one of `STARTERS`. `file` is the scenario for a built-in system, and otherwise the game. */
export async function starterOf(kind: string, file?: string): Promise<Starter> {
  if (kind !== 'rules-file' && kind !== 'typescript') {
    const ruleset = await loadRuleset({ kind: 'built-in', name: kind as BuiltInName });
    return scenarioFiles(withEnding(file ?? 'duel', '.yaml'), ruleset, kind);
  }
  const path = withEnding(file ?? 'my-game', kind === 'typescript' ? '.ts' : '.yaml');
  const name = stemOf(path);
  const rulesFile = rulesFileStarter(flow(name));
  // Both starters have the same fields, so the rules file can describe the module, which is not on disk yet.
  const ruleset = await loadRuleset({ kind: 'rules-file', file: path, text: rulesFile });
  const { files, scenario } = scenarioFiles(join(dirname(path), `${name}-duel.yaml`), ruleset, `./${basename(path)}`);
  return { files: { [path]: kind === 'typescript' ? moduleStarter(name) : rulesFile, ...files }, scenario };
}

function scenarioFiles(path: string, ruleset: Ruleset, named: string): Starter {
  const schemaFile = `${stemOf(path)}.schema.json`;
  const files = {
    [path]: scenarioStarter(ruleset, named, schemaFile),
    [join(dirname(path), schemaFile)]: `${JSON.stringify(scenarioSchema(ruleset), undefined, 2)}\n`,
  };
  return { files, scenario: path };
}

function withEnding(file: string, ending: '.yaml' | '.ts'): string {
  const typed = /\.(?:ya?ml|m?[jt]s)$/i.exec(file)?.[0].toLowerCase();
  if (typed === undefined) return /[\\/]$/.test(file) ? join(file, `duel${ending}`) : file + ending;
  if (typed.replace('.yml', '.yaml').replace('.mts', '.ts') === ending) return file;
  throw new InputError(`This starter is a ${ending} file, so it cannot be called ${file}.`);
}

function stemOf(path: string): string {
  return basename(path).replace(/\.[^.]*$/, '');
}
