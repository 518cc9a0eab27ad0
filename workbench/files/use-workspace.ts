import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../sim/errors.ts';
import { keepDrafts, withDrafts } from './drafts.ts';
import { LINK, textsIn } from './link.ts';
import { type Disk, type Example, embedded, type Opening, type Save } from './sources.ts';
import {
  following,
  followingDisk,
  isUnsaved,
  type OpenFile,
  type Workspace,
  withFile,
  workspaceOf,
} from './workspace.ts';

export const EXAMPLES = embedded<Example[]>('gallery');
const { disk, exported } = embedded<Opening>('opening');

/** The scenario that the page was written with, if any. An address with no fragment opens it. */
export const HOME = disk ?? exported;

export function fragmentFor({ main }: Example): string {
  return `#example=${encodeURIComponent(main)}`;
}

async function workspaceAt(fragment: string): Promise<Workspace> {
  if (fragment.startsWith(LINK)) return workspaceOf(fragment, await textsIn(fragment));
  const named = EXAMPLES.find((example) => fragmentFor(example) === fragment);
  if (named === undefined && disk) return followingDisk(workspaceOf(disk.id, disk), disk);
  if (named === undefined && exported) return workspaceOf(`${location.pathname} ${exported.main}`, exported);
  const example = named ?? EXAMPLES.find(({ isTuned }) => isTuned) ?? EXAMPLES[0];
  return workspaceOf(fragmentFor(example), example);
}

export interface Desk {
  readonly workspace: Workspace | undefined;
  /** The server has stopped, or now serves another scenario. */
  readonly isCutOff: boolean;
  change(name: string, change: (file: OpenFile) => OpenFile): void;
  close(name: string): void;
  /** It rejects, with the reason, at the first file that cannot be saved. */
  save(): Promise<void>;
}

/** The workspace that the address names. Those that were opened before keep their edits. */
export function useWorkspace(notify: (message: string) => void): Desk {
  const { current: opened } = useRef(new Map<string, Workspace>());
  const isKept = useRef(true);
  const [{ key }, show] = useState<{ key?: string }>({});
  const [isCutOff, setCutOff] = useState(false);

  function update(which: string, change: (workspace: Workspace) => Workspace): void {
    const before = opened.get(which) as Workspace;
    const after = change(before);
    opened.set(which, after);
    isKept.current = keepDrafts(before, after);
    show((shown) => ({ ...shown }));
  }

  async function open(fragment: string): Promise<string> {
    const found = await workspaceAt(fragment);
    if (!opened.has(found.key)) opened.set(found.key, withDrafts(found));
    return found.key;
  }

  useEffect(() => {
    const home = open('');
    const follow = async (): Promise<void> => {
      const fallBack = (thrown: unknown): Promise<string> => {
        notify(messageOf(thrown));
        return home;
      };
      show({ key: await open(location.hash).catch(fallBack) });
    };
    addEventListener('hashchange', follow);
    void follow();
    addEventListener('beforeunload', (event) => {
      const atRisk = [...opened.values()].filter(({ diskId }) => diskId !== undefined || !isKept.current);
      if (atRisk.some(({ files }) => files.some(isUnsaved))) event.preventDefault();
    });
    if (disk === undefined) return;
    const changes = new EventSource('changes');
    changes.onerror = () => setCutOff(true);
    changes.onmessage = ({ data }) => {
      const now: Disk = JSON.parse(data);
      setCutOff(now.id !== disk.id);
      if (now.id === disk.id) update(disk.id, (workspace) => followingDisk(workspace, now));
    };
  }, []);

  async function save({ diskId: id = '', files }: Workspace): Promise<void> {
    for (const { name, text, base, stored } of files.filter(isUnsaved)) {
      if (base === undefined) throw new Error(`${name} was added in the page, so it can only be downloaded.`);
      const body = JSON.stringify({ id, name, text, base } satisfies Save);
      const response = await fetch('save', { method: 'POST', body }).catch(() => {
        throw new Error('The workbench has stopped. Start it again to save. Your text is kept here.');
      });
      if (!response.ok) throw new Error(await response.text());
      const saved = (file: OpenFile): OpenFile =>
        following({ ...file, base: text }, file.stored === stored ? text : file.stored);
      update(id, (workspace) => withFile(workspace, name, saved));
    }
  }

  return {
    workspace: key === undefined ? undefined : opened.get(key),
    isCutOff,
    change: (name, change) => update(key as string, (workspace) => withFile(workspace, name, change)),
    close: (name) =>
      update(key as string, (workspace) => ({
        ...workspace,
        files: workspace.files.filter((file) => file.name !== name),
      })),
    save: () => save(opened.get(key as string) as Workspace),
  };
}
