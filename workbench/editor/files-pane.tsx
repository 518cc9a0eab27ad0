import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf, type Place, type Problem } from '../../sim/errors.ts';
import { checkSize } from '../../sim/text/file-text.ts';
import type { Desk } from '../files/use-workspace.ts';
import { following, isInConflict, isUnsaved, type OpenFile, type Workspace } from '../files/workspace.ts';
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
    for (const picked of [...(input.files ?? [])]) {
      checkSize(picked.name, picked.size);
      const text = (await picked.text()).replace(/\r\n?/g, '\n');
      const name = files.find((file) => file.name.split('/').at(-1) === picked.name)?.name ?? picked.name;
      desk.change(name, (file) => ({ ...file, text }));
      setShown({ ...shown, file: name });
    }
    input.value = '';
  }

  const notice = (file: OpenFile): JSX.Element | false => {
    const { name, base, stored } = file;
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
        <label class="add" title="Add a rules file or a table">
          +
          <input
            type="file"
            multiple
            accept=".yaml,.yml,.json,.csv,.tsv"
            aria-label="Add a rules file or a table"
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
