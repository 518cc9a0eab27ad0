import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf, type Place, type Problem } from '../../sim/errors.ts';
import { fragmentOf } from '../files/link.ts';
import { pickedTexts } from '../files/picked.ts';
import type { Desk } from '../files/use-workspace.ts';
import { following, isInConflict, isUnsaved, type OpenFile, sourcesOf, type Workspace } from '../files/workspace.ts';
import { Editor } from './editor.tsx';
import { rulesSuggestions, type Suggest } from './suggestions.ts';

interface Props {
  readonly desk: Desk;
  readonly workspace: Workspace;
  readonly problems: readonly Problem[];
  readonly visit: Place | undefined;
  /** The file that a slider last wrote to, which comes to the front whenever this is a new object. */
  readonly written: { readonly file: string } | undefined;
  readonly suggest: Suggest;
  notify(message: string): void;
}

export function FilesPane({ desk, workspace, problems, visit, written, suggest, notify }: Props): JSX.Element {
  const { main, files, diskId } = workspace;
  const [shown, setShown] = useState({ file: main, visit });
  const has = (name: string | undefined): name is string => files.some((file) => file.name === name);
  useLayoutEffect(() => {
    if (has(visit?.file)) setShown({ file: visit.file, visit });
  }, [visit]);
  useLayoutEffect(() => {
    if (written && written.file !== shown.file) setShown({ ...shown, file: written.file });
  }, [written]);

  async function add(input: HTMLInputElement): Promise<void> {
    const picked = [...(input.files ?? [])];
    input.value = '';
    const texts = await pickedTexts(picked, sourcesOf(workspace));
    if (texts.main !== main) return location.assign(await fragmentOf(texts));
    for (const [name, text] of Object.entries(texts.files)) {
      desk.change(name, (file) => ({ ...file, text }));
      setShown({ ...shown, file: name });
    }
  }

  function close(name: string): void {
    desk.close(name);
    setShown({ ...shown, file: main });
  }

  const notice = (file: OpenFile): JSX.Element | false => {
    const { name, base, stored } = file;
    if (base === undefined && name === shown.file) {
      return (
        <p class="notice">
          {name} was added in this page. Share downloads it.{' '}
          <button type="button" class="link" onClick={() => close(name)}>
            Remove it
          </button>
        </p>
      );
    }
    if (diskId && base !== undefined && stored === undefined) {
      return <p class="notice">{name} is gone from the disk. Save writes it again.</p>;
    }
    const takeStored = (): void => desk.change(name, (now) => following({ ...now, base: now.text }, now.stored));
    return (
      isInConflict(file) && (
        <p class="notice" role="alert">
          {name} has changed {diskId ? 'on disk' : 'at its source'}, and you have edits here. If you take that text,
          Undo brings yours back.
          <span class="picker">
            <button type="button" onClick={takeStored}>
              Take the new text
            </button>
            <button type="button" onClick={() => desk.change(name, (now) => ({ ...now, base: stored }))}>
              Keep mine
            </button>
          </span>
        </p>
      )
    );
  };

  return (
    <section class="files" aria-label="Files">
      <div class="bar tabs">
        {files.map((file) => (
          <button
            key={file.name}
            type="button"
            class={problems.some((problem) => problem.file === file.name) ? 'faulty' : ''}
            title={isUnsaved(file) ? `${file.name} is edited` : file.name}
            aria-pressed={file.name === shown.file}
            onClick={() => setShown({ ...shown, file: file.name })}
          >
            {file.name}
            {isUnsaved(file) && <span class="unsaved" />}
          </button>
        ))}
        <label class="add" title="Open a scenario, or add a rules file or a table">
          +
          <input
            type="file"
            multiple
            accept=".yaml,.yml,.json,.csv,.tsv"
            aria-label="Open a scenario, or add a rules file or a table"
            onChange={(event) => add(event.currentTarget).catch((thrown) => notify(messageOf(thrown)))}
          />
        </label>
      </div>
      {diskId && desk.isCutOff && (
        <p class="notice">
          The workbench has stopped, so nothing can be saved until it starts again. Your text is kept.
        </p>
      )}
      {files.map(notice)}
      {files.map(({ name, text }) => (
        <Editor
          key={name}
          name={name}
          text={text}
          isShown={name === shown.file}
          problems={problems}
          visit={shown.visit}
          suggest={name === main ? suggest : rulesSuggestions}
          onEdit={(edited) => desk.change(name, (file) => ({ ...file, text: edited }))}
        />
      ))}
    </section>
  );
}
