import type { Place, Problem } from '../errors.ts';
import { quote } from './names.ts';
import { isMapping, keysOf, type Path, valueAt } from './values.ts';

/** Where values were written: a YAML file, a spreadsheet, a flag or a program. */
export interface Origin {
  placeOf(path: Path): Place;
  placeOfKey(path: Path): Place;
  typedAt?(path: Path): string | undefined;
  isTemplate?(path: Path): boolean;
  /** Says the place in the origin's own terms, to start a message with. */
  introduce?(place: Place): string;
  /** A sentence to add when a key is unknown, in the origin's own terms. */
  readonly onUnknownKey?: string;
}

/** A value as the user gave it, which knows its place. */
export class Given {
  readonly value: unknown;
  readonly origin: Origin;
  readonly path: Path;

  constructor(value: unknown, origin: Origin, path: Path = []) {
    this.value = value;
    this.origin = origin;
    this.path = path;
  }

  /** A value from no file, known in messages by a label such as `--set seed`. */
  static labeled(value: unknown, label: string): Given {
    const placeOf = (path: Path): Place => ({ file: [label, ...path].join('.') });
    return new Given(value, { placeOf, placeOfKey: placeOf });
  }

  get isEmpty(): boolean {
    return this.value === null || this.value === undefined;
  }

  /** A scalar's text: `007` and `1.10` as they stand, though YAML takes them for numbers. */
  get text(): string | undefined {
    if (typeof this.value === 'string') return this.value.trim().replace(/^[“„]([^“”]*)[”“]$/, '$1');
    if (typeof this.value !== 'number' && typeof this.value !== 'boolean') return undefined;
    return this.origin.typedAt?.(this.path) ?? `${this.value}`;
  }

  /** What a message calls it: its key, if it has one. */
  get subject(): string {
    const key = this.path.at(-1);
    return typeof key === 'string' && /\p{L}/u.test(key) ? quote(key) : 'This';
  }

  get place(): Place {
    return this.origin.placeOf(this.path);
  }

  child(key: string | number): Given {
    return new Given(valueAt(this.value, [key]), this.origin, [...this.path, key]);
  }

  /** Another value that stands in this one's place. */
  standIn(value: unknown): Given {
    return new Given(value, {
      placeOf: () => this.place,
      placeOfKey: () => this.origin.placeOfKey(this.path),
      introduce: this.origin.introduce,
    });
  }

  entries(): [string, Given][] {
    const { value } = this;
    if (!isMapping(value)) return [];
    return keysOf(value).flatMap((key) =>
      value[key] === undefined ? [] : [[key, this.child(key)] as [string, Given]],
    );
  }

  /** A list's items; anything else is a list of one. */
  items(): Given[] {
    return Array.isArray(this.value) ? this.value.map((_, position) => this.child(position)) : [this];
  }

  /** The same value, placed at its key. */
  atKey(): Given {
    const placeOfKey = (): Place => this.origin.placeOfKey(this.path);
    return new Given(this.value, { placeOf: placeOfKey, placeOfKey, introduce: this.origin.introduce });
  }

  problem(message: string): Problem {
    const { place } = this;
    return { ...place, message: `${this.origin.introduce?.(place) ?? ''}${message}` };
  }
}
