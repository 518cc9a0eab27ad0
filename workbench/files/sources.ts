import type { Problem } from '../../sim/errors.ts';

export const TABLE_FILE = /\.[ct]sv$/i;

/** A scenario with its rules file and tables, each under its path from the scenario's folder. It holds no code. */
export interface Texts {
  readonly main: string;
  readonly files: Readonly<Record<string, string>>;
}

/** A TypeScript ruleset as it was bundled, or why it could not be bundled. */
export type ModuleCode = { readonly file: string } & (
  | { readonly digest: string; readonly code: string }
  | { readonly problems: readonly Problem[] }
);

/** All that a scenario is built from. Only the server supplies a `module`. */
export interface Sources extends Texts {
  readonly module?: ModuleCode;
}

/** The opened files as they now stand on disk. One that cannot be read is left out. */
export interface Disk extends Sources {
  readonly id: string;
}

export interface Save {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The text that this is meant to replace. */
  readonly base: string;
}

/** What a page is written with: files that it follows, a copy of some, or neither. */
export interface Opening {
  readonly disk?: Disk;
  readonly exported?: Texts;
}

export interface Example extends Texts {
  readonly title: string;
  readonly system: string;
  readonly blurb: string;
  readonly isTuned: boolean;
}

/** Data that the page carries as JSON. */
export function embedded<Value>(id: string): Value {
  return JSON.parse(document.getElementById(id)?.textContent as string);
}
