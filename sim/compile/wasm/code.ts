import { NO_RESULT, OP } from './ops.ts';

/** A block that code can jump to the end of, or a loop that it can jump to the start of. */
export type Label = object;

/** How often a branch is taken. Told so, the WebAssembly compiler moves the rare code and its spills out of the way. */
export type Hint = 'seldom' | 'mostly';

/** Instructions as a tree. A function stands for code that is settled only once the whole kernel is written. */
export type Code =
  | number
  | readonly Code[]
  | (() => Code)
  | { readonly constant: number }
  | { readonly opens: number; readonly label: Label; readonly body: Code }
  | { readonly jumps: number; readonly label: Label }
  | { readonly hint: Hint };

/** A function body with its constants cut out, so that kernels which differ only in numbers can share machine code. */
export interface Flat {
  readonly bytes: number[];
  readonly constants: number[];
  /** Where in `bytes` each constant belongs. */
  readonly places: number[];
  /** By the place of the branch in `bytes`. */
  readonly hints: Map<number, Hint>;
}

export function constant(value: number): Code {
  return { constant: value };
}

export function get(local: number): Code {
  return [OP.get, unsigned(local)];
}

export function set(local: number): Code {
  return [OP.set, unsigned(local)];
}

/** A load or a store, at the address on the stack plus `offset`. */
export function access(op: number, offset = 0): Code {
  return [op, 0, unsigned(offset)];
}

export function block(label: Label, body: Code, opens: number = OP.block): Code {
  return { opens, label, body };
}

export function jump(label: Label): Code {
  return { jumps: OP.jump, label };
}

export function jumpIf(label: Label, hint?: Hint): Code {
  return [hint ? { hint } : [], { jumps: OP.jumpIf, label }];
}

export function flatten(code: Code): Flat {
  const flat: Flat = { bytes: [], constants: [], places: [], hints: new Map() };
  const { bytes } = flat;
  const open: Label[] = [];
  const write = (part: Code): void => {
    if (typeof part === 'number') bytes.push(part);
    else if (typeof part === 'function') write(part());
    else if (isList(part)) for (const inner of part) write(inner);
    else if ('constant' in part) {
      flat.constants.push(part.constant);
      flat.places.push(bytes.length);
    } else if ('hint' in part) flat.hints.set(bytes.length, part.hint);
    else if ('jumps' in part) write([part.jumps, unsigned(open.length - 1 - open.lastIndexOf(part.label))]);
    else {
      bytes.push(part.opens, NO_RESULT);
      open.push(part.label);
      write(part.body);
      open.pop();
      bytes.push(OP.end);
    }
  };
  write(code);
  return flat;
}

function isList(code: Code): code is readonly Code[] {
  return Array.isArray(code);
}

/** LEB128. */
export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function signed(value: number): number[] {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}
