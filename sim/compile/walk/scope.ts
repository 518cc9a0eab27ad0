import type { Names } from '../reveal.ts';
import { known, NOTHING, Unsupported, type Value } from '../values/value.ts';
import type { Exit, Variable } from './flow.ts';

/** The globals that rules may use in a kernel. */
const GLOBALS: Names = { undefined, Infinity, NaN, Math, Number };

/** A constant's value, or a variable. */
export type Binding = { readonly value: Value } | { readonly variable: Variable };

/** What a function's code sees besides its own names. */
export interface Frame {
  /** The top-level names of the file that holds the function. */
  readonly names: Names;
  readonly self: Value;
  /** The names that the function assigns to. Its others are constants. */
  readonly assigned?: ReadonlySet<string>;
  readonly returns?: Exit;
  readonly breaks?: Exit;
  readonly continues?: Exit;
}

export class Scope {
  readonly frame: Frame;
  private readonly outer: Scope | undefined;
  private readonly bindings = new Map<string, Binding>();

  constructor(frame: Frame, outer?: Scope) {
    this.frame = frame;
    this.outer = outer;
  }

  static of(names: Names, self: Value = NOTHING): Scope {
    return new Scope({ names, self });
  }

  inner(changes?: Partial<Frame>): Scope {
    return new Scope(changes ? { ...this.frame, ...changes } : this.frame, this);
  }

  declare(name: string, binding: Binding): void {
    this.bindings.set(name, binding);
  }

  /** A name that is declared inside a function. */
  local(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.outer?.local(name);
  }

  find(name: string): Binding {
    const local = this.local(name);
    if (local !== undefined) return local;
    const names = [this.frame.names, GLOBALS].find((candidates) => Object.hasOwn(candidates, name));
    if (names === undefined) throw new Unsupported(`the name ${name}`);
    return { value: known(names[name]) };
  }
}
