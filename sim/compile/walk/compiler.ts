import type { Revealed } from '../reveal.ts';
import { isNumberArray, Mirror, type NumberArray } from '../state/arrays.ts';
import { type Changing, type Field, fieldsOf } from '../state/fields.ts';
import { derive, MOST_OPTIONS } from '../values/derive.ts';
import { confine, settle, truthOf } from '../values/settle.ts';
import {
  FAULT,
  isSame,
  known,
  NOTHING,
  optionsOf,
  type Picked,
  picked,
  Unsupported,
  type Value,
} from '../values/value.ts';
import type { Writer } from '../wasm/writer.ts';
import { call } from './calls.ts';
import { Flow } from './flow.ts';

/** Compiles a call of one function in its own way. */
export type Special = (compiler: Compiler, self: Value, args: readonly Value[]) => Value;

/** What the compiler must be told about the objects and functions that the code will meet. */
export interface World {
  readonly scripts: readonly Revealed[];
  readonly changing: readonly Changing[];
  /** For a fight of parties: set once it has shown that writing out the loops over its fighters takes too much code. */
  readonly crowd?: { isLong: boolean };
  specialFor(callee: unknown): Special | undefined;
}

/** The state of one compilation, and how objects are read and written in it. */
export class Compiler {
  readonly writer: Writer;
  readonly world: World;
  readonly flow: Flow;
  /** Up to this many passes whose test is known are written out one by one, which keeps `fighters[index]` known. */
  readonly mostUnrolled: number;
  readonly mirrors = new Map<NumberArray, Mirror>();
  /** The functions that are being written out, one inside another. One that calls itself would never end. */
  readonly entered = new Set<object>();
  private readonly fields: ReadonlyMap<unknown, ReadonlyMap<string, Field>>;

  constructor(writer: Writer, world: World, mostUnrolled: number) {
    this.mostUnrolled = mostUnrolled;
    this.writer = writer;
    this.world = world;
    this.flow = new Flow(writer);
    this.fields = fieldsOf(writer, world.changing);
  }

  /** Whether it took a field for 0 that has turned out to vary. */
  get wasMisled(): boolean {
    return [...this.fields.values()].some((fields) => [...fields.values()].some(({ misled }) => misled));
  }

  read(owner: Value, name: Value): Value {
    if (owner.kind === 'known' && name.kind === 'known' && !this.fields.has(owner.value) && !isNumberArray(owner.value))
      return known((owner.value as Record<string, unknown>)[name.value as string]);
    const options = optionsOf(owner) ?? [];
    if (owner.kind === 'known' && isNumberArray(owner.value) && !isSame(name, known('length')))
      return this.mirrorOf(owner.value).read(name);
    const changing = options.find((option) => this.fields.has(option));
    if (changing !== undefined) {
      if (name.kind !== 'known') return this.split(name, (one) => this.read(owner, one));
      const field = this.fieldOf(owner, name);
      if (field) return field.read(owner as Picked, this.flow.knowledge.constants);
      const getter = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(changing), name.value as string)?.get;
      if (getter) return call(this, known(getter), owner, []);
    } else if (owner.kind !== 'known' && options.some(isNumberArray)) throw new Unsupported('a choice of arrays');

    let key = name;
    if (options.length > 0 && options.every(Array.isArray) && name.kind !== 'known') {
      // Past the end of a list there is nothing, which rules seldom mean. Ruling it out keeps the options listed.
      const last = Math.max(...options.map(({ length }) => length)) - 1;
      key = confine(this.writer, settle(this.writer, name, 'number'), { min: 0, max: last });
      if (key.kind === 'whole' && (key.min === 0 || last < MOST_OPTIONS))
        key = picked(key.local, [...Array(last + 1).keys()]);
    }
    return derive(this.writer, [owner, key], (object, property) => {
      // A choice that was not listed may turn out to be of things that change.
      if (this.fields.get(object)?.has(property) || (isNumberArray(object) && property !== 'length')) throw FAULT;
      return object[property];
    });
  }

  write(owner: Value, name: Value, value: Value): void {
    if (owner.kind === 'known' && isNumberArray(owner.value)) this.mirrorOf(owner.value).write(name, value);
    else if (name.kind !== 'known') {
      this.split(name, (one) => {
        this.write(owner, one, value);
        return NOTHING;
      });
    } else {
      const field = this.fieldOf(owner, name);
      if (field) field.write(owner as Picked, value, this.flow.knowledge.constants);
      else if (!isSame(this.read(owner, name), value)) throw new Unsupported('a write to something fixed');
    }
  }

  /** Writes the code once for each option of a value, in branches. */
  split(value: Value, write: (option: Value) => Value): Value {
    const options = [...new Set(optionsOf(value))];
    if (options.length === 0) throw new Unsupported('a choice that is not listed');
    const from = (at: number): Value => {
      if (at === options.length) throw new Unsupported('a fault');
      if (at === options.length - 1 && !(value as Picked).options?.includes(FAULT)) return write(known(options[at]));
      const isIt = derive(this.writer, [value], (option) => option === options[at]);
      return this.flow.branch(
        truthOf(this.writer, isIt),
        () => write(known(options[at])),
        () => from(at + 1),
      );
    };
    return from(0);
  }

  private fieldOf(owner: Value, name: Value & { kind: 'known' }): Field | undefined {
    const changing = optionsOf(owner)?.find((option) => this.fields.has(option));
    return this.fields.get(changing)?.get(String(name.value));
  }

  private mirrorOf(array: NumberArray): Mirror {
    if (!this.mirrors.has(array)) this.mirrors.set(array, new Mirror(this.writer, array));
    return this.mirrors.get(array) as Mirror;
  }
}
