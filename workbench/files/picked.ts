import { beside } from '../../sim/scenario/parse.ts';
import { checkSize } from '../../sim/text/file-text.ts';
import type { Texts } from './sources.ts';

/**
 * Files from the browser's picker, which gives no folders, under the paths that the scenario calls them by. That is
 * the scenario among them, if there is one, and otherwise the open one.
 */
export async function pickedTexts(picked: readonly File[], open: Texts): Promise<Texts> {
  for (const { name, size } of picked) checkSize(name, size);
  const read = await Promise.all(
    picked.map(async (file) => ({ name: file.name, text: (await file.text()).replace(/\r\n?/g, '\n') })),
  );
  const scenario = read.find(({ text }) => /^ruleset *:/im.test(text));
  const paths = (scenario?.text ?? open.files[open.main])
    .split(/[:,{}[\]"'#\n]/)
    .map((path) => beside('', path.trim()));
  const pathOf = (name: string): string => paths.find((path) => path.split('/').at(-1) === name) ?? name;
  const files = read.map(({ name, text }) => [name === scenario?.name ? name : pathOf(name), text]);
  return { main: scenario?.name ?? open.main, files: Object.fromEntries(files) };
}
