import { Composer, CST, type Document, isScalar, Lexer, type Node, Parser, type YAMLError } from 'yaml';
import { LIMITS } from '../limits.ts';
import { spaceAfterColon } from './mistakes.ts';
import { withCommas } from './numbers.ts';

export type Complain = (offset: number, message: string) => void;

export const TOO_DEEP = `This is nested more than the limit of ${LIMITS.nesting} levels deep.`;
const TOO_LONG = `The file passes the limit of ${withCommas(LIMITS.yamlTokens)} words, marks and gaps here. Move big tables to CSV files.`;

/** Parses one document. It complains of the first fault in the syntax only, since the rest mostly follow from it. */
export function parseSyntax(text: string, complain: Complain): Document.Parsed | undefined {
  const excess = firstExcessToken(text);
  if (excess !== undefined) return void complain(excess, TOO_LONG);
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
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
  if (fault !== undefined) return void complain(...explain(fault, text, tokens));
  const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.source !== '');
  if (second === undefined) return first ?? documents[0];
  return void complain(second.range[0], 'A second document starts here. Remove the "---", or use two files.');
}

/** Counting first keeps a refusal quick, since parsing costs several times as much. */
function firstExcessToken(text: string): number | undefined {
  if (text.length <= LIMITS.yamlTokens) return undefined;
  let [count, offset] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === CST.SCALAR || lexeme === CST.DOCUMENT) continue;
    if (++count > LIMITS.yamlTokens) return offset;
    offset += lexeme.length;
  }
  return undefined;
}

/** The library names the grammar's rule, and often a later place. A designer needs the slip and its cure. */
function explain(fault: YAMLError, text: string, tokens: readonly CST.Token[]): [offset: number, message: string] {
  const { code, message } = fault;
  const [at] = fault.pos;
  const line = text.slice(text.lastIndexOf('\n', at - 1) + 1).split('\n', 1)[0];
  const open = /^Flow .* end with a/.test(message) ? lastUnclosed(tokens, at) : undefined;
  if (text[at] === '[' && /\w/.test(text[at - 1] ?? ''))
    return [at, 'Inside { } or [ ], YAML reads this "[" as the start of a list. Put the whole value in quotes.'];
  if (open !== undefined)
    return [open, `This "${text[open]}" is never closed by a "${text[open] === '{' ? '}' : ']'}".`];
  if (line.startsWith('```')) return [at, 'This line is a Markdown fence, and no part of the YAML. Remove it.'];
  if (code === 'TAG_RESOLVE_FAILED') return [at, 'YAML reads a leading "!" as a tag. Put the value in quotes.'];
  if (code === 'BAD_SCALAR_START') return [at, `A value that starts with "${text[at]}" must be in quotes.`];
  if (code === 'BLOCK_IN_FLOW' || /^Missing , /.test(message))
    return [at, 'A comma is missing near here. Inside { } and [ ], commas part the entries.'];
  if (code === 'BAD_INDENT') return [at, 'This line is indented differently from its neighbors. Line it up with them.'];
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /: .*: /.test(line))
    return [at, 'This value holds ": ", which YAML reads as another key. Put the value in quotes.'];
  if (/^\s*[\w.]+:[^\s]/.test(line)) return [at, spaceAfterColon(line.trim())];
  if (code === 'BLOCK_AS_IMPLICIT_KEY' || code === 'MULTILINE_IMPLICIT_KEY' || /^Implicit map keys/.test(message)) {
    const cure = 'Check that each key here and on the next line ends in a colon and a space, and that they line up.';
    return [at, `YAML cannot read this. ${cure}`];
  }
  if (code === 'MISSING_CHAR' && /closing .quote/.test(message))
    return [at, 'A quote mark opens on this line or above, and is never closed.'];
  return [at, `YAML cannot read this: ${message.replace(/\s+/g, ' ').slice(0, 200)}.`];
}

/** The innermost `{` or `[` before an offset that lacks its partner. */
function lastUnclosed(tokens: readonly CST.Token[], before: number): number | undefined {
  let found: number | undefined;
  for (const document of tokens) {
    if (document.type !== 'document') continue;
    CST.visit(document, ({ key, value }) => {
      for (const token of [key, value]) {
        if (token?.type !== 'flow-collection' || token.offset > before) continue;
        if (token.end[0]?.source !== (token.start.source === '{' ? '}' : ']')) found = token.offset;
      }
    });
  }
  return found;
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
