import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { changeText, decimalsFor, percent, rateText } from '../../reports/format.ts';
import { cellsCsv, markdownSummary, narrationText, terminalSummary } from '../../reports/index.ts';
import { markdownText } from '../../reports/text/blocks.ts';
import { terminalTable, widthOf } from '../../reports/text/terminal.ts';
import { HOSTILE, resultOf, roster, SHAPES } from './scenarios.ts';

describe('figures', () => {
  it('never rounds a rare event to never, or a near certainty to always', () => {
    expect([0, 1e-7, 0.5312, 1 - 1e-7, 1].map((rate) => percent(rate))).toEqual([
      '0%',
      '<0.1%',
      '53.1%',
      '>99.9%',
      '100%',
    ]);
  });

  it('gives as many decimals as the interval supports', () => {
    expect(rateText({ value: 0.5312, low: 0.5302, high: 0.5322 })).toBe('53.1% (53.0–53.2%)');
    expect(decimalsFor([{ value: 0.5, low: 0.4999, high: 0.5001 }])).toBe(2);
    expect(rateText({ value: 0.312374678, low: 0.312374678, high: 0.312374679 })).toBe('31.24%');
  });

  it('calls a change noise only when its interval holds 0', () => {
    expect(changeText({ value: 0.002, low: -0.001, high: 0.005 })).toBe('+0.2 points (−0.1 to +0.5), within noise');
    expect(changeText({ value: -0.02, low: -0.03, high: -0.01 })).toBe('−2.0 points (−3.0 to −1.0)');
  });
});

describe('a terminal table', () => {
  const columns = [
    { heading: 'Name' },
    { heading: 'Win', numeric: true },
    { heading: 'Extra', numeric: true, optional: true },
  ];

  it('lines up wide characters, emoji and accents', () => {
    const rows = ['剣士', 'e\u0301pe\u0301e', '🐉', 'Bob'].map((name) => [name, '5%', '1']);
    expect(terminalTable({ columns, rows }, 80).split('\n').slice(2)).toEqual([
      '剣士   5%      1',
      'e\u0301pe\u0301e   5%      1',
      '🐉     5%      1',
      'Bob    5%      1',
    ]);
  });

  it('drops optional columns and wraps names to fit, and cuts nothing', () => {
    const lines = terminalTable({ columns, rows: [['Sir Reginald of the Marches', '53.1%', '1']] }, 20).split('\n');
    expect(lines.slice(2)).toEqual(['Sir Reginald   53.1%', 'of the', 'Marches']);
  });

  it('shows control codes instead of sending them', () => {
    expect(terminalTable({ columns, rows: [['\u001b[2Ja\nb\u202e', '', '']] })).toContain('\ufffd[2Ja b\ufffd');
  });
});

describe('the summary of a run', () => {
  it('says which changes are noise, and which cell is the baseline', async () => {
    const lines = terminalSummary(await resultOf({ ...SHAPES.baseline, duels: 2000 }), 160).split('\n');
    expect(lines.find((line) => /none +6 /.test(line))).toContain('baseline');
    expect(lines.find((line) => /none +7 /.test(line))).toContain('noise');
    expect(lines.find((line) => /plate +6 /.test(line))).toMatch(/% +\+\d\d\.\d /);
  });

  it('fits a narrow terminal', async () => {
    const lines = terminalSummary(await resultOf(SHAPES.stalemate), 60).split('\n');
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(60);
  });

  it('lists both ends of a long run and says so', async () => {
    const result = await resultOf(SHAPES['three axes']);
    const text = terminalSummary(result, 160);
    const wins = result.cells.map((cell) => cell.win.value);
    expect(text).toMatch(/cells.csv\shas all 81/);
    for (const end of [Math.min(...wins), Math.max(...wins)]) expect(text).toContain(percent(end));
  });

  it('narrates a duel round by round and names the winner', async () => {
    const { replays, cells } = await resultOf(SHAPES['one cell']);
    expect(narrationText(replays[0], cells[0])).toMatch(
      /\nRound 1\n {2}\S.*\n\nSide a \(knight\) wins in \d+ rounds?\.$/s,
    );
  });
});

describe('Markdown', () => {
  it('keeps names as text', async () => {
    const text = markdownSummary(await resultOf(SHAPES.hostile));
    expect(text).toContain(String.raw`=HYPERLINK("x")\|\*a\*\[b\](c) \$\& \<!--`);
    expect(text).not.toMatch(/(?<!\\)</);
  });

  it('does not let a name begin a list', () => {
    expect(markdownText([{ text: '1. Guard wins.', items: ['- none - loses.'] }])).toBe(
      '1\\. Guard wins.\n\n- \\- none - loses.\n',
    );
  });
});

describe('cells.csv', () => {
  const rowsOf = (text: string) =>
    Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

  it('has a row for each cell with its very numbers', async () => {
    const result = await resultOf(SHAPES.baseline);
    const rows = rowsOf(cellsCsv(result));
    expect(rows.map((row) => Number(row.win_low))).toEqual(result.cells.map((cell) => cell.win.low));
    expect(rows[5]).toMatchObject({
      cell: '6',
      'fighters.knight.armor': 'plate',
      change: `${result.cells[5].change?.value}`,
      baseline_cell: '1',
      hits_a: `${result.cells[5].counters.hits.a}`,
    });
  });

  it('keeps names that a spreadsheet would compute or convert as text', async () => {
    const names = [HOSTILE[3], '+1 sword', '@home', '1/2', '1e5', 'épée;=1'];
    const text = cellsCsv(await resultOf({ ...roster(names), duels: 10 }));
    expect(text).toMatch(/^\ufeff.*"épée;=1"/s);
    expect([...new Set(rowsOf(text).map((row) => row.a))]).toEqual([
      ...names.slice(0, -1).map((name) => `'${name}`),
      'épée;=1',
    ]);
  });
});
