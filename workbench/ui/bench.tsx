import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf, type Place, type Problem } from '../../sim/errors.ts';
import type { Settings } from '../../sim/scenario/scenario.ts';
import { FilesPane } from '../editor/files-pane.tsx';
import { scenarioSuggestions } from '../editor/suggestions.ts';
import type { Subject } from '../engine/questions.ts';
import { useAnswer, useSettled } from '../engine/use-answer.ts';
import type { Texts } from '../files/sources.ts';
import type { Desk } from '../files/use-workspace.ts';
import { isInConflict, sourcesOf, type Workspace } from '../files/workspace.ts';
import { Knobs } from '../knobs/knobs.tsx';
import { turned } from '../knobs/turn.ts';
import { ResultsPane } from '../results/results-pane.tsx';
import { TopBar } from './top-bar.tsx';

interface Props {
  readonly desk: Desk;
  readonly workspace: Workspace;
  notify(message: string): void;
}

const NO_PROBLEMS: readonly Problem[] = [];
/** Sliders and completion are read again after a pause this long, and half-typed words are not called mistakes before. */
const PAUSE_MS = 200;

/** One workspace: its text, its sliders and its results. */
export function Bench({ desk, workspace, notify }: Props): JSX.Element {
  const [exact, setExact] = useState(false);
  const [side, setSide] = useState<'knobs' | 'files'>('knobs');
  const [visit, setVisit] = useState<Place>();
  const [written, setWritten] = useState<{ file: string }>();

  // Saving changes the workspace but not what is played.
  const contents = useMemo(() => JSON.stringify(sourcesOf(workspace)), [workspace]);
  const subject = useMemo((): Subject => ({ sources: sourcesOf(workspace), exact }), [contents, exact]);
  const settled = useSettled(subject, PAUSE_MS);
  const run = useAnswer('run', subject);
  const outline = useAnswer('outline', settled);
  const schema = useAnswer('schema', settled);
  const settledProblems = useSettled(run.problems, PAUSE_MS);
  const problems = (run.problems && settledProblems) ?? NO_PROBLEMS;
  const suggest = useMemo(() => scenarioSuggestions(schema.value, outline.value), [schema.value, outline.value]);
  const knobs = outline.value?.knobs;
  const title = run.value?.result.title ?? workspace.main;
  useEffect(() => {
    document.title = `${title} · Tiltyard`;
  }, [title]);

  const hasConflict = workspace.files.some(isInConflict);
  useEffect(() => {
    if (hasConflict) setSide('files');
  }, [hasConflict]);

  function write(files: Texts['files']): void {
    for (const [name, text] of Object.entries(files)) {
      if (text === subject.sources.files[name]) continue;
      desk.change(name, (file) => ({ ...file, text }));
      setWritten({ file: name });
    }
  }

  function set(settings: Settings): boolean {
    try {
      write(turned(subject.sources, (outline.answered ?? subject).sources, knobs ?? [], settings));
      return true;
    } catch (thrown) {
      notify(messageOf(thrown));
      return false;
    }
  }

  const goTo = (place: Place): void => {
    setSide('files');
    setVisit(place);
  };
  return (
    <div class="bench" data-side={side}>
      <TopBar desk={desk} workspace={workspace} subject={subject} title={title} notify={notify} />
      <div class="bar tabs sides">
        <button type="button" aria-pressed={side === 'knobs'} onClick={() => setSide('knobs')}>
          Sliders
        </button>
        <button type="button" aria-pressed={side === 'files'} onClick={() => setSide('files')}>
          Text
        </button>
      </div>
      <FilesPane {...{ desk, workspace, problems, visit, written, suggest, notify }} />
      <Knobs knobs={knobs} isFresh={outline.answered === subject} onSet={set} />
      <ResultsPane
        {...{ subject, run, problems }}
        knobs={knobs ?? []}
        onVisit={goTo}
        onSet={set}
        onTexts={write}
        onExact={setExact}
      />
    </div>
  );
}
