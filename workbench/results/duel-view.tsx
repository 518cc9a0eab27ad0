import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalize } from '../../reports/format.ts';
import { roundsHtml } from '../../reports/page/parts.ts';
import { endingText } from '../../reports/text/narration.ts';
import { LIMITS } from '../../sim/limits.ts';
import type { CellResult, Remarkable } from '../../sim/studies/result.ts';
import type { Subject } from '../engine/questions.ts';
import { useAnswer, useSettled } from '../engine/use-answer.ts';
import { NumberBox } from '../ui/number-box.tsx';
import { Markup } from './figure.tsx';

interface Props {
  readonly subject: Subject;
  readonly number: number;
  readonly cell: CellResult;
}

const NAMES: readonly Remarkable[] = ['typical_win', 'typical_loss', 'shortest', 'longest'];

/** One duel of a cell, die by die. */
export function DuelView({ subject, number, cell }: Props): JSX.Element {
  const [chosen, choose] = useState<Remarkable | number>();
  const names = NAMES.filter((name) => cell.remarkable[name] !== undefined);
  const name = typeof chosen === 'number' ? undefined : (names.find((one) => one === chosen) ?? names.at(0));
  const duel = typeof chosen === 'number' ? chosen : ((name && cell.remarkable[name]) ?? 1);
  const asked = useMemo(() => ({ ...subject, cell: number, duel }), [subject, number, duel]);
  const { value: replay, problems } = useAnswer('replay', useSettled(asked, 100));
  const rounds = useMemo(() => replay && <Markup content={roundsHtml(replay)} />, [replay]);
  return (
    <section class="duel">
      <h3>Watch a duel</h3>
      <div class="picker">
        {names.map((one) => (
          <button key={one} type="button" aria-pressed={one === name} onClick={() => choose(one)}>
            {capitalize(one.replace('_', ' '))}
          </button>
        ))}
        <span class="note">Duel</span>
        <NumberBox label="Duel" value={duel} min={1} max={LIMITS.duelsACell} isStrict onValue={choose} />
        <button type="button" onClick={() => choose(duel + 1)}>
          Next
        </button>
      </div>
      <p class="ending">{problems?.[0].message ?? (replay && endingText(replay, cell))}</p>
      {rounds}
      {replay?.abridged && <p class="note">This is the start of a very long duel. "tiltyard replay" tells it all.</p>}
    </section>
  );
}
