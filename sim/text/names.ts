import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;
const LONGEST_SHOWN = 60;

/** What is left of a name when case, the encoding of accents, and space against `_` or `-` are set aside. */
export function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/–/g, '-')
    .replace(/(?<=[^\s_-])[\s_-]+/g, '_');
}

/** The name that a misspelled one most likely meant, if any is close. */
export function nearestName(typed: string, names: Iterable<string>): string | undefined {
  const wanted = foldName(typed).slice(0, 200);
  let nearest: string | undefined;
  let least = Math.min(wanted.length, Math.max(1, Math.floor(wanted.length / 3)) + 1);
  for (const name of names) {
    const folded = foldName(name);
    const edits = editsBetween(wanted, folded);
    const within = Math.min(wanted.length, folded.length) >= 3 && (folded.includes(wanted) || wanted.includes(folded));
    const gap = within ? Math.min(edits, 2 - 1 / (edits + 1)) : edits;
    if (gap < least) [nearest, least] = [name, gap];
  }
  return nearest;
}

/** Whether a letter is wrong, missing or out of place; in a long name, two. `sword2` and `sword_b` are no slips. */
export function isSlip(typed: string, name: string): boolean {
  const [one, other] = [foldName(typed), foldName(name)];
  if (/[\d+]|_.$/.test(one) || one === other) return false;
  // Short names of one length, such as `cat` and `rat`, are a letter apart by chance.
  if (one.length <= 3) return one.length > 1 && other.length === one.length + 1 && other.startsWith(one);
  return editsBetween(one, other) <= (Math.min(one.length, other.length) >= 9 && one[0] === other[0] ? 2 : 1);
}

/** Two letters that changed places are one edit. */
function editsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  const isShuffled = edits > 1 && edits <= 4 && [...one].sort().join('') === [...other].sort().join('');
  return isShuffled ? Math.ceil(edits / 2) : edits;
}

/** A sentence to end an error with: the nearest name, or else what there is to choose from. */
export function suggestName(typed: string, names: Iterable<string>): string {
  const all = [...names];
  const nearest = nearestName(typed, all);
  return nearest === undefined ? choicesText(all) : `Did you mean ${quote(nearest)}?`;
}

export function choicesText(all: readonly string[]): string {
  if (all.length === 0) return 'There are none to choose from.';
  const shown = all.length > MOST_LISTED + 4 ? [...all.slice(0, MOST_LISTED), `${all.length - MOST_LISTED} more`] : all;
  return `Choose from ${listWords(shown, 'or')}.`;
}

export function listWords(words: readonly string[], conjunction: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** A user's text, made short and safe for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
}

/** A set of names that are found however they are typed: `Piece Metal` for `piece_metal`. */
export class Names {
  readonly all: string[] = [];
  private readonly byFolded = new Map<string, string[]>();

  constructor(names: Iterable<string> = []) {
    for (const name of names) this.add(name);
  }

  add(name: string): string {
    const folded = foldName(name);
    this.byFolded.set(folded, [...(this.byFolded.get(folded) ?? []), name]);
    this.all.push(name);
    return name;
  }

  find(typed: string): string | undefined {
    const alike = this.byFolded.get(foldName(typed));
    return alike?.length === 1 ? alike[0] : alike?.find((name) => name === typed);
  }

  /** The name that a text which `find` does not know is a slip for. */
  slipFor(typed: string): string | undefined {
    return this.all.find((name) => isSlip(typed, name));
  }

  /** Why `find` gave nothing. `subject` is such as "No weapon". */
  explain(typed: string, subject: string): string {
    const alike = this.byFolded.get(foldName(typed));
    if (alike === undefined) return `${subject} is called ${quote(typed)}. ${suggestName(typed, this.all)}`;
    return `${quote(typed)} could be ${listWords(alike.map(quote), 'or')}, which differ only in case or spacing. Type one exactly.`;
  }
}
