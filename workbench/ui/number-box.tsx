import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly id?: string;
  readonly label?: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** A number that is out of bounds or off the step is put back. */
  readonly isStrict?: boolean;
  onValue(value: number): void;
}

/** Its text is set only when the value changes, so that a redraw never disturbs a number that is half typed. */
export function NumberBox({ label, value, isStrict, onValue, ...attributes }: Props): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const show = (): void => {
    (box.current as HTMLInputElement).value = `${value}`;
  };
  useLayoutEffect(show, [value]);
  const commit = (): void => {
    const { valueAsNumber, validity } = box.current as HTMLInputElement;
    if (Number.isFinite(valueAsNumber) && (validity.valid || !isStrict)) onValue(valueAsNumber);
    else show();
  };
  return <input ref={box} type="number" aria-label={label} {...attributes} onChange={commit} />;
}
