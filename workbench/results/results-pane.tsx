import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { featuredCell } from '../../reports/charts/run-charts.ts';
import type { Place, Problem } from '../../sim/errors.ts';
import type { Settings } from '../../sim/scenario/scenario.ts';
import type { PlacedKnob } from '../engine/outline.ts';
import type { Subject } from '../engine/questions.ts';
import type { Answer } from '../engine/use-answer.ts';
import type { Sources, Texts } from '../files/sources.ts';
import { CellView } from './cell-view.tsx';
import { CompareView } from './compare-view.tsx';
import { Overview } from './overview.tsx';
import { Problems } from './problems.tsx';
import { Status } from './status.tsx';
import { StudyView, useStudy } from './study-view.tsx';
import { TuneView } from './tune-view.tsx';

interface Props {
  readonly subject: Subject;
  readonly run: Answer<'run'>;
  readonly knobs: readonly PlacedKnob[];
  readonly problems: readonly Problem[];
  onVisit(place: Place): void;
  onSet(settings: Settings): void;
  onTexts(files: Texts['files']): void;
  onExact(exact: boolean): void;
}

type View = 'overview' | 'cell' | 'compare' | 'tune' | 'sensitivity';

export function ResultsPane({ subject, run, knobs, problems, onVisit, onSet, onTexts, onExact }: Props): JSX.Element {
  const [view, setView] = useState<View>('overview');
  const [picked, setPicked] = useState<number>();
  const [pinned, setPinned] = useState<Sources>();
  const tuning = useStudy('tune', subject);
  const sensitivity = useStudy('sensitivity', subject);
  const isTunable = knobs.some((knob) => knob.tuned);
  const { answered } = run;
  const result = run.value?.result;
  const cell =
    result &&
    (picked !== undefined && picked <= result.cells.length ? picked : featuredCell({ ...result, replays: [] }));

  const pick = (number: number): void => {
    setPicked(number);
    setView('cell');
  };
  const pin = (sources: Sources | undefined): void => {
    setPinned(sources);
    setView(sources ? 'compare' : 'overview');
  };
  const open = (which: View, study: typeof tuning | typeof sensitivity | undefined): void => {
    setView(which);
    if (study?.status === 'idle') study.begin();
  };
  const tab = (which: View, label: string, onClick = (): void => setView(which)): JSX.Element => (
    <button type="button" aria-pressed={view === which} disabled={!result} onClick={onClick}>
      {label}
    </button>
  );

  return (
    <main class="results">
      <nav class="bar tabs" aria-label="Views">
        {tab('overview', 'Results')}
        {tab('cell', 'Cell')}
        {tab('compare', pinned ? 'Against the pin' : 'Pin', () => pin(pinned ?? answered?.sources))}
        {tab('tune', 'Tune', () => open('tune', isTunable ? tuning : undefined))}
        {tab('sensitivity', 'Sensitivity', () => open('sensitivity', sensitivity))}
        <label class="exact" title="Work out the odds with no sampling. It suits small fights.">
          <input type="checkbox" checked={subject.exact} onChange={(event) => onExact(event.currentTarget.checked)} />
          Exact
        </label>
      </nav>
      <Status run={run} />
      <div class={`scroll view ${view}`} key={view} data-stale={answered !== subject}>
        {result && answered && cell && (
          <>
            {view === 'overview' && <Overview result={result} isFinal={run.status !== 'working'} onCell={pick} />}
            {view === 'cell' && <CellView subject={answered} result={result} cell={cell} onCell={pick} />}
            {view === 'tune' && <TuneView study={tuning} knobs={knobs} onSet={onSet} />}
            {view === 'sensitivity' && <StudyView study={sensitivity} action="Rank every number" />}
            {view === 'compare' && pinned && (
              <CompareView
                subject={answered}
                pinned={pinned}
                onCell={pick}
                onPin={pin}
                onRestore={() => onTexts(pinned.files)}
              />
            )}
          </>
        )}
      </div>
      {problems.length > 0 && <Problems problems={problems} onVisit={onVisit} />}
    </main>
  );
}
