import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { Knob } from '../../sim/scenario/knobs.ts';
import { NumberBox } from '../ui/number-box.tsx';
import { type Row, rangeOf } from './groups.ts';

interface Props {
  readonly row: Row;
  readonly value: Knob['value'];
  /** The value that the knob had when the scenario was opened. */
  readonly original: Knob['value'];
  onTurn(value: Knob['value']): void;
}

type ControlProps = Props & { readonly id: string };

export function KnobRow(props: Props): JSX.Element {
  const { row, value, original, onTurn } = props;
  const { knob, label } = row;
  const id = useId();
  const notes = [knob.assumed && 'This default is assumed.', knob.varied && 'An axis changes it in some cells.'];
  return (
    <div class={`knob ${knob.kind}`} data-path={knob.path}>
      <label for={id} title={[knob.description, knob.path, ...notes].filter(Boolean).join('\n')}>
        {label}
      </label>
      {value !== original && (
        <button type="button" class="reset" title={`Back to ${original}`} onClick={() => onTurn(original)}>
          ↺ {`${original}`}
        </button>
      )}
      <Control {...props} id={id} />
    </div>
  );
}

function Control(props: ControlProps): JSX.Element {
  const { id, row, value, onTurn } = props;
  if (typeof value === 'boolean') {
    return <input id={id} type="checkbox" checked={value} onChange={(event) => onTurn(event.currentTarget.checked)} />;
  }
  if (row.knob.kind === 'choice') {
    return (
      <select id={id} value={`${value}`} onChange={(event) => onTurn(event.currentTarget.value)}>
        {row.knob.choices?.map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    );
  }
  if (row.knob.kind !== 'dice') return <Slider {...props} />;
  return (
    <input
      id={id}
      type="text"
      key={value}
      defaultValue={`${value}`}
      onChange={(event) => onTurn(event.currentTarget.value)}
    />
  );
}

function Slider({ id, row: { knob, label }, value, original, onTurn }: ControlProps): JSX.Element {
  const number = Number(value);
  // The ends stay put during a drag, and move only for a value that was typed outside them.
  const range = useRef(rangeOf(knob, Number(original)));
  if (number < range.current.min || number > range.current.max) range.current = rangeOf(knob, number);
  const { min, max, step } = range.current;
  const shareOf = (at: number): number => Math.min(1, Math.max(0, (at - min) / (max - min || 1)));
  return (
    <>
      <NumberBox id={id} value={number} min={knob.min} max={knob.max} step={step} onValue={onTurn} />
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        step={step}
        value={number}
        style={{
          '--from': shareOf(Math.min(0, number)),
          '--to': shareOf(Math.max(0, number)),
          '--original': shareOf(Number(original)),
        }}
        onInput={(event) => onTurn(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}
