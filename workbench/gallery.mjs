import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parse } from 'yaml';

const read = (path) => readFileSync(posix.join('scenarios', path), 'utf8').replaceAll('\r\n', '\n');

/** Each shipped scenario that needs no code, with the files that it names. */
export function gallery() {
  const paths = readdirSync('scenarios', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  return paths
    .filter((path) => path.endsWith('.yaml'))
    .toSorted((one, other) => one.includes('/') - other.includes('/') || one.localeCompare(other, 'en'))
    .flatMap((path) => exampleOf(path) ?? []);
}

function exampleOf(path) {
  const text = read(path);
  const { ruleset, title, tune } = parse(text, { merge: true });
  if (ruleset === undefined || /\.m?[jt]s$/.test(ruleset)) return undefined;
  const main = posix.basename(path);
  const files = { [main]: text };
  for (const [, name] of text.replace(/#.*/g, '').matchAll(/\.\/([\w./-]+\.(?:yaml|csv|tsv))/g)) {
    files[name] = read(posix.join(posix.dirname(path), name));
  }
  const game = files[posix.normalize(ruleset)] && parse(files[posix.normalize(ruleset)]);
  const comment = /^(?:# .*\n)*/.exec(text)[0].replace(/^# (?:yaml-language-server.*)?/gm, '');
  const blurb = game?.description ?? comment.replace(/\s+/g, ' ').trim();
  return { main, files, title, system: game?.name ?? ruleset, blurb, isTuned: tune !== undefined };
}
