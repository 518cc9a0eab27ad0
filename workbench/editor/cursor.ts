/** Where the cursor stands in YAML that may be half written. `-` in a path is any item of a list. */
export interface Cursor {
  readonly path: readonly string[];
  /** Whether a key is being typed inside `path`, or else the value of `path`. A bare item of a list may be either. */
  readonly wants: 'key' | 'value' | 'either';
  /** What has been typed of it. */
  readonly typed: string;
}

interface Level {
  readonly indent: number;
  readonly key: string;
}

const KEY = /^ *("[^"]*"|'[^']*'|[^\s"'{}[\],#][^{}[\],]*?) *:(?=\s)/;
const COMMENT = /(?:^| )#.*/;

/** `before` is the text up to the cursor. There is no answer inside a comment. */
export function cursorIn(before: string): Cursor | undefined {
  const lines = before.split('\n');
  if (COMMENT.test(lines.at(-1) as string)) return undefined;
  let levels: Level[] = [];
  /** The open braces and brackets, each with the key whose value is being written. */
  const flow: { isList: boolean; key?: string }[] = [];
  let typed = '';
  let wants: Cursor['wants'] = 'key';

  for (const [number, whole] of lines.entries()) {
    const isLast = number === lines.length - 1;
    let rest = whole.replace(COMMENT, '') + (isLast ? '' : ' ');
    if (rest.trim() === '' && !isLast) continue;
    typed = '';
    if (flow.length === 0) {
      const [lead] = /^ *(?:- +)*/.exec(rest) as RegExpExecArray;
      const start = lead.includes('-') ? lead.indexOf('-') + 0.5 : lead.length;
      levels = levels.filter(({ indent }) => indent < start);
      for (const { index } of lead.matchAll(/-/g)) levels.push({ indent: index + 0.5, key: '-' });
      rest = rest.slice(lead.length);
      const key = KEY.exec(rest);
      if (key) levels.push({ indent: lead.length, key: unquoted(key[1]) });
      rest = rest.slice(key?.[0].length ?? 0);
      wants = key ? 'value' : lead.includes('-') ? 'either' : 'key';
    }
    for (const [token] of rest.matchAll(/"[^"]*"|: |./g)) {
      const open = flow.at(-1);
      // A bracket in the middle of a formula is part of the formula.
      if ((token === '{' || token === '[') && /^\s*(?:&\S+\s+)?$/.test(typed)) flow.push({ isList: token === '[' });
      else if (open && (token === '}' || token === ']')) flow.pop();
      else if (open && token === ',') open.key = undefined;
      else if (open && token === ': ') open.key = unquoted(typed.trim());
      else {
        typed += token;
        continue;
      }
      typed = '';
    }
  }

  const open = flow.at(-1);
  if (open) wants = open.isList || open.key !== undefined ? 'value' : 'key';
  const inner = flow.flatMap(({ isList, key }) => (isList ? '-' : (key ?? [])));
  return { path: [...levels.map(({ key }) => key), ...inner], wants, typed: typed.trimStart() };
}

function unquoted(key: string): string {
  return key.replace(/^(["'])(.*)\1$/, '$2');
}
