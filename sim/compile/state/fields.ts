import type { Carrier } from '../values/carrier.ts';
import { numberOf } from '../values/settle.ts';
import { codeOf, type Known, known, type Operand, type Picked, type Value } from '../values/value.ts';
import { access, type Code, constant, get, set } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { MISSING, type Writer } from '../wasm/writer.ts';

/** Objects of one kind that change in a fight, such as the fighters. Any property that is not listed stays the same. */
export interface Changing {
  readonly owners: readonly object[];
  /** How each changing property is held. One that is `ignored` reads as 0, and what is written to it is dropped. */
  readonly fields: Readonly<Record<string, Carrier | 'ignored'>>;
}

/** One property of all the owners. It lives in locals, unless some code chooses among more than two of them. */
export class Field {
  private readonly writer: Writer;
  private readonly owners: readonly object[];
  private readonly carrier: Carrier | 'ignored';
  private readonly locals: readonly number[];
  private address: number | undefined;

  constructor(writer: Writer, owners: readonly object[], carrier: Carrier | 'ignored') {
    this.writer = writer;
    this.owners = owners;
    this.carrier = carrier;
    this.locals = owners.map(() => writer.newLocal());
  }

  read(owner: Known | Picked): Value {
    const { writer, carrier } = this;
    if (carrier === 'ignored') return known(0);
    const position = this.positionOf(owner);
    if (position.kind === 'known') return carrier.unpack(writer.keep(this.load(position.value as number)));
    if (this.owners.length === 2) {
      return carrier.unpack(writer.keep(this.load(1), this.load(0), codeOf(position), OP.select));
    }
    return carrier.unpack(writer.keep(this.addressOf(position), access(OP.load)));
  }

  write(owner: Known | Picked, value: Value): void {
    const { writer, carrier } = this;
    if (carrier === 'ignored') return;
    const number = codeOf(carrier.pack(writer, value));
    const position = this.positionOf(owner);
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
    this.address ??= this.writer.arena.take(4 * this.owners.length);
    return [codeOf(position), constant(2), OP.shiftLeft, constant(this.address), OP.add];
  }

  private load(position: number): Code {
    return () =>
      this.address === undefined ? get(this.locals[position]) : [constant(this.address), access(OP.load, 4 * position)];
  }

  private store(position: number, number: Code): Code {
    return () =>
      this.address === undefined
        ? [number, set(this.locals[position])]
        : [constant(this.address), number, access(OP.store, 4 * position)];
  }
}

/** The changing properties of each object that has any. */
export function fieldsOf(writer: Writer, kinds: readonly Changing[]): Map<unknown, ReadonlyMap<string, Field>> {
  return new Map(
    kinds.flatMap(({ owners, fields }) => {
      const named = new Map(
        Object.entries(fields).map(([name, carrier]) => [name, new Field(writer, owners, carrier)]),
      );
      return owners.map((owner) => [owner, named] as const);
    }),
  );
}
