import { anyPart, isTest, type Term } from '../terms.ts';

/** Whether a term can come to different values for the same two fighters, dice aside. */
export const varies = anyPart(({ op }) => ['track', 'round_number', 'local', 'parameter', 'changed'].includes(op));

/** Whether working a term out can fault, so that it must not be worked out where the rules would skip it. */
export const mayFault = anyPart((term) => {
  if (term.op === 'constant') return term.mayFault;
  if (term.op === '*' || term.op === '/' || term.op === 'mod') return needsBounds(term);
  return term.op === 'entry' || term.op === 'assigned' || term.op === 'passes';
});

/** A product or quotient needs no check where a modest literal keeps it in bounds. */
export function needsBounds({ op, args }: Term): boolean {
  const isModest = (arg: Term): boolean =>
    arg.op === 'literal' && Number(arg.value) >= 0.01 && Number(arg.value) <= 100;
  return op === '*' ? !args.some(isModest) : !isModest(args[1]);
}

/** Whether the rules may skip this argument. */
export function isGuarded({ op }: Term, position: number): boolean {
  return position > 0 && ['if', 'and', 'or', 'sum_of', 'sorted'].includes(op);
}

const ALWAYS_WHOLE = ['dice', 'track', 'changed', 'round_number', 'floor', 'ceil', 'round', 'count', 'passes'];
const KEEPS_WHOLE = ['+', '-', '*', 'mod', 'negate', 'abs', 'min', 'max', 'sum_of'];

/** Whole numbers are exact, so they can be compared and stored with no allowance for rounding. */
export function isWhole(term: Term): boolean {
  if (term.op === 'literal') return Number.isInteger(term.value);
  if (term.op === 'parameter') return term.whole;
  if (term.op === 'if') return term.args.slice(1).every(isWhole);
  return isTest(term) || ALWAYS_WHOLE.includes(term.op) || (KEEPS_WHOLE.includes(term.op) && term.args.every(isWhole));
}

/** Equal for terms that always come to the same. */
export function keyOf({ site: _site, args, ...operation }: Term): string {
  return `${JSON.stringify(operation)}(${args.map(keyOf).join()})`;
}
