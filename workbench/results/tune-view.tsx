import type { JSX } from 'preact';
import type { Settings } from '../../sim/scenario/scenario.ts';
import { pathLabel } from '../../sim/studies/labels.ts';
import type { PlacedKnob } from '../engine/outline.ts';
import { rangeOf } from '../knobs/groups.ts';
import { type Study, StudyView } from './study-view.tsx';

interface Props {
  readonly study: Study<'tune'>;
  readonly knobs: readonly PlacedKnob[];
  onSet(settings: Settings): void;
}

export function TuneView({ study, knobs, onSet }: Props): JSX.Element {
  const isTunable = knobs.some(({ tuned }) => tuned);
  const numbers = knobs.filter(({ value, used, tuned }) => typeof value === 'number' && used && !tuned);
  const found = Object.entries(study.value?.values ?? {});
  const changes = found.filter(([path, value]) => knobs.find((knob) => knob.path === path)?.value !== value);

  function add(menu: HTMLSelectElement): void {
    const knob = numbers[Number(menu.value)];
    const { min: from, max: to, step } = rangeOf(knob, Number(knob.value));
    onSet({ [`tune.adjust.${knob.path}`]: { from, to, step } });
    menu.selectedIndex = 0;
  }

  const options = (isWritten: boolean): JSX.Element[] =>
    numbers.flatMap(({ path, place }, at) =>
      Boolean(place) === isWritten ? (
        <option key={path} value={at}>
          {pathLabel(path)}
        </option>
      ) : (
        []
      ),
    );
  return (
    <>
      {!isTunable && (
        <p>Tuning finds the numbers that bring every cell nearest an even fight. Choose which may change.</p>
      )}
      <StudyView study={study} action={isTunable ? 'Find the values' : undefined}>
        {found.length > 0 && (
          <button
            type="button"
            class="primary"
            disabled={changes.length === 0}
            onClick={() => onSet(Object.fromEntries(changes))}
          >
            {changes.length > 0 ? 'Apply these values' : 'Applied'}
          </button>
        )}
        <select aria-label="Add a number to tune" onChange={(event) => add(event.currentTarget)}>
          <option hidden>Add a number to tune…</option>
          <optgroup label="Written in the scenario">{options(true)}</optgroup>
          <optgroup label="Defaults">{options(false)}</optgroup>
        </select>
      </StudyView>
    </>
  );
}
