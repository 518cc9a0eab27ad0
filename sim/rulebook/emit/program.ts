import { drawLots, fixed, lowestOf, orderBy, randomOf, tabled } from '../../authoring.ts';
import { markPure } from '../../compile/vouch.ts';
import { isOneOnOne } from '../../duel/order.ts';
import { Plan } from '../plan/rolls.ts';
import * as arithmetic from '../play/arithmetic.ts';
import * as flow from '../play/flow.ts';
import { constantsAfter } from '../play/opening.ts';
import * as phrases from '../play/phrases.ts';
import * as values from '../play/values.ts';

const HELPERS = {
  ...arithmetic,
  ...flow,
  ...phrases,
  ...values,
  constantsAfter,
  drawLots,
  fixed,
  isOneOnOne,
  lowestOf,
  orderBy,
  randomOf,
  tabled,
};

markPure([...Object.values(arithmetic), values.entry, values.sound]);
markPure([arithmetic.divide], true);
markPure([arithmetic.floor, arithmetic.ceil, arithmetic.round, arithmetic.whole, arithmetic.passes], false);

let programs = 0;

/**
 * JavaScript being written. Nothing that a user typed goes into it: names become indices, and words, dice and places
 * are handed over in a pool.
 */
export class Program {
  readonly id = ++programs;
  readonly plan = new Plan();
  /** The tracks that a fighter must see his own waiting changes to. */
  readonly viewed = new Set<number>();
  private readonly pool = new Map<unknown, string>();
  private readonly declarations: string[] = [];
  private names = 0;

  /** The name by which generated code knows a value. */
  refer(value: unknown): string {
    const name = this.pool.get(value) ?? `given${this.pool.size}`;
    this.pool.set(value, name);
    return name;
  }

  freshName(stem: string): string {
    return `${stem}${this.names++}`;
  }

  declare(code: string): void {
    this.declarations.push(code);
  }

  /** Declares a function under a fresh name, and returns the name. */
  define(stem: string, parameters: readonly string[], ...code: string[]): string {
    const name = this.freshName(stem);
    this.declare(`function ${name}(${parameters}) {\n${code.filter(Boolean).join('\n')}\n}`);
    return name;
  }

  /** `footerOf` gives any code that is to run last. */
  link<Exports>(exports: string, footerOf?: (source: string) => string): Exports {
    // The id keeps two copies of one file from sharing what the JIT learns.
    const source = `'use strict'; // ${this.id}
      const { ${Object.keys(HELPERS)} } = helpers;
      ${[...this.pool.values()].map((name, index) => `const ${name} = pool[${index}];`).join('\n')}
      ${this.declarations.join('\n')}
      const exported = ${exports};`;
    const body = `${source}${footerOf?.(source) ?? ''} return exported;`;
    return new Function('helpers', 'pool', body)(HELPERS, [...this.pool.keys()]);
  }
}

export function numbered(stem: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${stem}${index}`);
}

/** Code that is there only if it is needed. */
export function when(needed: unknown, code: string): string {
  return needed ? code : '';
}
