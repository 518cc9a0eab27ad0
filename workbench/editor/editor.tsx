import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place, Problem } from '../../sim/errors.ts';
import { cellSpan } from '../../sim/text/edit-csv.ts';
import { TABLE_FILE } from '../files/sources.ts';
import { markChange, setupOf } from './setup.ts';
import type { Suggest } from './suggestions.ts';

interface Props {
  readonly name: string;
  readonly text: string;
  readonly isShown: boolean;
  readonly problems: readonly Problem[];
  /** The cursor goes there whenever this is a new object. */
  readonly visit: Place | undefined;
  readonly suggest: Suggest;
  onEdit(text: string): void;
}

export function Editor(props: Props): JSX.Element {
  const { name, text, isShown, problems, visit } = props;
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const onEdit = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== latest.current.text) latest.current.onEdit(state.doc.toString());
    });
    const setup = setupOf(name, !TABLE_FILE.test(name), (...asked) => latest.current.suggest(...asked));
    const view = new EditorView({ doc: text, parent: holder.current as HTMLElement, extensions: [setup, onEdit] });
    editor.current = view;
    return () => view.destroy();
  }, [name]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const old = view.state.doc.toString();
    if (old === text) return;
    const changes = changeOf(old, text);
    const span = { from: changes.from, to: changes.from + changes.insert.length };
    const scroll = view.hasFocus ? [] : [EditorView.scrollIntoView(span.from, { yMargin: 60 })];
    view.dispatch({ changes, effects: [markChange.of(span), ...scroll] });
  }, [text]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const mark = (problem: Problem): Diagnostic => ({
      ...spanOf(view.state.doc, { ...problem, file: name }),
      severity: 'error',
      message: problem.message,
    });
    view.dispatch(setDiagnostics(view.state, problems.filter(({ file, line }) => file === name && line).map(mark)));
  }, [problems, name]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (visit?.file !== name) return;
    const { from, to } = spanOf(view.state.doc, visit);
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  }, [visit, name]);

  return <div ref={holder} class="editor" hidden={!isShown} />;
}

/** One replacement, of whole words, that turns one text into the other. The cursor and the undo history survive it. */
function changeOf(old: string, next: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === next[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  while (head > 0 && /[\w.]/.test(old[head - 1])) head--;
  while (tail > 0 && /[\w.]/.test(old[old.length - tail])) tail--;
  return { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) };
}

/** The word at a place, or the cell of a table. */
function spanOf(doc: Text, place: Place): { from: number; to: number } {
  const { file, line = 1, column = 1 } = place;
  const row = doc.line(Math.min(line, doc.lines));
  if (TABLE_FILE.test(file)) return cellIn(doc, place) ?? { from: row.from, to: row.to };
  const from = Math.min(row.from + column - 1, row.to);
  return { from, to: from + (/^(?:[\p{L}\d_./%-]+|.)?/u.exec(doc.sliceString(from, row.to))?.[0].length ?? 0) };
}

/** A table that cannot be read has no cells. */
function cellIn(doc: Text, place: Place): { from: number; to: number } | undefined {
  try {
    return cellSpan(doc.toString(), place);
  } catch {
    return undefined;
  }
}
