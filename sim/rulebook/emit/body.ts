import { type Body, type Change, indexOfChange } from '../plan/body.ts';
import { allSteps, anyPart, type Role, type Step, type Term } from '../terms.ts';
import { constantsOf, Formulas } from './formula.ts';
import { numbered, type Program, when } from './program.ts';
import { tablePays } from './tables.ts';

/**
 * Steps change nothing themselves. For each change they leave `by`, which is added to the track, and `set`, which drops
 * what the track held. A change that waits also leaves `to`, its last `=`, and `sum`, all its `+=` and `-=`.
 */
function variablesOf({ sets, before }: Change, index: number, deferred: boolean): string[] {
  const stems = !sets || before !== undefined ? ['by'] : deferred ? ['set', 'by', 'to', 'sum'] : ['set', 'by'];
  return stems.map((stem) => `${stem}${index}`);
}

export interface BodyOptions {
  readonly trackNames: readonly string[];
  /** Whether a replay leaves out the steps, and tells only what they changed. */
  readonly quiet: boolean;
  /** Whether the fighter must go on seeing his waiting changes afterward. */
  readonly viewing: boolean;
}

/** Writes code that runs a body and makes its changes. It leaves `changed0` and so on, each 1 or 0. */
export function emitBody(program: Program, body: Body, options: BodyOptions): string {
  const { changes, deferred, table } = body;
  const formulas = new Formulas(program, changes, options.quiet);
  const variables = changes.map((change, index) => variablesOf(change, index, deferred));
  const locals = new Set(allSteps(body.steps).flatMap((step) => ('local' in step ? `local${step.local}` : [])));
  const start = [
    ...variables.flat().map((name) => `let ${name} = 0;`),
    ...[...locals].map((name) => `let ${name};`),
  ].join(' ');
  const steps = new Steps(program, body, formulas, options.quiet).write(body.steps);
  const apply = changes
    .map((change, index) => (deferred ? postpone(program, change, index, options) : makeChange(program, change, index)))
    .join('\n');
  if (table === undefined) return `${start}\n${steps}\n${apply}`;

  const parameters = numbered('parameter', table.args.length);
  const fields = variables.flatMap((names, index) =>
    names.map((name) => ({ name, sign: changes[index].direction < 0 && !name.startsWith('set') ? '0 - ' : '' })),
  );
  const outcome = (name: string): string => (fields.length === 1 ? 'outcome' : `outcome.${name}`);
  const record = fields.map(({ name, sign }) => `${when(fields.length > 1, `${name}: `)}${sign}${name}`);
  const signature = ['dice', ...table.kits.map(({ role }) => constantsOf(role)), ...parameters];
  const byHand = program.define(
    'steps',
    signature,
    start,
    steps,
    `return ${fields.length > 1 ? `{ ${record} }` : record};`,
  );
  program.declare(`const ${byHand}Table = tabled(${byHand});`);
  return `${table.args.map((arg, index) => `const ${parameters[index]} = ${formulas.value(arg)};`).join('\n')}
    ${start}
    ${when(parameters.length > 0, `if (!(${tablePays(parameters)})) {\n${steps}\n} else `)}{
      const outcome = ${byHand}Table(${['dice', ...table.kits.map((kit) => formulas.value(kit)), ...parameters]});
      ${fields.map(({ name, sign }) => `${name} = ${sign}${outcome(name)};`).join(' ')}
    }
    ${apply}`;
}

/** Writes 1 if the body changed this fighter, and else 0. */
export function changedAny({ changes }: Body, role: Role): string {
  return changes.flatMap((change, index) => (change.role === role ? `changed${index}` : [])).join(' | ') || '0';
}

function makeChange(program: Program, { role, track, sets, before, site }: Change, index: number): string {
  const field = `${role}.track${track}`;
  const by = sets && before === undefined ? `by${index} - set${index} * ${field}` : `by${index}`;
  return `const changed${index} = +(${by} !== 0);
    ${field} = inRange(${field} + ${by}, ${program.refer(site)});`;
}

function postpone(program: Program, { role, track, sets, site }: Change, index: number, options: BodyOptions): string {
  const [set, to, sum] = sets ? [`set${index}`, `to${index}`, `sum${index}`] : ['0', '0', `by${index}`];
  const [opening, seen] = [`${role}.track${track}`, `${role}.seen${track}`];
  const at = program.refer(site);
  const name = program.refer(options.trackNames[track]);
  const view = `${seen} = inRange((${set} ? 0 : ${opening} + ${seen}) + by${index}, ${at}) - ${opening};`;
  return `const changed${index} = +(${sum} !== 0)${when(sets, ` | (${set} & +(${to} !== ${opening}))`)};
    ${role}.sum${track} = inRange(${role}.sum${track} + ${sum}, ${at});
    ${when(sets, `if (${set}) { ${role}.set${track} = 1; ${role}.to${track} = inRange(${to}, ${at}); }`)}
    ${when(options.viewing && program.viewed.has(track), view)}
    if (dice.tell !== undefined && changed${index}) dice.tell(sayPending(${role}, ${name}, ${set}, ${to}, ${sum}));`;
}

const tellsItself = anyPart((part) => part.op === 'draw' || ('told' in part && part.told));

class Steps {
  private readonly program: Program;
  private readonly body: Body;
  private readonly formulas: Formulas;
  private readonly quiet: boolean;

  constructor(program: Program, body: Body, formulas: Formulas, quiet: boolean) {
    this.program = program;
    this.body = body;
    this.formulas = formulas;
    this.quiet = quiet;
  }

  write(steps: readonly Step[]): string {
    return steps.map((step) => this.step(step)).join('\n');
  }

  private step(step: Step): string {
    const { program, formulas } = this;
    const { value } = step;
    if (step.kind === 'change') return this.change(step);
    const [first, second] = step.blocks.map((block) => this.write(block));
    if (step.kind === 'if') {
      const tell = this.tell(!tellsItself(value), () => `sayHolds(${program.refer(step.site)})`);
      return `if (${formulas.test(value)}) {\n${tell}${first}\n} else {\n${second}\n}`;
    }
    const local = `local${step.local}`;
    if (step.kind === 'repeat') {
      return `for (let pass = 1, last = ${formulas.value(value)}; pass <= last; pass++) {\n${local} = pass;\n${first}\n}`;
    }
    // A name that is worked out from itself in a loop can double without end.
    const code = '+-*/'.includes(value.op)
      ? `bounded(${formulas.value(value)}, ${program.refer(step.site)})`
      : formulas.value(value);
    const say = step.isFlag ? 'sayFlag' : 'sayValue';
    return `${local} = ${code};${this.tell(isWorthTelling(value), () => `${say}(${program.refer(step.name)}, ${local})`)}`;
  }

  private change({ role, track, operator, value, site }: Step & { kind: 'change' }): string {
    const { changes, deferred } = this.body;
    const index = indexOfChange(changes, role, track);
    const { sets, before } = changes[index];
    const amount = `whole(${this.formulas.value(value)}, ${this.program.refer(site)})`;
    if (operator !== '=') {
      if (!deferred || !sets) return `by${index} ${operator} ${amount};`;
      return `{ const amount = ${amount}; by${index} ${operator} amount; sum${index} ${operator} amount; }`;
    }
    if (before !== undefined) return `by${index} = ${amount} - ${this.formulas.value(before)};`;
    return `by${index} = ${amount}; set${index} = 1;${when(deferred, ` to${index} = by${index};`)}`;
  }

  private tell(wanted: boolean, phrase: () => string): string {
    return wanted && !this.quiet ? ` dice.tell?.(${phrase()});\n` : '';
  }
}

/** The engine has just told a lone roll, and a table's row would make a poor sentence. */
function isWorthTelling({ op, numeric }: Term): boolean {
  return op === 'draw' || (numeric && op !== 'dice' && op !== 'roll' && op !== 'literal');
}
