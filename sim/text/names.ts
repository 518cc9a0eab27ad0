import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;
const LONGEST_SHOWN = 60;

/** What is left of a name when case, the encoding of accents, and space against `_` or `-` are set aside. */
export function foldName(name: string): string {
  return name
    .normalize('NFC')
    .trim()
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/(?<=[^\s_-])[\s_-]+/g, '_');
}

/** The name that a misspelled one most likely meant, if any is close. */
export function nearestName(typed: string, names: Iterable<string>): string | undefined {
  const wanted = foldName(typed).slice(0, 200);
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const name of names) {
    const folded = foldName(name);
    const edits = distance(wanted, folded);
    const swapped = edits === 2 && [...wanted].sort().join('') === [...folded].sort().join('');
    const within = Math.min(wanted.length, folded.length) >= 3 && (folded.includes(wanted) || wanted.includes(folded));
    const gap = swapped ? 1 : within ? Math.min(edits, 2 - 1 / (edits + 1)) : edits;
    if (gap < least) [nearest, least] = [name, gap];
  }
  return nearest;
}

/** A sentence to end an error with: the nearest name, or else what there is to choose from. */
export function suggestName(typed: string, names: Iterable<string>): string {
  const all = [...names];
  const nearest = nearestName(typed, all);
  if (nearest !== undefined) return `Did you mean ${quote(nearest)}?`;
  if (all.length === 0) return 'There are none to choose from.';
  const rest = all.length > MOST_LISTED ? [`${all.length - MOST_LISTED} more`] : [];
  return `Choose from ${listWords([...all.slice(0, MOST_LISTED), ...rest], 'or')}.`;
}

export function listWords(words: readonly string[], conjunction: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** A user's text, made short and safe for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
}
