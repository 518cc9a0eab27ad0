import { InputError } from '../errors.ts';
import { type LoadModule, loadRuleset, type ModuleSource } from '../rulesets/load.ts';
import { BUILT_IN_NAMES, type BuiltInName, type RulesetSource } from '../rulesets/source.ts';
import { namesTable, type OpenTable } from '../schema/reader.ts';
import { Given } from '../text/given.ts';
import { Mistakes } from '../text/mistakes.ts';
import { Names, nearestName, quote } from '../text/names.ts';
import { isMapping, own } from '../text/values.ts';
import { skimYaml } from '../text/yaml.ts';
import { buildScenario } from './build.ts';
import { type Outline, outlineOf } from './outline.ts';
import { readSampling } from './sampling.ts';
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
export async function parseScenario(source: SourceInput, options: ParseOptions = {}): Promise<Scenario> {
  const { yaml, slips } = skimYaml(source.file, source.text);
  const reading = readRoot(new Given(yaml.value, yaml), source, options);
  if (slips.met === 0) return reading;
  const spoiled = new Set(slips.error().problems.map(({ line }) => line));
  await reading.catch((thrown) => {
    if (!(thrown instanceof InputError)) throw thrown;
    for (const problem of thrown.problems)
      if (problem.file !== source.file || !spoiled.has(problem.line)) slips.add(problem);
  });
  throw slips.error();
}

async function readRoot(
  root: Given,
  { file, text, attachments: supplied = {}, settings = {} }: SourceInput,
  options: ParseOptions,
): Promise<Scenario> {
  refuseOtherFiles(root);
  const mistakes = new Mistakes();
  const outline = outlineOf(root, settings, mistakes);
  const attachments: Record<string, string> = {};
  const attach = async (path: string): Promise<string> => {
    const contents = own(supplied, path) ?? (await options.readFile?.(beside(file, path)));
    if (contents === undefined) throw notAttached(path);
    attachments[path] = contents;
    return contents;
  };

  const typed = outline.sections.get('ruleset') ?? root.standIn(undefined);
  const rulesetSource = await mistakes.attemptLater(typed, () =>
    sourceOf(typed.text, { ...options, readFile: attach }, file),
  );
  const ruleset =
    rulesetSource && (await mistakes.attemptLater(typed, () => loadRuleset(rulesetSource, options.loadModule)));
  if (ruleset === undefined || rulesetSource === undefined) {
    readSampling(outline.sections, mistakes);
    throw mistakes.error();
  }

  const paths = new Set(tablesNamedIn(outline));
  const failures = new Map<string, unknown>();
  for (const path of paths) await attach(path).catch((thrown) => failures.set(path, thrown));
  // A file that cannot be read is reported where it is used, along with every other mistake.
  const attachmentAt = (path: string): Attachment => {
    if (!paths.has(path) || failures.has(path)) throw failures.get(path) ?? notAttached(path);
    return { file: beside(file, path), text: attachments[path] };
  };
  const openTable: OpenTable =
    paths.size > 0
      ? (await import('./spreadsheets.ts')).tableOpener(attachmentAt)
      : (given, _, found) => found.at(given, notAttached(given.text as string).message);
  return buildScenario({ file, text, attachments, settings }, { file: root, ruleset, rulesetSource, openTable });
}

function notAttached(path: string): InputError {
  return new InputError(`The file ${quote(path)} did not come with this scenario.`);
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

function tablesNamedIn({ sections, edits }: Outline): string[] {
  const within = (given: Given): string[] => {
    if (typeof given.value !== 'object') return namesTable(given.value) ? [given.text as string] : [];
    return (Array.isArray(given.value) ? given.items() : given.entries().map(([, child]) => child)).flatMap(within);
  };
  return [
    ...['rules', 'fighters', 'vary'].flatMap((name) => sections.get(name) ?? []),
    ...edits.map(([, given]) => given),
  ].flatMap(within);
}
