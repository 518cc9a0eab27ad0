import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { chartsOf } from '../../reports/charts/charts-of.ts';
import { diffHeadline, inputsTable } from '../../reports/diff/tables.ts';
import { tableHtml } from '../../reports/page/parts.ts';
import type { Subject } from '../engine/questions.ts';
import { useAnswer } from '../engine/use-answer.ts';
import type { Sources } from '../files/sources.ts';
import { Figures, Markup } from './figure.tsx';

interface Props {
  readonly subject: Subject;
  readonly pinned: Sources;
  onCell(cell: number): void;
  onPin(pinned: Sources | undefined): void;
  onRestore(): void;
}

const MOST_INPUTS = 50;

/** The scenario against the pinned one, on the same dice. */
export function CompareView({ subject, pinned, onCell, onPin, onRestore }: Props): JSX.Element {
  const asked = useMemo(() => ({ ...subject, pinned }), [subject, pinned]);
  const { value: result, status, problems } = useAnswer('compare', asked);
  const charts = useMemo(() => (result ? chartsOf(result) : []), [result]);
  const isSame = JSON.stringify(pinned) === JSON.stringify(subject.sources);
  const headline = isSame
    ? 'This run is pinned. Drag a slider or edit the text to see what moves.'
    : result && diffHeadline(result);
  return (
    <>
      <div class="picker">
        <button type="button" disabled={isSame} onClick={() => onPin(subject.sources)}>
          Pin this run instead
        </button>
        <button type="button" disabled={isSame} onClick={onRestore}>
          Go back to the pinned text
        </button>
        <button type="button" onClick={() => onPin(undefined)}>
          Unpin
        </button>
      </div>
      <p class="headline" aria-busy={status === 'working'}>
        {problems?.[0].message ?? headline} {status === 'working' && !isSame && <span class="note">Sharpening…</span>}
      </p>
      {!isSame && result && (
        <>
          {result.inputs.length > 0 && <Markup content={tableHtml(inputsTable(result.inputs.slice(0, MOST_INPUTS)))} />}
          <Figures charts={charts} onCell={onCell} />
        </>
      )}
    </>
  );
}
