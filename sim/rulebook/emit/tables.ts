import type { Constant } from '../plan/constants.ts';
import type { Roll } from '../plan/rolls.ts';
import { mayFault } from '../plan/traits.ts';
import { constantsOf, Formulas } from './formula.ts';
import { numbered, type Program } from './program.ts';

/** A table for each of more values than this would cost more to build than it saves. */
const MOST_SPREAD = 600;
/** Longer sorted lists have too many outcomes to table. */
const LONGEST_TABLED_LIST = 8;

/** Writes the test of whether a table pays. It depends on the arguments alone, so every thread draws alike. */
export function tablePays(parameters: readonly string[]): string {
  return parameters.length === 0
    ? 'true'
    : `${parameters.map((name) => `spread(${name})`).join(' * ')} <= ${MOST_SPREAD}`;
}

/** Declares what has been planned: each roll, and `workOut(values, rules)`, which gives a fighter's constants. */
export function emitPlan(program: Program): void {
  const { rolls, constants } = program.plan;
  for (const [index, roll] of rolls.entries()) emitRoll(program, `roll${index}`, roll);
  const names = numbered('constant', constants.list.length);
  program.declare(`function workOut(values, rules, opening) {
    ${constants.list.map((constant, index) => `const ${names[index]} = ${emitConstant(program, constant)};`).join('\n')}
    return { ${['opening', ...names]} };
  }`);
}

function emitConstant(program: Program, constant: Constant): string {
  if (!('op' in constant)) return `fixed({ ${constant.map((index) => `constant${index}`)} })`;
  const code = new Formulas(program).value(constant);
  return mayFault(constant) ? `attempt(() => ${code})` : code;
}

function emitRoll(program: Program, name: string, { roles, parameters, tabled, term }: Roll): void {
  const values = numbered('parameter', parameters);
  const formulas = new Formulas(program);
  const args = (...count: string[]): string[] => ['dice', ...roles.map(constantsOf), ...count, ...values];
  const pays = `${tabled} && ${tablePays(values)}`;
  const declare = (signature: string[], byHand: string, none: string, test: string): void => {
    program.declare(`function ${name}ByHand(${signature}) { ${byHand} }
      const ${name}Table = ${tabled ? `tabled(${name}ByHand)` : 'undefined'};
      function ${name}(${signature}) {
        ${none}
        return ${test} ? ${name}Table(${signature}) : ${name}ByHand(${signature});
      }`);
  };
  if (term.op !== 'sum_of' && term.op !== 'sorted') {
    declare(args(), `return ${formulas.value(term)};`, '', pays);
    return;
  }

  // A pool is two smaller pools, each with a table of its own, so its odds take few branches however large it is.
  const one = formulas.value(term.args[0]);
  const parts = `${name}(${args('part')}), ${name}(${args('count - part')})`;
  if (term.op === 'sum_of') {
    const byHand = `if (count === 1) return ${one};
      const part = count >> 1;
      return ${name}(${args('part')}) + ${name}(${args('count - part')});`;
    declare(args('count'), byHand, 'if (count === 0) return 0;', pays);
    return;
  }
  const byHand = `if (count === 1) return [${one}];
    const part = count <= ${LONGEST_TABLED_LIST} ? count - 1 : count >> 1;
    return merge(${parts}, ${term.keep});`;
  const isShort = `Math.min(count, ${term.keep}) <= ${LONGEST_TABLED_LIST}`;
  declare(args('count'), byHand, `if (count === 0) return ${program.refer([])};`, `${pays} && ${isShort}`);
}
