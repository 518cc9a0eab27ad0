import { following, isUnsaved, type OpenFile, type Workspace, withFile } from './workspace.ts';

type Draft = Pick<OpenFile, 'name' | 'text' | 'base'>;

/** The browser's storage may be full or forbidden. The warning on leaving the page then has to do. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function draftsOf(key: string): Draft[] {
  return attempt(() => JSON.parse(localStorage.getItem(`tiltyard ${key}`) as string)) ?? [];
}

/** Brings back the text that was unsaved when this workspace was last open. */
export function withDrafts(workspace: Workspace): Workspace {
  return draftsOf(workspace.key).reduce(
    (restored, draft) => withFile(restored, draft.name, ({ stored }) => following(draft, stored)),
    workspace,
  );
}

/** Keeps unsaved text through a reload or a crash, and says whether it could. It leaves another tab's drafts alone. */
export function keepDrafts(before: Workspace, { key, files }: Workspace): boolean {
  const drafts = new Map(draftsOf(key).map((draft) => [draft.name, draft]));
  for (const { name } of before.files) if (!files.some((file) => file.name === name)) drafts.delete(name);
  for (const file of files) {
    const { name, text, base } = file;
    const old = before.files.find((other) => other.name === name);
    if (!isUnsaved(file)) {
      if (drafts.get(name)?.text === old?.text) drafts.delete(name);
    } else if (old?.text !== text || old.base !== base || !drafts.has(name)) drafts.set(name, { name, text, base });
  }
  const item = `tiltyard ${key}`;
  const store = (): true => {
    if (drafts.size === 0) localStorage.removeItem(item);
    else localStorage.setItem(item, JSON.stringify([...drafts.values()]));
    return true;
  };
  return attempt(store) ?? false;
}
