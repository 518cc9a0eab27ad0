import type { Change } from '../plan/body.ts';
import { isWhole, needsBounds } from '../plan/traits.ts';
import { type Comparison, isTest, type Role, type Term } from '../terms.ts';
import type { Program } from './program.ts';

/** The variable that holds a fighter's constants: all of them, or inside a table just its kit. */
export function constantsOf(role: Role): string {
  return `${role}Stats`;
}

/** Writes formulas as JavaScript, in which `dice` and each role that they read are variables. */
export class Formulas {
  private readonly program: Program;
  private readonly changes: readonly Change[];
  private readonly quiet: boolean;

  constructor(program: Program, changes: readonly Change[] = [], quiet = false) {
    this.program = program;
    this.changes = changes;
    this.quiet = quiet;
  }

  /** Writes a term where a boolean is wanted. */
  test(term: Term): string {
    const [one, other] = term.args;
    if (term.op === 'and') return `(${this.test(one)} && ${this.test(other)})`;
    if (term.op === 'or') return `(${this.test(one)} || ${this.test(other)})`;
    if (term.op === 'not') return `!${this.test(one)}`;
    if (!('told' in term)) return isWhole(term) ? `(${this.value(term)} !== 0)` : `!equal(${this.value(term)}, 0)`;
    const exact = !one.numeric || term.args.every(isWhole);
    if (!term.told || this.quiet) return compare(term.op, this.value(one), this.value(other), exact);
    const asks = this.program.define(
      'compare',
      ['dice', 'one', 'other'],
      `const holds = ${compare(term.op, 'one', 'other', exact)};`,
      `dice.tell?.(sayCompared(${this.program.refer(term.site)}, one, other, holds));`,
      'return holds;',
    );
    return `${asks}(dice, ${this.value(one)}, ${this.value(other)})`;
  }

  value(term: Term): string {
    if (isTest(term)) return `(+${this.test(term)})`;
    if (term.op === 'if')
      return `(${this.test(term.args[0])} ? ${this.value(term.args[1])} : ${this.value(term.args[2])})`;
    const { program } = this;
    const args = term.args.map((arg) => this.value(arg));
    const [one, other] = args;
    const site = (): string => program.refer(term.site);
    switch (term.op) {
      case 'literal':
        return typeof term.value === 'number' ? `(${term.value})` : program.refer(term.value);
      case 'dice':
        return `dice.roll(${program.refer(term.label)}, ${program.refer(term.dice)})`;
      case 'roll':
        return `rollAmount(dice, ${program.refer(term.label)}, ${one})`;
      case 'draw':
        return `roll${term.index}(dice, ${args})`;
      case 'contest':
        return `contest(dice, ${args})`;
      case 'rules':
        return 'rules';
      case 'stat':
        return `values[${term.index}]`;
      case 'constant': {
        const read = `${constantsOf(term.role)}.constant${term.index}`;
        return term.mayFault ? `sound(${read})` : read;
      }
      case 'track': {
        const read = `${term.role}.track${term.index}`;
        return program.viewed.has(term.index) ? `(${read} + ${term.role}.seen${term.index})` : read;
      }
      case 'changed': {
        const { sets, before } = this.changes[term.index];
        const kept = sets && before === undefined ? `(set${term.index} ? 0 : ${one})` : one;
        return `(${kept} + by${term.index})`;
      }
      case 'round_number':
        return 'dice.shared.round';
      case 'local':
      case 'parameter':
        return `${term.op}${term.index}`;
      case 'assigned':
        return `(${one} ?? unassigned(${site()}))`;
      case 'passes':
        return `passes(${one}, ${term.most}, ${site()})`;
      case 'entry':
        return `entry(${args}, ${site()})`;
      case 'count':
        return `${one}.length`;
      case 'negate':
        return `(0 - ${one})`;
      case '*':
        return needsBounds(term) ? `bounded(${one} * ${other}, ${site()})` : `(${one} * ${other} + 0)`;
      case '/':
        return needsBounds(term) ? `divide(${args}, ${site()})` : `(${one} / ${other})`;
      case 'mod':
        return `remainder(${args}, ${site()})`;
      case '+':
      case '-':
        return `(${one} ${term.op} ${other})`;
      case 'min':
      case 'max':
      case 'abs':
        return `Math.${term.op}(${args})`;
      default:
        return isWhole(term.args[0]) ? one : `${term.op}(${one})`;
    }
  }
}

/** How each comparison is written for exact values, and for those that may carry a rounding error. */
const COMPARE: Readonly<Record<Comparison, readonly [string, string]>> = {
  '==': ['===', 'equal'],
  '!=': ['!==', '!equal'],
  '<': ['<', 'less'],
  '<=': ['<=', '!more'],
  '>': ['>', 'more'],
  '>=': ['>=', '!less'],
};

function compare(op: Comparison, one: string, other: string, exact: boolean): string {
  const [operator, helper] = COMPARE[op];
  return exact ? `(${one} ${operator} ${other})` : `${helper}(${one}, ${other})`;
}
