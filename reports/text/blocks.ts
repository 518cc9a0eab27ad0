import type { Table } from '../table.ts';
import { paragraph, printable, terminalTable, terminalWidth } from './terminal.ts';

/** A piece of a summary, in plain text. The parts that it has are set in this order, close together. */
export interface Block {
  readonly heading?: string;
  readonly text?: string;
  readonly items?: readonly string[];
  /** Never wrapped, so that they can be copied. */
  readonly commands?: readonly string[];
  readonly table?: Table;
}

/** With no final newline. */
export function terminalText(blocks: readonly Block[], width = terminalWidth()): string {
  const linesOf = ({ heading, text, items = [], commands = [], table }: Block): (string | undefined)[] => [
    heading && paragraph(heading, '', width),
    text && paragraph(text, '', width),
    ...items.map((item) => paragraph(item, '• ', width)),
    ...commands.map((command) => `  ${printable(command)}`),
    table && terminalTable(table, width),
  ];
  return blocks.map((block) => linesOf(block).filter(Boolean).join('\n')).join('\n\n');
}

export function markdownText(blocks: readonly Block[]): string {
  const partsOf = ({ heading, text, items = [], commands = [], table }: Block): (string | undefined)[] => [
    heading && `## ${markdownEscape(heading)}`,
    text && markdownLine(text),
    items.map((item) => `- ${markdownLine(item)}`).join('\n'),
    commands.map((command) => `    ${printable(command)}`).join('\n'),
    table && markdownTable(table),
  ];
  return `${blocks.flatMap(partsOf).filter(Boolean).join('\n\n')}\n`;
}

/** At the start of a line, a name such as "1. Guard" or "- none -" would also begin a list. */
function markdownLine(text: string): string {
  return markdownEscape(text.trimStart()).replace(/^(\d+(?=[.)] )|(?=[-+]))/, '$1\\');
}

export function markdownTable({ columns, rows }: Table): string {
  const lines = [
    columns.map(({ heading }) => markdownEscape(heading)),
    columns.map(({ numeric }) => (numeric ? '--:' : '---')),
    ...rows.map((row) => row.map(markdownEscape)),
  ];
  return lines.map((line) => `| ${line.join(' | ')} |`).join('\n');
}

/** An underscore inside a word is no markup, and is left to be read. */
export function markdownEscape(text: string): string {
  return printable(text).replace(/[\\`*[\]<>|~&$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}
