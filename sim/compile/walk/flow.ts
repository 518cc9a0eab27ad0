import { type Carrier, carrierFor } from '../values/carrier.ts';
import {
  codeOf,
  FLAG,
  INT32,
  isSame,
  isWithin,
  NOTHING,
  type Operand,
  rangeOf,
  Unsupported,
  type Value,
  type Whole,
} from '../values/value.ts';
import { block, type Code, get, jump, set } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { Passage, TooLong, type Writer } from '../wasm/writer.ts';

/** A `let` or a parameter. Its value depends on the way that was taken, so it is kept in the `Flow`. */
export type Variable = object;

/** What is known at one place in the code. */
class Knowledge {
  readonly variables: Map<Variable, Value>;
  /** What fields are sure to hold. They are stored all the same, so any of this may be forgotten. */
  readonly constants: Map<object, Value>;

  constructor(earlier?: Knowledge) {
    this.variables = new Map(earlier?.variables);
    this.constants = new Map(earlier?.constants);
  }
}

/** Thrown when the code being written cannot go on, because it has jumped away. */
export const LEFT = Symbol('left');

/** Both arms of a choice are worked out, with no branch, if they are harmless and this short. */
const MOST_UNBRANCHED = 16;

/** One way of coming to a place where several meet. */
interface Arrival {
  readonly passage: Passage;
  readonly knowledge: Knowledge;
  readonly value: Value;
}

/** A place that code can leave for: the end of a function, of a loop, or of a pass through one. */
export class Exit {
  readonly arrivals: Arrival[] = [];
}

/** A local that each arrival must set. */
interface Meeting {
  readonly local: number;
  readonly operands: readonly Operand[];
}

/** Writes branches, exits and loops, and follows what each variable holds through them. */
export class Flow {
  knowledge = new Knowledge();
  /** While set, code that cannot be compiled is an error, and not just a place where the kernel gives up. */
  strict = false;
  private readonly writer: Writer;

  constructor(writer: Writer) {
    this.writer = writer;
  }

  branch(test: Operand, whenTrue: () => Value, whenFalse: () => Value): Value {
    if (test.kind === 'known') return test.value ? whenTrue() : whenFalse();
    const { writer, knowledge: before } = this;
    const [yes, no] = [new Passage(), new Passage()];
    const arrivals = [this.follow(yes, before, whenTrue), this.follow(no, before, whenFalse)].flat();
    const { value, meetings } = this.meet(arrivals, before);
    if (yes.harmless && no.harmless && yes.code.length + no.code.length <= MOST_UNBRANCHED) {
      writer.passage.code.push(...yes.code, ...no.code);
      for (const { local, operands } of meetings) writer.passage.code.push([choose(test, operands), set(local)]);
    } else {
      setMeetings(arrivals, meetings);
      writer.perform(get(test.local), block({}, [yes.code, OP.else, no.code], OP.if));
    }
    if (arrivals.length === 0) throw LEFT;
    return value;
  }

  /** Writes code that may `leave` for its end. */
  withExit(write: (exit: Exit) => Value): Value {
    const { writer, knowledge: before } = this;
    const [exit, body] = [new Exit(), new Passage()];
    const arrivals = [...this.follow(body, before, () => write(exit)), ...exit.arrivals];
    const { value, meetings } = this.meet(arrivals, before);
    setMeetings(arrivals, meetings);
    if (body.harmless) writer.passage.code.push(...body.code);
    else writer.perform(exit.arrivals.length > 0 ? block(exit, body.code) : body.code);
    if (arrivals.length === 0) throw LEFT;
    return value;
  }

  leave(exit: Exit, value: Value = NOTHING): never {
    const passage = new Passage();
    exit.arrivals.push({ passage, knowledge: this.knowledge, value });
    this.writer.perform(passage.code, jump(exit));
    throw LEFT;
  }

  /** Writes a loop that goes on until `pass` leaves it. Only the variables that are given carriers may change in it. */
  repeat(carriers: ReadonlyMap<Variable, Carrier>, pass: () => { isBounded: boolean }): never {
    const { writer } = this;
    const locals = [...carriers].map(() => writer.newLocal());
    const carry = (): void => {
      const operands = [...carriers].map(([variable, carrier]) => carrier.pack(writer, this.read(variable)));
      writer.perform(operands.map(codeOf), locals.toReversed().map(set));
    };
    carry();
    [...carriers].forEach(([variable, carrier], at) => {
      this.assign(variable, carrier.unpack(locals[at]));
    });
    this.knowledge.constants.clear();
    const [top, body, before] = [{}, new Passage(), this.knowledge];
    this.follow(body, before, () => {
      const { isBounded } = pass();
      for (const [variable, value] of before.variables) {
        if (!carriers.has(variable) && !isSame(value, this.read(variable)))
          throw new Unsupported('a closure that assigns');
      }
      carry();
      if (!isBounded) writer.spendFuel();
      writer.perform(jump(top));
      throw LEFT;
    });
    writer.perform(block(top, body.code, OP.loop));
    throw LEFT;
  }

  /** Tries some steps, and leaves no trace of them. */
  foresee<Result>(steps: () => Result, passage = new Passage()): Result {
    const { knowledge } = this;
    this.knowledge = new Knowledge(knowledge);
    try {
      return this.writer.within(passage, steps);
    } finally {
      this.knowledge = knowledge;
    }
  }

  assign(variable: Variable, value: Value): void {
    this.knowledge.variables.set(variable, value);
  }

  read(variable: Variable): Value {
    const value = this.knowledge.variables.get(variable);
    if (value === undefined) throw new Unsupported('a variable that outlives its function');
    return value;
  }

  /** Gives the arrival at the end of the code, or none. Whatever fails to compile makes the kernel give up there. */
  private follow(passage: Passage, before: Knowledge, write: () => Value): Arrival[] {
    const { writer } = this;
    this.knowledge = new Knowledge(before);
    return writer.within(passage, () => {
      try {
        const value = write();
        return [{ passage, knowledge: this.knowledge, value }];
      } catch (thrown) {
        if (thrown === LEFT) return [];
        if (this.strict || thrown instanceof TooLong) throw thrown;
        writer.perform(jump(writer.givingUp));
        return [];
      }
    });
  }

  private meet(arrivals: readonly Arrival[], before: Knowledge): { value: Value; meetings: Meeting[] } {
    const { writer } = this;
    const meetings: Meeting[] = [];
    const merge = (values: readonly Value[]): Value => {
      if (values.every((value) => isSame(value, values[0]))) return values[0];
      const carrier = carrierFor(values, INT32);
      const operands = values.map((value, at) =>
        writer.within(arrivals[at].passage, () => carrier.pack(writer, value)),
      );
      const local = writer.newLocal();
      meetings.push({ local, operands });
      return carrier.unpack(local, operands);
    };
    if (arrivals.length === 0) return { value: NOTHING, meetings };
    this.knowledge = new Knowledge();
    for (const variable of before.variables.keys()) {
      this.assign(variable, merge(arrivals.map(({ knowledge }) => knowledge.variables.get(variable) as Value)));
    }
    for (const [slot, value] of arrivals[0].knowledge.constants) {
      if (arrivals.every(({ knowledge }) => isSame(value, knowledge.constants.get(slot) ?? NOTHING)))
        this.knowledge.constants.set(slot, value);
    }
    return { value: merge(arrivals.map(({ value }) => value)), meetings };
  }
}

function choose(test: Whole, [yes, no]: readonly Operand[]): Code {
  const is = (operand: Operand, number: number): boolean =>
    operand.kind === 'known' && Number(operand.value) === number;
  if (is(yes, 1) && is(no, 0)) return codeOf(test);
  if (is(no, 0) && isWithin(rangeOf(yes), FLAG)) return [codeOf(test), codeOf(yes), OP.and];
  if (is(yes, 1) && isWithin(rangeOf(no), FLAG)) return [codeOf(test), codeOf(no), OP.or];
  return [codeOf(yes), codeOf(no), codeOf(test), OP.select];
}

function setMeetings(arrivals: readonly Arrival[], meetings: readonly Meeting[]): void {
  arrivals.forEach(({ passage }, at) => {
    passage.code.push(...meetings.map(({ local, operands }): Code => [codeOf(operands[at]), set(local)]));
  });
}
