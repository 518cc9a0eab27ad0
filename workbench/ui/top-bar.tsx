import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../sim/errors.ts';
import type { Subject } from '../engine/questions.ts';
import type { Desk } from '../files/use-workspace.ts';
import { following, isInConflict, isUnsaved, type Workspace } from '../files/workspace.ts';
import { Gallery } from './gallery.tsx';
import { Share } from './share.tsx';

interface Props {
  readonly desk: Desk;
  readonly workspace: Workspace;
  readonly subject: Subject;
  readonly title: string;
  notify(message: string): void;
}

export function TopBar({ desk, workspace, subject, title, notify }: Props): JSX.Element {
  const [dialog, setDialog] = useState<'gallery' | 'share'>();
  const { files, diskId } = workspace;
  const edited = files.filter((file) => isUnsaved(file) && file.stored !== undefined);
  const hasUnsaved = files.some(isUnsaved);
  const close = (): void => setDialog(undefined);

  function save(): void {
    const conflict = files.find(isInConflict);
    if (diskId === undefined) setDialog('share');
    else if (conflict) notify(`${conflict.name} has changed on disk, so nothing was saved. Choose which text to keep.`);
    else desk.save().catch((thrown) => notify(messageOf(thrown)));
  }

  function revert(): void {
    for (const { name } of edited) desk.change(name, (file) => following({ ...file, base: file.text }, file.stored));
  }

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      save();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <header class="top">
      <span class="brand">Tiltyard</span>
      <h1 title={title}>{title}</h1>
      {edited.length > 0 && (
        <button type="button" title="Drop the edits. Undo in the editor brings them back." onClick={revert}>
          Revert
        </button>
      )}
      <button type="button" onClick={() => setDialog('gallery')}>
        Gallery
      </button>
      <button type="button" onClick={() => setDialog('share')}>
        Share
      </button>
      {diskId !== undefined && (
        <button type="button" class="primary" disabled={!hasUnsaved} title="Ctrl-S" onClick={save}>
          {hasUnsaved ? 'Save' : 'Saved'}
        </button>
      )}
      {dialog === 'gallery' && <Gallery onClose={close} />}
      {dialog === 'share' && <Share subject={subject} onClose={close} />}
    </header>
  );
}
