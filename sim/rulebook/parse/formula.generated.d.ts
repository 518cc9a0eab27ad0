/** Declares the parser that `scripts/grammar.mjs` builds from `formula.peggy`. */
export interface ParseOptions {
  readonly startRule: 'Formula' | 'Step';
  refuse(offset: number, message: string): never;
}

export function parse(text: string, options: ParseOptions): unknown;
