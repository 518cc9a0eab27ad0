import { LIMITS } from '../../sim/limits.ts';
import { isMapping, own } from '../../sim/text/values.ts';
import type { Texts } from './sources.ts';

export const LINK = '#scenario=';
/** The kinds of file that hold no code. */
const TEXT_FILE = /\.(?:ya?ml|json|csv|tsv)$/i;

/** The scenario and those of its files that it still names. */
export function sharedTexts({ main, files }: Texts): Texts {
  const isNamed = (name: string): boolean => TEXT_FILE.test(name) && files[main].replaceAll('\\', '/').includes(name);
  return { main, files: Object.fromEntries(Object.entries(files).filter(([name]) => name === main || isNamed(name))) };
}

/** A browser never sends a fragment to a server. */
export async function fragmentOf(texts: Texts): Promise<string> {
  const packed = new Blob([JSON.stringify(sharedTexts(texts))]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return LINK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function textsIn(fragment: string): Promise<Texts> {
  const { main, files } = (await unpack(fragment.slice(LINK.length)).catch(() => undefined)) ?? {};
  const isText = (value: unknown): value is string => typeof value === 'string';
  if (isText(main) && isMapping(files) && isText(own(files, main)) && Object.values(files).every(isText)) {
    return sharedTexts({ main, files: files as Texts['files'] });
  }
  throw new Error('This link is cut short, damaged or too large. Ask for it again, or for the files.');
}

async function unpack(base64: string): Promise<{ main?: unknown; files?: unknown } | null> {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (one) => one.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > 2 * LIMITS.fileBytes) throw new RangeError('The link is too large.');
      output.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
  ).json();
}
