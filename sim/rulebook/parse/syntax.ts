import { LIMITS } from '../../limits.ts';
import { quote } from '../../text/names.ts';
import { withCommas } from '../../text/numbers.ts';
import { parse } from './formula.generated.js';

/** A formula as it was written. `a.b` and `a['b']` are both an `entry` whose key is a word. */
export interface Syntax {
  readonly kind: 'number' | 'dice' | 'word' | 'name' | 'call' | 'operator' | 'entry';
  readonly text: string;
  readonly args: readonly Syntax[];
  /** Offsets in the formula: where it starts, where it ends, and the character that an error should point at. */
  readonly from: number;
  readonly to: number;
  readonly at: number;
  readonly depth: number;
}

export interface StepSyntax {
  readonly target: Syntax;
  readonly operator: '=' | '+=' | '-=';
  readonly value: Syntax;
}

export class FormulaError extends Error {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}

export function parseFormula(text: string): Syntax {
  return shallow(parseAs('Formula', text) as Syntax);
}

export function parseStep(text: string): StepSyntax {
  const step = parseAs('Step', text) as StepSyntax;
  shallow(step.target);
  shallow(step.value);
  return step;
}

function refuse(offset: number, message: string): never {
  throw new FormulaError(offset, message);
}

function parseAs(startRule: 'Formula' | 'Step', text: string): unknown {
  if (text.length > LIMITS.formulaLength) {
    refuse(0, `This formula is longer than the limit of ${withCommas(LIMITS.formulaLength)} characters.`);
  }
  checkBrackets(text);
  try {
    return parse(text, { startRule, refuse });
  } catch (thrown) {
    if (!(thrown instanceof SyntaxError)) throw thrown;
    const { offset } = (thrown as SyntaxError & { location: { start: { offset: number } } }).location.start;
    return refuse(...explain(text, offset, startRule === 'Step'));
  }
}

function shallow(syntax: Syntax): Syntax {
  if (syntax.depth <= LIMITS.formulaChain) return syntax;
  return refuse(
    0,
    `This formula chains more than the limit of ${LIMITS.formulaChain} operations. Split it into steps.`,
  );
}

/** Done before parsing, so that deep brackets never reach the parser's recursion. */
function checkBrackets(text: string): void {
  const open: number[] = [];
  for (const { 0: token, index } of text.matchAll(/'[^']*'|"[^"]*"|[‘“][^’”]*[’”]|[()[\]'"‘“]/g)) {
    if (token.length > 1) continue;
    if ('(['.includes(token)) {
      if (open.push(index) <= LIMITS.formulaDepth) continue;
      refuse(index, `This formula is nested more than the limit of ${LIMITS.formulaDepth} levels deep.`);
    }
    if (!')]'.includes(token)) refuse(index, 'This quote is never closed.');
    const opener = token === ')' ? '(' : '[';
    if (text[open.pop() ?? -1] !== opener) refuse(index, `This "${token}" closes no "${opener}".`);
  }
  const unclosed = open.pop();
  if (unclosed !== undefined) refuse(unclosed, `This "${text[unclosed]}" is never closed.`);
}

const POOL_HINT = 'For a number of dice that varies, write sum_of(n, d6).';
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/^(?:=>|=<)/, 'Write ">=" or "<=", with the "=" last.'],
  [/^[*/]=/, 'A step takes "=", "+=" or "-=". Write "x = x * 2".'],
  [/^=/, 'Write "==" to compare. A single "=" only starts a step.'],
  [/^&/, 'Write "and".'],
  [/^\|/, 'Write "or".'],
  [/^!/, 'Write "not". A "!" only follows a die, as in d6!.'],
  [/^%/, 'For a remainder, write mod(a, b).'],
  [/^[\^*]/, 'There are no powers; multiply instead.'],
  [/^\?/, 'Write if(test, yes, no).'],
  [/^,\d/, 'Inside a formula, write numbers like 0.5 and 1000, with no comma.'],
  [/^;/, 'Separate the parts of a function with commas, and give each step a line of its own.'],
  [/^d[\d%]/i, `Write dice with no space, as in 2d6. ${POOL_HINT}`],
];

function explain(text: string, failedAt: number, isStep: boolean): [number, string] {
  if (isStep && !/(?<![=!<>])=(?!=)/.test(text)) {
    return [0, 'A step must set something, as in "hits = d6" or "foe.hp -= hits".'];
  }
  const rest = text.slice(failedAt);
  if (text.trim() === '') return [0, 'A formula is missing here.'];
  if (/^\s*\d+\+\s*$/.test(text))
    return [text.indexOf('+'), 'Write a target number with no "+", and test it with ">=".'];
  if (rest.trim() === '') return [text.trimEnd().length - 1, 'The formula stops short here.'];
  const before = text.slice(0, failedAt);
  const hint = /(?:^|[^\w.])d$/i.test(before) ? undefined : HINTS.find(([pattern]) => pattern.test(rest))?.[1];
  const token = /^(?:[\p{L}\d_]+|.)/su.exec(rest)?.[0] ?? rest;
  const missing = /[\p{L}\d)\]]\s*$/u.test(before) && /^[\p{L}\d(]/u.test(rest) ? 'Is an operator missing?' : '';
  return [failedAt, `${quote(token)} was not expected here. ${hint ?? missing}`.trim()];
}
