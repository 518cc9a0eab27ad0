import type { Node, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import { Composer, CST, type Document, isPair, isScalar, Lexer, Parser, type YAMLError } from 'yaml';
import { LIMITS } from '../limits.ts';
import { quote } from './names.ts';
import { withCommas } from './numbers.ts';

export type Complain = (offset: number, message: string) => void;

export const TOO_DEEP = `This is nested more than the limit of ${LIMITS.nesting} levels deep.`;
const TOO_LONG = `The file passes the limit of ${withCommas(LIMITS.yamlTokens)} words, marks and gaps here. Move big tables to CSV files.`;

/** Parses one document. It complains of the first fault in the syntax only, since the rest mostly follow from it. */
export function parseSyntax(text: string, complain: Complain): Document.Parsed | undefined {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme !== CST.SCALAR && ++count > LIMITS.yamlTokens) return void complain(parser.offset, TOO_LONG);
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > LIMITS.nesting + 2) return void complain(parser.offset, TOO_DEEP);
  }
  tokens.push(...parser.end());
  const composer = new Composer({ schema: 'core', uniqueKeys: false, resolveKnownTags: false, merge: false });
  const documents = [...composer.compose(tokens, true, text.length)];
  const faults = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  const fault = faults.sort((one, other) => one.pos[0] - other.pos[0])[0];
  const indent = /^ *[\t\u00a0][ \t\u00a0]*[^\s#]/m.exec(text);
  if (indent !== null && (fault !== undefined || indent[0].includes('\u00a0'))) {
    const what = indent[0].includes('\t') ? 'a tab' : 'a no-break space';
    return void complain(indent.index, `This line is indented with ${what}. YAML needs plain spaces.`);
  }
  if (fault !== undefined) return void complain(fault.pos[0], explain(fault, text));
  const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.source !== '');
  if (second === undefined) return first ?? documents[0];
  return void complain(second.range[0], 'A second document starts here. Remove the "---", or use two files.');
}

function explain({ code, message, pos: [at] }: YAMLError, text: string): string {
  const line = text.slice(text.lastIndexOf('\n', at - 1) + 1).split('\n', 1)[0] ?? '';
  if (code === 'TAG_RESOLVE_FAILED') return 'YAML reads a leading "!" as a tag. Put the value in quotes.';
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /: .*: /.test(line)) {
    return 'This value holds ": ", which YAML reads as another key. Put the value in quotes.';
  }
  if (code === 'BLOCK_AS_IMPLICIT_KEY' || code === 'MULTILINE_IMPLICIT_KEY' || /^Implicit map keys/.test(message)) {
    return 'YAML cannot read this. Check that each key here ends in a colon and a space, and lines up with its neighbors.';
  }
  if (code === 'MISSING_CHAR' && /closing .quote/.test(message))
    return 'A quote mark opens above, and is never closed.';
  if (text[at] === '[' && /\w/.test(text[at - 1] ?? '')) {
    return 'Inside { } or [ ], YAML reads this "[" as the start of a list. Put the whole value in quotes.';
  }
  return `YAML cannot read this: ${message.replace(/\s+/g, ' ').slice(0, 200)}.`;
}

/** Inside braces and brackets a comma ends a value, even in the middle of `0,66` or `max(1, 2)`. */
export function isSplitAtComma(collection: YAMLMap | YAMLSeq, text: string, complain: Complain): boolean {
  if (!collection.flow) return false;
  const items = collection.items as unknown[];
  const gaps = items.slice(1).map((next, position) => {
    const item = items[position];
    const before = plainScalar(isPair(item) ? (item.value ?? item.key) : item);
    const after = plainScalar(isPair(next) ? (next.value === null ? next.key : undefined) : next);
    const tight = before !== undefined && after !== undefined && text.slice(before.range[1], after.range[0]) === ',';
    return { before, after, tight, inMapping: isPair(next) };
  });
  const spaced = gaps.some(({ tight }) => !tight);
  for (const { before, after, tight, inMapping } of gaps) {
    if (before === undefined) continue;
    if (before.source.split('(').length > before.source.split(')').length) {
      complain(
        before.range[0],
        `YAML split this at the comma after ${quote(before.source)}. Put the whole formula in quotes.`,
      );
      return true;
    }
    if (!tight || after === undefined || !/^[-+−]?\d+$/.test(before.source) || !/^\d+%?$/.test(after.source)) continue;
    if (!inMapping && !spaced && !/^0\d/.test(after.source)) continue;
    const typed = /^[^,]+(?:,\d+%?)+/.exec(text.slice(before.range[0], before.range[0] + 60))?.[0] ?? before.source;
    const meant = /^[^0]\d{0,2}(?:,\d{3})+$/.test(typed)
      ? typed.replaceAll(',', '')
      : `${before.source}.${after.source}`;
    const remedy = inMapping ? '' : ', or put a space after the comma if they are two';
    complain(
      before.range[0],
      `Inside ${inMapping ? '{ }' : '[ ]'}, the comma splits ${typed} into separate values. Write ${meant}${remedy}.`,
    );
    return true;
  }
  return false;
}

function plainScalar(node: unknown): Scalar.Parsed | undefined {
  return isScalar(node) && node.type === 'PLAIN' ? (node as Scalar.Parsed) : undefined;
}

/** Where a scalar's character stands in the file, past quotes, escapes and folded lines. */
export function offsetInside(node: Node, offset: number, text: string): number {
  const [start = 0, end = 0] = node.range ?? [];
  if (!isScalar(node)) return start;
  const value = node.source ?? '';
  let at = node.type === 'PLAIN' ? start : node.type?.startsWith('BLOCK') ? text.indexOf('\n', start) : start + 1;
  for (let position = 0; position <= offset && position < value.length; position++) {
    const character = value[position] as string;
    if (/\s/.test(character)) continue;
    const found = text.indexOf(character, at);
    if (found < 0 || found >= end) return start;
    at = position === offset ? found : found + 1;
  }
  return at;
}
