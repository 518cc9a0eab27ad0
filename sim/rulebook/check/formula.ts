import { dice } from '../../authoring.ts';
import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { nearestName, quote, suggestName } from '../../text/names.ts';
import { readAmount } from '../amounts.ts';
import { FormulaError, parseFormula, type Syntax } from '../parse/syntax.ts';
import { COMPARISONS, type Comparison, hasChance, hasLocal, type Operator, type Term, termOf } from '../terms.ts';
import { checkEntry, checkName, checkStat, labelOf, roleOf } from './paths.ts';
import { areAlike, type Context, describeType, refuse, siteOf, type Typed, typed, UNKNOWN } from './scope.ts';

/** Parses a passage, and complains if it cannot. */
export function parsed<Tree>({ passage }: Context, parse: (text: string) => Tree): Tree | undefined {
  try {
    return parse(passage.text);
  } catch (thrown) {
    if (!(thrown instanceof FormulaError)) throw thrown;
    passage.complain(thrown.offset, thrown.message);
    return undefined;
  }
}

export function checkFormula(context: Context): Term {
  const syntax = parsed(context, parseFormula);
  return syntax === undefined ? UNKNOWN.term : checkNumber(syntax, context);
}

export function checkNumber(syntax: Syntax, context: Context): Term {
  return asNumber(checkValue(syntax, context), syntax, context);
}

function asNumber({ term, type }: Typed, { from }: Syntax, context: Context): Term {
  if (type.kind === 'number' || type.kind === 'unknown') return term;
  const advice = type.kind === 'word' ? 'Compare it with "==", or look it up in a table.' : 'Read one of its entries.';
  return refuse({ at: from }, context, `${term.site.text} is ${describeType(type)}, not a number. ${advice}`).term;
}

/** Checks a formula outside `roll()`, and notes that the stat or rule it names must hold no dice. */
export function checkValue(syntax: Syntax, context: Context): Typed {
  const checked = checkUnrolled(syntax, context);
  if (checked.type.kind !== 'amount') return checked;
  const { stat, pattern } = checked.type;
  const { plainStats, plainRules } = context.names.usage;
  const place = context.passage.placeAt(syntax.from);
  if (stat !== undefined && !plainStats.has(stat)) plainStats.set(stat, place);
  if (pattern !== undefined) plainRules.push({ pattern, place });
  return { term: { ...checked.term, numeric: true }, type: { kind: 'number' } };
}

export function checkUnrolled(syntax: Syntax, context: Context): Typed {
  const { kind, text, args } = syntax;
  if (kind === 'number' || kind === 'dice') return checkLiteral(syntax, context);
  if (kind === 'name') return checkName(syntax, context);
  if (kind === 'call') return checkCall(syntax, context);
  if (kind === 'word') {
    context.names.usage.words.add(text);
    return typed({ op: 'literal', value: text }, [], siteOf(syntax, context), { kind: 'word' });
  }
  if (kind === 'entry') {
    if (roleOf(args[0])) return checkStat(syntax, context, context.onSheet === true);
    return checkEntry(syntax, checkUnrolled(args[0], context), checkValue(args[1], context), context);
  }
  if (COMPARISONS.includes(text as Comparison)) return checkComparison(syntax, context);
  const operands = args.map((arg) => checkNumber(arg, context));
  if (text === '+' && args.length === 1) return { term: operands[0], type: { kind: 'number' } };

  const op = text === '-' && args.length === 1 ? 'negate' : (text as Operator);
  return typed({ op }, operands, siteOf(syntax, context));
}

function checkLiteral(syntax: Syntax, context: Context): Typed {
  const { kind, text, at } = syntax;
  const site = siteOf(syntax, context);
  try {
    if (kind === 'dice') return typed({ op: 'dice', dice: dice(text), label: context.label }, [], site);
    if (/^0\d/.test(text) && context.passage.text[at - 1] === ',') {
      return refuse(syntax, context, 'A comma separates the parts of a function. Write numbers like 1000 and 0.05.');
    }
    const value = readAmount(text);
    return value === undefined
      ? refuse(syntax, context, `${quote(text)} is not a number.`)
      : typed({ op: 'literal', value }, [], site);
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return refuse(syntax, context, thrown.message);
  }
}

function checkComparison(syntax: Syntax, context: Context): Typed {
  const op = syntax.text as Comparison;
  const sides = syntax.args.map((arg) => checkValue(arg, context));
  if (sides.some(({ type }) => type.kind === 'unknown')) return UNKNOWN;
  const ofWords = (op === '==' || op === '!=') && sides.every(({ type }) => type.kind === 'word');
  const terms = sides.map((side, position) => (ofWords ? side.term : asNumber(side, syntax.args[position], context)));
  for (const [position, { term }] of sides.entries()) {
    const { type, term: other } = sides[1 - position];
    if (!ofWords || term.op !== 'literal' || type.kind !== 'word') continue;
    const word = `${term.value}`;
    const words = type.stat?.words ?? type.seen ?? [];
    // A scenario may give a rule a new word, so only a near miss is a mistake there.
    if (words.includes(word) || (type.stat === undefined && nearestName(word, words) === undefined)) continue;
    refuse(syntax.args[position], context, `${other.site.text} is never ${quote(word)}. ${suggestName(word, words)}`);
  }
  const told = context.told === true && terms.some((term) => hasChance(term) || hasLocal(term));
  return typed({ op, told }, terms, siteOf(syntax, context));
}

/** How each function is written. One that ends in `...` takes any number more. */
const FUNCTIONS = new Map([
  ['if', 'test, yes, no'],
  ['min', 'a, b, ...'],
  ['max', 'a, b, ...'],
  ['clamp', 'x, low, high'],
  ['abs', 'x'],
  ['floor', 'x'],
  ['ceil', 'x'],
  ['round', 'x'],
  ['mod', 'a, b'],
  ['initial', 'self.x'],
  ['roll', 'self.x'],
  ['sum_of', 'n, formula'],
  ['sorted', 'n, dice'],
  ['count', 'list'],
]);

export const FUNCTION_FORMS = [...FUNCTIONS].map(([name, parts]) => `${name}(${parts})`);

function checkCall(syntax: Syntax, context: Context): Typed {
  const { args } = syntax;
  const name = syntax.text.toLowerCase();
  const parts = FUNCTIONS.get(name)?.split(', ');
  if (parts === undefined) {
    const advice = name === 'd' ? 'A die has a fixed number of sides, as in d6.' : suggestName(name, FUNCTIONS.keys());
    return refuse(syntax, context, `No function is called ${quote(syntax.text)}. ${advice}`);
  }
  if (parts.at(-1) === '...' ? args.length < parts.length - 1 : args.length !== parts.length) {
    return refuse(syntax, context, `Write ${name}(${parts.join(', ')}). This one has ${args.length} in its brackets.`);
  }
  const site = siteOf(syntax, context);
  if (name === 'roll') return checkRolled(args[0], context);
  if (name === 'if') return checkIf(syntax, context, checkValue);
  if (name === 'initial') {
    if (args[0].kind === 'entry' && roleOf(args[0].args[0])) return checkStat(args[0], context, true);
    return refuse(args[0], context, 'initial() takes a stat, as in initial(self.hp).');
  }
  if (name === 'count') {
    const { term, type } = checkValue(args[0], context);
    if (['sorted', 'list', 'unknown'].includes(type.kind)) return typed({ op: 'count' }, [term], site);
    return refuse(args[0], context, 'count() takes a list. To count successes, write sum_of(n, d6 >= 5).');
  }
  if (name === 'sum_of' || name === 'sorted') {
    const count = passesOf(checkNumber(args[0], context));
    const each = { ...context, told: false };
    if (name === 'sum_of') return typed({ op: name }, [count, checkNumber(args[1], each)], site);
    return typed({ op: name, keep: Infinity }, [count, checkRolled(args[1], each).term], site, { kind: 'sorted' });
  }
  const numbers = args.map((arg) => checkNumber(arg, context));
  if (name !== 'clamp') return typed({ op: name as Operator }, numbers, site);
  return typed({ op: 'min' }, [termOf({ op: 'max' }, numbers.slice(0, 2), site), numbers[2]], site);
}

export function passesOf(count: Term): Term {
  return termOf({ op: 'passes', most: LIMITS.loopCount }, [count], count.site);
}

function checkIf(syntax: Syntax, context: Context, checkBranch: typeof checkValue): Typed {
  const test = checkNumber(syntax.args[0], context);
  const [yes, no] = syntax.args.slice(1).map((branch) => checkBranch(branch, context));
  if (!areAlike(yes.type, no.type)) {
    return refuse(syntax, context, 'The two branches of if() must both be numbers, both words, or from one table.');
  }
  const type = yes.type.kind === 'word' ? { kind: yes.type.kind } : yes.type;
  return typed({ op: 'if' }, [test, yes.term, no.term], siteOf(syntax, context), type);
}

function checkRolled(syntax: Syntax, context: Context): Typed {
  const isIf = syntax.kind === 'call' && syntax.text.toLowerCase() === 'if' && syntax.args.length === 3;
  const checked = isIf ? checkIf(syntax, context, checkRolled) : checkUnrolled(syntax, context);
  const { term, type } = checked;
  if (type.kind !== 'amount') return { term: asNumber(checked, syntax, context), type: { kind: 'number' } };
  if (type.stat !== undefined) context.names.usage.rolledStats.add(type.stat);
  return typed({ op: 'roll', label: labelOf(type) }, [term], term.site);
}
