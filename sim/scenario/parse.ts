import { InputError } from '../errors.ts';
import { type LoadModule, loadRuleset, type ModuleSource } from '../rulesets/load.ts';
import { BUILT_IN_NAMES, type BuiltInName, type RulesetSource } from '../rulesets/source.ts';
import { namesTable, type OpenTable } from '../schema/reader.ts';
import { Given } from '../text/given.ts';
import { Mistakes } from '../text/mistakes.ts';
import { Names, nearestName, quote } from '../text/names.ts';
import { isMapping, own } from '../text/values.ts';
import { readYaml } from '../text/yaml.ts';
import { buildScenario } from './build.ts';
import { type Outline, outlineOf } from './outline.ts';
import type { Scenario, ScenarioSource } from './scenario.ts';
import type { Attachment } from './spreadsheets.ts';

/** How to reach the files that a scenario names. With none of these, only `attachments` are used. */
export interface ParseOptions {
  readonly readFile?: (path: string) => Promise<string>;
  readonly findModule?: (path: string) => Promise<ModuleSource>;
  readonly loadModule?: LoadModule;
}

export type SourceInput = Pick<ScenarioSource, 'file' | 'text'> & Partial<ScenarioSource>;

/** Checks a scenario and spreads it into cells. It throws one `InputError` with every mistake. */
export async function parseScenario(
  { file, text, attachments: supplied = {}, settings = {} }: SourceInput,
  options: ParseOptions = {},
): Promise<Scenario> {
  const yaml = readYaml(file, text);
  const root = new Given(yaml.value, yaml);
  refuseOtherFiles(root);
  const mistakes = new Mistakes();
  const outline = outlineOf(root, settings, mistakes);
  const before = mistakes.met;
  const attachments: Record<string, string> = {};
  const attach = async (path: string): Promise<string> => {
    const contents = own(supplied, path) ?? (await options.readFile?.(beside(file, path)));
    if (contents === undefined) throw new InputError(`The file ${quote(path)} did not come with this scenario.`);
    attachments[path] = contents;
    return contents;
  };

  const typed = outline.sections.get('ruleset') ?? root.standIn(undefined);
  const rulesetSource = await mistakes.attemptLater(typed, () =>
    sourceOf(typed.text, { ...options, readFile: attach }, file),
  );
  const ruleset =
    rulesetSource && (await mistakes.attemptLater(typed, () => loadRuleset(rulesetSource, options.loadModule)));
  const tables = new Map<string, Attachment>();
  for (const given of tablesNamedIn(outline)) {
    const path = given.text as string;
    const contents = tables.get(path)?.text ?? (await mistakes.attemptLater(given, () => attach(path)));
    if (contents !== undefined) tables.set(path, { file: beside(file, path), text: contents });
  }
  if (ruleset === undefined || rulesetSource === undefined || mistakes.met > before) throw mistakes.error();
  const openTable: OpenTable =
    tables.size > 0
      ? (await import('./spreadsheets.ts')).tableOpener(tables)
      : (given, _, found) =>
          found.at(given, `The file ${quote(given.text as string)} did not come with this scenario.`);
  return buildScenario({ file, text, attachments, settings }, { file: root, ruleset, rulesetSource, openTable });
}

/** What `ruleset:` names: a built-in, a rules file or a module. */
export async function sourceOf(
  typed: string | undefined,
  { readFile, findModule }: ParseOptions,
  from = '',
): Promise<RulesetSource> {
  const choices = `${BUILT_IN_NAMES.join(', ')}, a rules file such as ./my-game.yaml, or a module such as ./my-game.ts`;
  if (!typed) throw new InputError(`Say which "ruleset" to play: ${choices}.`);
  if (/\.(?:ya?ml|json)$/i.test(typed) && readFile)
    return { kind: 'rules-file', file: beside(from, typed), text: await readFile(typed) };
  if (/\.m?[jt]s$/i.test(typed)) {
    if (findModule !== undefined) return findModule(beside(from, typed));
    throw new InputError(
      `${quote(typed)} is code, which cannot be loaded here. Run this scenario with the tiltyard command.`,
    );
  }
  const name = new Names(BUILT_IN_NAMES).find(typed) as BuiltInName | undefined;
  if (name !== undefined) return { kind: 'built-in', name };
  const nearest = /[./\\]/.test(typed) ? undefined : nearestName(typed, BUILT_IN_NAMES);
  throw new InputError(
    `No ruleset is called ${quote(typed)}. ${nearest ? `Did you mean "${nearest}"?` : `Choose from ${choices}.`}`,
  );
}

/** The path of a file that another names. A scenario written on Windows may use backslashes. */
export function beside(file: string, typed: string): string {
  const path = typed.replaceAll('\\', '/');
  return /^(?:[a-z]:)?\//i.test(path) ? path : file.replace(/[^\\/]*$/, '') + path.replace(/^(?:\.\/)+/, '');
}

function refuseOtherFiles(root: Given): void {
  const has = (key: string): boolean => !root.child(key).isEmpty;
  const refuse = (message: string): never => {
    throw new InputError([root.problem(message)]);
  };
  if (root.isEmpty) refuse('This file is empty. "tiltyard init" writes a scenario to start from.');
  if (!isMapping(root.value)) refuse('This is not a scenario, which has keys such as ruleset, fighters and matchups.');
  if (has('actions') && !has('ruleset')) refuse('This is a rules file. Run a scenario that names it under "ruleset".');
  if (has('format') && has('cells')) refuse('This is a result, not a scenario. "tiltyard report" draws it again.');
}

function tablesNamedIn({ sections, edits }: Outline): Given[] {
  const within = (given: Given): Given[] => {
    if (typeof given.value !== 'object') return namesTable(given.value) ? [given] : [];
    return (Array.isArray(given.value) ? given.items() : given.entries().map(([, child]) => child)).flatMap(within);
  };
  return [
    ...['rules', 'fighters', 'vary'].flatMap((name) => sections.get(name) ?? []),
    ...edits.map(([, given]) => given),
  ].flatMap(within);
}
