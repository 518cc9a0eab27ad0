import type { Carrier } from '../values/carrier.ts';
import { numberOf } from '../values/settle.ts';
import { codeOf, isSame, type Known, known, type Operand, type Picked, type Value } from '../values/value.ts';
import { access, type Code, constant } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { MISSING, type Writer } from '../wasm/writer.ts';
import { type Slot, Slots } from './slots.ts';

/** Objects of one kind that change in a fight, such as the fighters. Any property that is not listed stays the same. */
export interface Changing {
  readonly owners: readonly object[];
  /** How each changing property is held. One that is `ignored` reads as 0, and what is written to it is dropped. */
  readonly fields: Readonly<Record<string, Carrier | 'ignored'>>;
  /**
   * The fields that are known to be set to something but 0. The others are taken to stay 0 until the code shows
   * otherwise, which drops the rules that a cell does not use. Such fields are then added. With no set, all vary.
   */
  readonly varying?: Set<string>;
}

/** With more fields than this, they would only be shuffled in and out of the processor's registers. */
const MOST_IN_LOCALS = 7;

/** What fields are sure to hold, by slot. */
type Constants = Map<object, Value>;

/**
 * One property of all the owners. It lives in locals, unless there are many such or some code chooses among more than
 * two owners.
 */
export class Field {
  /** Whether it was read as 0 and then turned out to vary, so that the code must be compiled again. */
  misled = false;
  private readonly writer: Writer;
  private readonly name: string;
  private readonly kind: Changing;
  private readonly owners: readonly object[];
  private readonly carrier: Carrier | 'ignored';
  private readonly slots: readonly Slot[];
  private address: number | undefined;
  private readAsZero = false;

  constructor(writer: Writer, kind: Changing, name: string, slots: Slots) {
    this.writer = writer;
    this.name = name;
    this.kind = kind;
    this.owners = kind.owners;
    this.carrier = kind.fields[name];
    const isBit = this.carrier !== 'ignored' && this.carrier.isBit && kind.owners.length <= 2;
    this.slots = kind.owners.map(() => (isBit ? slots.bit() : slots.word()));
    if (!isBit && kind.varying?.has(name) && kind.varying.size > MOST_IN_LOCALS) this.moveToMemory();
  }

  read(owner: Known | Picked, constants: Constants): Value {
    const { writer, carrier } = this;
    if (carrier === 'ignored') return known(0);
    if (this.kind.varying?.has(this.name) === false) {
      this.readAsZero = true;
      return known(0);
    }
    const position = this.positionOf(owner);
    if (position.kind === 'known') {
      const at = position.value as number;
      return constants.get(this.slots[at]) ?? carrier.unpack(writer.keep(this.load(at)));
    }
    if (this.owners.length === 2) {
      return carrier.unpack(writer.keep(this.load(1), this.load(0), codeOf(position), OP.select));
    }
    return carrier.unpack(writer.keep(this.addressOf(position), access(OP.load)));
  }

  write(owner: Known | Picked, value: Value, constants: Constants): void {
    const { writer, carrier } = this;
    if (carrier === 'ignored') return;
    if (!isSame(value, known(0))) {
      this.kind.varying?.add(this.name);
      this.misled = this.readAsZero;
    }
    const number = codeOf(carrier.pack(writer, value));
    const position = this.positionOf(owner);
    const slots = position.kind === 'known' ? [this.slots[position.value as number]] : this.slots;
    for (const slot of slots) constants.delete(slot);
    if (position.kind === 'known' && value.kind === 'known') constants.set(slots[0], value);
    if (position.kind === 'known') writer.perform(this.store(position.value as number, number));
    else if (this.owners.length > 2) writer.perform(this.addressOf(position), number, access(OP.store));
    else {
      writer.perform(this.store(0, [this.load(0), number, codeOf(position), OP.select]));
      writer.perform(this.store(1, [number, this.load(1), codeOf(position), OP.select]));
    }
  }

  private positionOf(owner: Known | Picked): Operand {
    const { owners } = this;
    return numberOf(this.writer, owner, (option) =>
      owners.includes(option as object) ? owners.indexOf(option as object) : MISSING,
    );
  }

  private addressOf(position: Operand): Code {
    return [codeOf(position), constant(2), OP.shiftLeft, constant(this.moveToMemory()), OP.add];
  }

  private moveToMemory(): number {
    this.address ??= this.writer.arena.take(4 * this.owners.length);
    return this.address;
  }

  private load(position: number): Code {
    return () =>
      this.address === undefined ? this.slots[position].load : [constant(this.address), access(OP.load, 4 * position)];
  }

  private store(position: number, number: Code): Code {
    return () =>
      this.address === undefined
        ? this.slots[position].store(number)
        : [constant(this.address), number, access(OP.store, 4 * position)];
  }
}

/** The changing properties of each object that has any. */
export function fieldsOf(writer: Writer, kinds: readonly Changing[]): Map<unknown, ReadonlyMap<string, Field>> {
  const slots = new Slots(writer);
  return new Map(
    kinds.flatMap((kind) => {
      const named = new Map(Object.keys(kind.fields).map((name) => [name, new Field(writer, kind, name, slots)]));
      return kind.owners.map((owner) => [owner, named] as const);
    }),
  );
}
