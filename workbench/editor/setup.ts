import { acceptCompletion, autocompletion, type CompletionSource, closeBrackets } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { cursorIn } from './cursor.ts';
import type { Suggest } from './suggestions.ts';

const COLORS = HighlightStyle.define([
  { tag: tags.comment, class: 'token-comment' },
  { tag: tags.propertyName, class: 'token-key' },
  { tag: [tags.string, tags.labelName], class: 'token-string' },
  { tag: [tags.separator, tags.punctuation, tags.brace, tags.squareBracket], class: 'token-mark' },
]);

/** Marks the text that a slider or the disk has just changed, until the next edit. */
export const markChange = StateEffect.define<{ from: number; to: number }>();
const changeMark = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const span = effects.find((effect) => effect.is(markChange))?.value;
    if (span && span.from < span.to)
      return Decoration.set(Decoration.mark({ class: 'changed' }).range(span.from, span.to));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A line that wraps goes on beneath its own text, so that it cannot be taken for one of an outer level. */
const indents = new MatchDecorator({
  regexp: /^[ -]*\S/g,
  decorate: (add, from, to) =>
    add(from, from, Decoration.line({ attributes: { style: `--hang: ${to - from + 1}ch` } })),
});
const hangingIndent = ViewPlugin.define(
  (view) => ({
    lines: indents.createDeco(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.lines = indents.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export function setupOf(name: string, isYaml: boolean, suggest: Suggest): Extension {
  const complete: CompletionSource = ({ state, pos, explicit }) => {
    const cursor = cursorIn(state.sliceDoc(0, pos));
    if (cursor === undefined || (!explicit && !/[\p{L}_.]$/u.test(cursor.typed))) return null;
    const { options, length } = suggest(cursor, state.doc.toString());
    return { from: pos - length, options };
  };
  return [
    lintGutter(),
    lineNumbers(),
    history(),
    highlightSpecialChars(),
    changeMark,
    EditorView.contentAttributes.of({ 'aria-label': name }),
    isYaml
      ? [
          yaml(),
          syntaxHighlighting(COLORS),
          bracketMatching(),
          closeBrackets(),
          autocompletion({ override: [complete], icons: false }),
          EditorView.lineWrapping,
          hangingIndent,
          keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
        ]
      : [],
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  ];
}
