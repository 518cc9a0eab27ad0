import { InputError, type Place, type Problem } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { foldName, quote, suggestName } from '../../text/names.ts';
import { withCommas } from '../../text/numbers.ts';
import { isMapping, keysOf, type Mapping, type Path, valueAt } from '../../text/values.ts';
import { readYaml, type YamlFile } from '../../text/yaml.ts';

/** The text of one formula or step, and where its mistakes go. */
export interface Passage {
  readonly text: string;
  placeAt(offset: number): Place | undefined;
  complain(offset: number, message: string): void;
}

/** A rules file being read. It gathers mistakes, so that all are reported at once. */
export class Source {
  readonly yaml: YamlFile;
  private readonly problems: Problem[] = [];
  private characters = 0;

  constructor(file: string, text: string) {
    this.yaml = readYaml(file, text);
  }

  /** An empty value counts as a missing one. */
  at(path: Path): unknown {
    return valueAt(this.yaml.value, path) ?? undefined;
  }

  complain(path: Path, message: string): undefined {
    return this.complainAt(this.yaml.placeOf(path), message);
  }

  complainOfKey(path: Path, message: string): undefined {
    return this.complainAt(this.yaml.placeOfKey(path), message);
  }

  complainAt(place: Place | undefined, message: string): undefined {
    if (this.problems.push({ ...place, message }) >= MOST_PROBLEMS) this.throwIfFaulty();
  }

  get faulty(): boolean {
    return this.problems.length > 0;
  }

  throwIfFaulty(): void {
    if (!this.faulty) return;
    const distinct = new Map(this.problems.map((problem) => [JSON.stringify(problem), problem]));
    const inOrder = (one: Problem, other: Problem): number =>
      (one.line ?? 0) - (other.line ?? 0) || (one.column ?? 0) - (other.column ?? 0);
    throw new InputError([...distinct.values()].sort(inOrder));
  }

  /** The mapping at a path, which may be missing. With `keys`, it may have no others. */
  mapping(path: Path, expected: string, keys?: Mapping): Mapping {
    const value = this.at(path) ?? {};
    if (!isMapping(value)) return this.complain(path, expected) ?? {};
    for (const key of keys === undefined ? [] : keysOf(value)) {
      if (Object.hasOwn(keys ?? {}, key)) continue;
      this.complainOfKey(
        [...path, key],
        `${quote(key)} is not a key here. ${suggestName(key, Object.keys(keys ?? {}))}`,
      );
    }
    return value;
  }

  /** The paths of a list's items. A lone item needs no list around it. */
  items(path: Path): Path[] {
    const value = this.at(path);
    if (value === undefined) return [];
    return Array.isArray(value) ? value.map((_, position) => [...path, position]) : [path];
  }

  text(path: Path, expected: string): string | undefined {
    const text = this.at(path) === undefined ? undefined : this.yaml.typedAt(path);
    return text === undefined || text.trim() === '' ? this.complain(path, expected) : text;
  }

  oneOf<Word extends string>(path: Path, words: readonly Word[], what: string): Word | undefined {
    const typed = this.text(path, `Write ${what} here: ${words.join(', ')}.`);
    if (typed === undefined) return undefined;
    const word = words.find((known) => known === foldName(typed));
    return word ?? this.complain(path, `${quote(typed)} is not ${what}. ${suggestName(typed, words)}`);
  }

  passage(path: Path): Passage | undefined {
    const text = this.text(path, 'A formula belongs here.');
    if (text === undefined) return undefined;
    this.characters += text.length;
    if (this.characters > LIMITS.formulasInAFile) {
      this.complain(
        path,
        `The formulas add up to more than the limit of ${withCommas(LIMITS.formulasInAFile)} characters.`,
      );
      this.throwIfFaulty();
    }
    const placeAt = (offset: number): Place => this.yaml.placeInside(path, offset);
    return { text, placeAt, complain: (offset, message) => this.complainAt(placeAt(offset), message) };
  }

  /** The comment at the end of a value's line, which serves as its description. */
  commentOn(path: Path): string | undefined {
    const written = path.reduce((parent, key) => parent?.children?.get(`${key}`), this.yaml.tree as Tree | undefined);
    // The comment after a key that opens a block comes before the block's first entry.
    return (written?.node?.comment ?? written?.node?.commentBefore)?.split('\n')[0].trim() || undefined;
  }
}

type Tree = YamlFile['tree'];

const MOST_PROBLEMS = 200;
