import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Knob } from '../../sim/scenario/knobs.ts';
import type { Settings } from '../../sim/scenario/scenario.ts';
import type { PlacedKnob } from '../engine/outline.ts';
import { type Group, groupsOf, type Row } from './groups.ts';
import { KnobRow } from './knob-row.tsx';

interface Props {
  readonly knobs: readonly PlacedKnob[] | undefined;
  /** Whether the knobs were read from the text as it now stands. */
  readonly isFresh: boolean;
  /** It says whether the text took the values. */
  onSet(settings: Settings): boolean;
}

/** Past this many rows a group opens only on demand, which keeps a roster of hundreds quick. */
const MOST_ROWS = 80;

export function Knobs({ knobs, isFresh, onSet }: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const [unfolded, setUnfolded] = useState<readonly string[]>([]);
  const { current: originals } = useRef(new Map<string, Knob['value']>());
  /** Values that are in the text, which has not been read again yet. */
  const [turned, setTurned] = useState<Readonly<Record<string, Knob['value']>>>({});
  useLayoutEffect(() => {
    if (isFresh) setTurned({});
  }, [isFresh, knobs]);

  const groups = useMemo(() => groupsOf(knobs ?? []), [knobs]);
  // Groups with nothing written go last, and stay there when a slider writes something.
  const ids = groups.map(({ id }) => id).join('\n');
  const quiet = useMemo(
    () => groups.filter(({ rows }) => !rows.some((row) => row.isFeatured)).map(({ id }) => id),
    [ids],
  );
  const ordered = groups.toSorted((one, other) => Number(quiet.includes(one.id)) - Number(quiet.includes(other.id)));

  const terms = search
    .toLowerCase()
    .split(/[\s._]+/)
    .filter(Boolean);
  const matches = ({ knob }: Row): boolean =>
    terms.every((term) => `${knob.path} ${knob.description}`.toLowerCase().includes(term));
  let room = MOST_ROWS;
  const rowsOf = ({ id, rows }: Group): Row[] => {
    if (terms.length === 0 && unfolded.includes(id)) return rows;
    const shown = room > 0 ? rows.filter(terms.length > 0 ? matches : (row) => row.isFeatured) : [];
    room -= shown.length;
    return shown;
  };

  function rowOf(row: Row): JSX.Element {
    const { path, value } = row.knob;
    if (!originals.has(path)) originals.set(path, value);
    const onTurn = (to: Knob['value']): void => {
      const isTaken = onSet({ [path]: to });
      setTurned((old) => ({ ...old, ...(isTaken && { [path]: to }) }));
    };
    return (
      <KnobRow
        key={path}
        row={row}
        value={turned[path] ?? value}
        original={originals.get(path) ?? value}
        onTurn={onTurn}
      />
    );
  }

  const sections = ordered.flatMap((group) => {
    const { id, title } = group;
    const rows = rowsOf(group);
    if (terms.length > 0 && rows.length === 0) return [];
    const isOpen = unfolded.includes(id);
    const hidden = group.rows.length - rows.length;
    const toggle = (): void => setUnfolded(isOpen ? unfolded.filter((other) => other !== id) : [...unfolded, id]);
    return (
      <section key={id}>
        <header>
          <h3 title={title}>{title}</h3>
          {terms.length === 0 && (isOpen || hidden > 0) && (
            <button type="button" class="link" aria-expanded={isOpen} onClick={toggle}>
              {isOpen ? 'Fewer' : rows.length > 0 ? `${hidden} more` : `Show ${hidden}`}
            </button>
          )}
        </header>
        {rows.map(rowOf)}
      </section>
    );
  });

  return (
    <aside class="knobs" aria-label="Sliders">
      <div class="bar">
        <input
          type="search"
          placeholder="Find a stat or a rule"
          aria-label="Find a stat or a rule"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <div class="scroll">
        {sections}
        {sections.length === 0 && (
          <p class="note">{knobs ? 'Nothing matches.' : 'Sliders appear when the scenario has been read.'}</p>
        )}
      </div>
    </aside>
  );
}
