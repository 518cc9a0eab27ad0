import { type Flat, signed, unsigned } from './code.ts';
import { INT32, OP } from './ops.ts';

/** A kernel's parameters are its first locals: the address of its constants, then the two that it is called with. */
export const PARAMETERS = 3;

const MAGIC = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const MOST_SHAPES = 64;

interface Shape {
  /** The constants that are compiled in. One that has differed between cells is undefined, and is read from memory. */
  readonly constants: readonly (number | undefined)[];
  readonly module: WebAssembly.Module;
}

const shapes = new Map<string, Shape>();

/**
 * A module that imports `host.memory` and `host.ask`, and exports `play`. The cells of a study mostly differ in a few
 * numbers, so they soon share one module, which is then optimized only once.
 */
export function moduleOf(flat: Flat, locals: number): WebAssembly.Module {
  const key = `${locals} ${flat.places} ${flat.bytes}`;
  const known = shapes.get(key);
  const constants = flat.constants.map((value, at) => (!known || known.constants[at] === value ? value : undefined));
  if (known?.constants.every((value, at) => value === constants[at])) return known.module;
  const module = new WebAssembly.Module(encode(bodyOf(flat, constants, locals)));
  if (shapes.size >= MOST_SHAPES) shapes.clear();
  shapes.set(key, { constants, module });
  return module;
}

interface Body {
  readonly bytes: readonly number[];
  readonly hints: readonly number[][];
}

function bodyOf({ bytes, places, hints }: Flat, constants: Shape['constants'], locals: number): Body {
  const body = { bytes: [1, ...unsigned(locals - PARAMETERS), INT32], hints: [] as number[][] };
  for (let place = 0, at = 0; place <= bytes.length; place++) {
    for (; places[at] === place; at++) {
      const value = constants[at];
      body.bytes.push(
        ...(value === undefined ? [OP.get, 0, OP.load, 2, ...unsigned(4 * at)] : [OP.constant, ...signed(value)]),
      );
    }
    if (hints.has(place)) body.hints.push([...unsigned(body.bytes.length), 1, +(hints.get(place) === 'mostly')]);
    body.bytes.push(bytes[place] ?? OP.end);
  }
  return body;
}

function encode({ bytes, hints }: Body): Uint8Array<ArrayBuffer> {
  const sized = (content: readonly number[]): number[] => unsigned(content.length).concat(content);
  const list = (items: readonly number[][]): number[] => unsigned(items.length).concat(items.flat());
  const section = (id: number, ...items: number[][]): number[] => [id].concat(sized(list(items)));
  const name = (text: string): number[] => sized([...new TextEncoder().encode(text)]);
  const signature = (parameters: number): number[] => [0x60, ...sized(Array(parameters).fill(INT32)), 1, INT32];
  return Uint8Array.from(
    MAGIC.concat(
      section(1, signature(1), signature(PARAMETERS)),
      section(2, [...name('host'), ...name('ask'), 0, 0], [...name('host'), ...name('memory'), 2, 0, 1]),
      section(3, [1]),
      section(7, [...name('play'), 0, 1]),
      [0].concat(sized([...name('metadata.code.branch_hint'), 1, 1, ...list(hints)])),
      section(10, sized(bytes)),
    ),
  );
}
