import type { JSX } from 'preact';
import { runFacts } from '../../reports/tables.ts';
import type { Result } from '../../sim/studies/result.ts';
import type { Answer } from '../engine/use-answer.ts';

function marginOf({ cells, method }: Result): string[] {
  const widths = cells.filter((cell) => !cell.stalemate).map(({ win }) => win.high - win.low);
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  return method === 'exact' || widest === 0 ? [] : [`±${Number((50 * widest).toPrecision(2))} points`];
}

/** How far the run has come, and a way to stop it. */
export function Status({ run }: { readonly run: Answer<'run'> }): JSX.Element {
  const { value, status, progress } = run;
  const played = value?.result.cells.reduce((sum, { duels }) => sum + duels, 0) ?? 0;
  const whole = progress?.unit === 'cells' ? progress.total : (value?.planned ?? progress?.total ?? Infinity);
  const share = Math.min(1, (progress?.done ?? (played < whole ? played : 0)) / whole);
  const facts = value ? [...runFacts(value.result), ...marginOf(value.result)] : [];
  return (
    <div class="status" data-status={status}>
      <p>{facts.join(' · ') || (status === 'working' ? 'Starting…' : 'No results yet')}</p>
      {status === 'working' && (
        <button type="button" class="link" onClick={run.stop}>
          Stop
        </button>
      )}
      {status === 'stopped' && (
        <button type="button" class="link" onClick={run.again}>
          Stopped. Run again
        </button>
      )}
      {status === 'working' && <progress aria-label="The run" value={share} />}
    </div>
  );
}
