import { quote } from '../../text/names.ts';
import { isMapping, keysOf, type Path } from '../../text/values.ts';
import { IF_KEYS, REPEAT_KEYS } from '../keys.ts';
import { parseFormula, parseStep, type StepSyntax } from '../parse/syntax.ts';
import { isTest, type Site, type Step, type Term, termOf } from '../terms.ts';
import { checkFormula, checkNumber, checkValue, parsed, passesOf } from './formula.ts';
import { checkName, RESERVED, roleOf, statAt } from './paths.ts';
import {
  areAlike,
  type Context,
  describeType,
  type Local,
  type Locals,
  NUMBER,
  refuse,
  type Scope,
  siteOf,
  type Type,
  UNKNOWN,
} from './scope.ts';
import type { Source } from './source.ts';

type StepScope = Scope & { readonly locals: Locals };

export function readFormula(source: Source, path: Path, scope: Scope): Term {
  const passage = source.passage(path);
  return passage === undefined ? UNKNOWN.term : checkFormula({ ...scope, passage });
}

export function readSteps(source: Source, path: Path, scope: Scope): Step[] {
  return readBlock(source, path, { ...scope, told: true, locals: { byName: new Map(), certain: new Set(), count: 0 } });
}

function readBlock(source: Source, path: Path, scope: StepScope): Step[] {
  return source.items(path).flatMap((item) => readStep(source, item, scope) ?? []);
}

function readStep(source: Source, path: Path, scope: StepScope): Step | undefined {
  const written = source.at(path);
  if (isMapping(written)) {
    if (Object.hasOwn(written, 'if')) return readIf(source, path, scope);
    if (Object.hasOwn(written, 'repeat')) return readRepeat(source, path, scope);
    const [key = ''] = keysOf(written);
    const advice = ['then', 'else', 'as', 'do'].includes(key)
      ? `Line "${key}" up under its "if" or "repeat", with no dash of its own.`
      : /^el(?:se[ _]?|s)?if$/.test(key)
        ? 'Put the second "if" under the "else" of the first.'
        : 'Write "name = formula", "foe.x -= formula", "if:" or "repeat:".';
    return source.complainOfKey([...path, key], `A step cannot start with ${quote(`${key}:`)}. ${advice}`);
  }
  const passage = source.passage(path);
  if (passage === undefined) return undefined;
  const context = { ...scope, passage };
  const syntax = parsed(context, parseStep);
  if (syntax === undefined) {
    // The name still counts as given, so that the steps that use it are not blamed too.
    const name = /^\s*([\p{L}_][\p{L}\d_]*)\s*=/u.exec(passage.text)?.[1];
    if (name !== undefined && !RESERVED.includes(name)) declare(scope.locals, name, UNKNOWN.type);
    return undefined;
  }
  const { target, value } = syntax;
  const site = siteOf({ from: target.from, to: value.to, at: value.from }, context);
  if (target.kind === 'entry' && roleOf(target.args[0])) return checkChange(syntax, site, context);
  if (target.kind === 'name' && !RESERVED.includes(target.text)) return checkLet(syntax, site, context);
  const cause = target.kind === 'dice' ? 'is dice, so it cannot be a name' : 'cannot be set';
  const message = `${siteOf(target, context).text} ${cause}. A step sets a name of your own, or a track such as foe.hp.`;
  return void refuse({ at: target.from }, context, message);
}

function checkChange({ target, operator, value }: StepSyntax, site: Site, context: Context): Step | undefined {
  const found = statAt(target, context);
  const term = checkNumber(value, context);
  if (found === undefined) return undefined;
  const { role, stat } = found;
  const track = context.names.tracks.indexOf(stat);
  if (track < 0) {
    const advice = stat.words ? 'A word stays the same all fight.' : 'Add it to "tracks".';
    return void refuse(target, context, `${quote(stat.name)} is not a track, so it cannot change. ${advice}`);
  }
  if (term.op === 'literal' && !Number.isInteger(term.value)) {
    refuse(value, context, 'A track holds whole numbers. Round this with floor(), ceil() or round().');
  }
  return { kind: 'change', role, track, operator, value: term, blocks: [], site };
}

function checkLet({ target, operator, value }: StepSyntax, site: Site, context: Context & StepScope): Step {
  const name = target.text.normalize('NFC');
  const naming = { ...context, label: name };
  let { term, type } =
    operator === '=' ? checkValue(value, naming) : { term: checkNumber(value, naming), type: NUMBER };
  if (operator !== '=') {
    term = termOf({ op: operator === '+=' ? '+' : '-' }, [checkName(target, context).term, term], site);
  }
  const known = context.locals.byName.get(name);
  if (known?.isCount) refuse(target, context, `${quote(name)} counts the repeats, so it cannot be set.`);
  else if (known !== undefined && !areAlike(known.type, type)) {
    refuse(target, context, `${quote(name)} already holds ${describeType(known.type)}. Use another name for this.`);
  }
  if (type.kind === 'word') type = { kind: 'word' };
  const local = declare(context.locals, name, type).index;
  return { kind: 'let', local, name, isFlag: isTest(term), value: term, blocks: [], site };
}

function declare(locals: Locals, name: string, type: Type, isCount = false): Local {
  const local = locals.byName.get(name) ?? { index: locals.count++, type, isCount };
  locals.byName.set(name, local);
  locals.certain.add(local);
  return local;
}

/** Reads steps that may not run, and returns the names that are certain if they do. */
function readBranch(source: Source, path: Path, scope: StepScope): [Step[], Set<Local>] {
  const { locals } = scope;
  const before = locals.certain;
  locals.certain = new Set(before);
  const branch: [Step[], Set<Local>] = [readBlock(source, path, scope), locals.certain];
  locals.certain = before;
  return branch;
}

function readIf(source: Source, path: Path, scope: StepScope): Step {
  source.mapping(path, '', IF_KEYS);
  const value = readFormula(source, [...path, 'if'], scope);
  if (source.at([...path, 'then']) === undefined)
    source.complainOfKey([...path, 'if'], 'This "if" needs steps under "then".');
  const [yes, afterYes] = readBranch(source, [...path, 'then'], scope);
  const [no, afterNo] = readBranch(source, [...path, 'else'], scope);
  for (const local of afterYes) if (afterNo.has(local)) scope.locals.certain.add(local);
  return { kind: 'if', value, blocks: [yes, no], site: value.site };
}

function readRepeat(source: Source, path: Path, scope: StepScope): Step {
  const written = source.mapping(path, '', REPEAT_KEYS);
  const value = passesOf(readFormula(source, [...path, 'repeat'], scope));
  if (source.at([...path, 'do']) === undefined)
    source.complainOfKey([...path, 'repeat'], 'This "repeat" needs steps under "do".');
  const name = Object.hasOwn(written, 'as') ? readCountName(source, [...path, 'as'], scope) : undefined;
  const local = name === undefined ? scope.locals.count++ : declare(scope.locals, name, NUMBER, true).index;
  const [steps] = readBranch(source, [...path, 'do'], scope);
  if (name !== undefined) scope.locals.byName.delete(name);
  return { kind: 'repeat', local, value, blocks: [steps], site: value.site };
}

function readCountName(source: Source, path: Path, scope: StepScope): string | undefined {
  const passage = source.passage(path);
  const syntax = passage && parsed({ ...scope, passage }, parseFormula);
  if (syntax === undefined) return undefined;
  const name = syntax.text.normalize('NFC');
  if (syntax.kind !== 'name' || RESERVED.includes(name)) return source.complain(path, '"as" takes a name of your own.');
  return scope.locals.byName.has(name) ? source.complain(path, `${quote(name)} is taken. Use another name.`) : name;
}
