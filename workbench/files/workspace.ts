import { own } from '../../sim/text/values.ts';
import type { Disk, ModuleCode, Sources, Texts } from './sources.ts';

export interface OpenFile {
  readonly name: string;
  readonly text: string;
  /** The text that the edits started from. A file that was added in the page has none. */
  readonly base?: string;
  /** What is now on disk, or in the example or link. */
  readonly stored?: string;
}

/** A scenario and its files, as they are being edited. */
export interface Workspace {
  readonly key: string;
  readonly main: string;
  readonly files: readonly OpenFile[];
  readonly module?: ModuleCode;
  /** Present if the files are on the server's disk. */
  readonly diskId?: string;
}

export function workspaceOf(key: string, { main, files }: Texts): Workspace {
  const open = Object.entries({ [main]: '', ...files }).map(([name, text]) => ({
    name,
    text,
    base: text,
    stored: text,
  }));
  return { key, main, files: open };
}

export function sourcesOf({ main, files, module }: Workspace): Sources {
  return { main, files: Object.fromEntries(files.map(({ name, text }) => [name, text])), module };
}

export function isUnsaved({ text, stored }: OpenFile): boolean {
  return text !== stored;
}

/** Both the page and the disk have changed it. */
export function isInConflict(file: OpenFile): boolean {
  return file.stored !== undefined && file.stored !== file.base && isUnsaved(file);
}

export function withFile(workspace: Workspace, name: string, change: (file: OpenFile) => OpenFile): Workspace {
  const { files } = workspace;
  const all = files.some((file) => file.name === name) ? files : [...files, { name, text: '' }];
  return { ...workspace, files: all.map((file) => (file.name === name ? change(file) : file)) };
}

/** A file takes the stored text only if that loses nothing. */
export function following(file: OpenFile, stored: string | undefined): OpenFile {
  const isSafe = stored !== undefined && (file.text === file.base || file.text === stored);
  return isSafe ? { name: file.name, text: stored, base: stored, stored } : { ...file, stored };
}

export function followingDisk(workspace: Workspace, { id, files, module }: Disk): Workspace {
  const known = workspace.files.map((file) => following(file, own(files, file.name)));
  const returned = Object.entries(files).filter(([name]) => !known.some((file) => file.name === name));
  const added = returned.map(([name, text]) => ({ name, text, base: text, stored: text }));
  return { ...workspace, diskId: id, module, files: [...known, ...added] };
}
