import { isAlias, isCollection, isMap, isPair, isScalar, type Node, type Pair, parse, type YAMLMap } from 'yaml';
import { InputError } from '../errors.ts';
import { entriesOf, isMapping, keysOf, mappingOf, type Path, valueAt, withValueAt } from './values.ts';
import { readYaml } from './yaml.ts';
import { startOf, type Written } from './yaml-tree.ts';

/** Changes one value, and leaves every other value, comment and space as it is. */
export function editYaml(file: string, text: string, path: Path, value: unknown): string {
  let { tree } = readYaml(file, text);
  const wanted = withValueAt(tree.value, path, value);
  let edited = text;
  // An edit under an anchor also reaches its aliases, which must then be given their own values back.
  for (
    let stray = firstDifference(tree.value, wanted);
    stray !== undefined;
    stray = firstDifference(tree.value, wanted)
  ) {
    const next = rewrite(edited, tree, stray, valueAt(wanted, stray));
    if (next === edited)
      throw new InputError([
        { file, message: `Cannot write ${path.join('.')} here. Set it to ${flow(value)} by hand.` },
      ]);
    edited = next;
    tree = readYaml(file, edited).tree;
  }
  return edited;
}

function firstDifference(found: unknown, wanted: unknown): Path | undefined {
  let keys: Path;
  if (isMapping(found) && isMapping(wanted) && keysOf(found).every((key) => Object.hasOwn(wanted, key)))
    keys = keysOf(wanted);
  else if (Array.isArray(found) && Array.isArray(wanted) && found.length === wanted.length) keys = [...wanted.keys()];
  else return Object.is(found, wanted) ? undefined : [];
  for (const key of keys) {
    const inner = firstDifference(valueAt(found, [key]), valueAt(wanted, [key]));
    if (inner !== undefined) return [key, ...inner];
  }
  return undefined;
}

function rewrite(text: string, written: Written, path: Path, value: unknown): string {
  if (path.length === 0) return spellOutMerge(text, written, value) ?? replace(text, written, flow(value));
  const [key] = path;
  const { node } = written;
  const whole = withValueAt(written.value, path, value);
  const inner = valueAt(whole, [key]);
  if (isAlias(node))
    return replace(
      text,
      written,
      isMapping(whole) ? `{ <<: *${node.source}, ${flow(`${key}`)}: ${flow(inner)} }` : flow(whole),
    );
  const child = written.children?.get(`${key}`);
  const isOwn = child !== undefined && (!isMap(node) || node.items.some((pair) => pair.key === child.key));
  return isOwn ? rewrite(text, child, path.slice(1), value) : addPair(text, node as YAMLMap, `${key}`, inner);
}

/** A mapping that gained a key through `<<` gets its old values in the alias's place, and so keeps its comments. */
function spellOutMerge(text: string, { node, value: found }: Written, wanted: unknown): string | undefined {
  if (!isMap(node) || !isMapping(wanted) || !isMapping(found)) return undefined;
  const keyOf = ({ key }: Pair): string => `${isScalar(key) ? key.source : key}`;
  const ownKeys = node.items.map(keyOf);
  const merge = node.items.find((pair) => keyOf(pair) === '<<' && isAlias(pair.value))?.value as Node | undefined;
  if (merge === undefined || ownKeys.some((key) => key !== '<<' && !Object.hasOwn(wanted, key))) return undefined;
  const inherited = mappingOf(entriesOf(wanted).filter(([key]) => !ownKeys.includes(key)));
  return splice(text, startOf(merge), endOf(merge, text), flow(inherited));
}

function replace(text: string, { node, key }: Written, spelled: string): string {
  const isBlock = isCollection(node) ? !node.flow : isScalar(node) && node.type?.startsWith('BLOCK');
  const [start = 0, end = 0] = node?.range ?? [];
  if (key === undefined || (start < end && !isBlock))
    return splice(text, start, node ? endOf(node, text) : end, spelled);
  const afterKey = key.range?.[1] ?? 0;
  const colon = /^["']?[ \t]*:/.exec(text.slice(afterKey))?.[0] ?? '';
  const anchor = node?.anchor ? ` &${node.anchor}` : '';
  const until = node !== undefined && (start < end || anchor) ? endOf(node, text) : afterKey + colon.length;
  return splice(text, afterKey, until, `:${anchor} ${spelled}`);
}

function addPair(text: string, map: YAMLMap, key: string, value: unknown): string {
  const last = map.items.at(-1);
  const [start = 0, end = 0] = map.range ?? [];
  if (map.flow) {
    const pair = `${flow(key)}: ${flow(value)}`;
    if (last === undefined)
      return splice(text, start + 1, /^\s*$/.test(text.slice(start + 1, end - 1)) ? end - 1 : start + 1, ` ${pair} `);
    return splice(text, endOf(last, text), endOf(last, text), `, ${pair}`);
  }
  const indent = ' '.repeat(text.slice(text.lastIndexOf('\n', start) + 1, start).replace('\ufeff', '').length);
  const lineEnd = endOf(map, text) + text.slice(endOf(map, text)).search(/[\r\n]|$/);
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return splice(
    text,
    lineEnd,
    lineEnd,
    blockLines(key, value)
      .map((line) => newline + indent + line)
      .join(''),
  );
}

/** Where a node's own text ends, before any comment or blank line. */
function endOf(node: unknown, text: string): number {
  if (isPair(node)) return Math.max(endOf(node.key, text), endOf(node.value, text));
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1), text);
  return text.slice(0, (node as Node | null)?.range?.[1] ?? 0).trimEnd().length;
}

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(Math.max(start, end));
}

function blockLines(key: string, value: unknown): string[] {
  if (!isMapping(value) || !Object.values(value).some(isMapping)) return [`${flow(key)}: ${flow(value)}`];
  return [
    `${flow(key)}:`,
    ...entriesOf(value).flatMap(([name, inner]) => blockLines(name, inner).map((line) => `  ${line}`)),
  ];
}

/** A value on one line, safe inside braces. */
export function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  if (isMapping(value)) {
    const pairs = entriesOf(value).map(([key, inner]) => `${/^[1-9]\d*$/.test(key) ? key : flow(key)}: ${flow(inner)}`);
    return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
  }
  const isPlain =
    typeof value === 'string' &&
    /^[\p{L}\d](?:[\p{L}\d_ ./%!+*-]*[\p{L}\d_%!+])?$/u.test(value) &&
    parse(value) === value;
  return isPlain ? value : JSON.stringify(value);
}
