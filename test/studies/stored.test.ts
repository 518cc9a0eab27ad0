import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cellsCsv, chartsOf, reportHtml, type Study, terminalSummary } from '../../reports/index.ts';
import { InputError } from '../../sim/errors.ts';
import { readScenario } from '../../sim/files/read-scenario.ts';
import type { Result } from '../../sim/studies/result.ts';
import { run } from '../../sim/studies/run.ts';
import { parseResult } from '../../sim/studies/stored/parse-result.ts';
import { scenarioOf } from '../../sim/studies/stored/restore.ts';
import { STUDIES } from '../reports/scenarios.ts';
import { project, ROOT } from '../support/cli.ts';
import { EXACT } from './support.ts';

// These files stand for what users have kept. Never change them to make a test pass.
const FIXTURES = join(ROOT, 'test/fixtures/format-1');
const TEXT = readFileSync(join(FIXTURES, 'result.json'), 'utf8');
const stored = () => parseResult('result.json', TEXT) as Result;

describe('files of format 1', () => {
  it('still mean what they did: the scenario and its rules solve to the stored odds', async () => {
    const { cells } = await run(await readScenario(join(FIXTURES, 'scenario.yaml')), EXACT);
    expect(cells.map(({ a, b, at }) => ({ a, b, at }))).toEqual(stored().cells.map(({ a, b, at }) => ({ a, b, at })));
    for (const [at, { win }] of stored().cells.entries()) {
      expect(Math.abs(cells[at].win.value - win.value)).toBeLessThan(win.high - win.low);
    }
  });

  it('still open and draw', async () => {
    const { tiltyard, read } = project({ 'result.json': TEXT });
    const { code, stdout, stderr } = await tiltyard('report', 'result.json');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toContain('Does a bandage turn a skirmish?');
    expect(read('report.html')).toContain(stored().replays[0].events.at(-1)?.text.slice(0, 4));
    expect(read('summary.md')).toContain('Striking first');
    expect(read('cells.csv')).toContain(`,2000,${stored().cells[3].win.value},`);
    for (const id of ['heat-map', 'changes', 'ranking', 'lengths']) expect(read(`charts/${id}.svg`)).toContain('guard');
  });

  it('hold enough to run again', async () => {
    expect((await scenarioOf(stored())).cells).toHaveLength(stored().cells.length);
  });
});

describe('a stored result', () => {
  it('opens with a byte order mark, CRLF, other spacing and fields from a later version', () => {
    const later = { ...stored(), mood: 'fine' };
    expect(parseResult('x', `\ufeff${JSON.stringify(later, null, '\t').replaceAll('\n', '\r\n')}`)).toEqual(later);
  });

  it.each([
    [TEXT.replace('"format": 1', '"format": 2'), /format 2, newer than the format 1 known here.*Upgrade Tiltyard/],
    ['{ "format": 3 }', /format 3.*a newer Tiltyard/],
    [TEXT.replace('"study": "run"', '"study": "omens"'), /No study is called "omens"/],
    [TEXT.slice(0, 5000), /cut short or damaged/],
    [TEXT.replace('"win":{"value"', '"win":{"worth"'), /cells.1.win.value is missing or wrong/],
    [JSON.stringify({ ...stored(), cells: stored().cells.slice(0, 2) }), /cells is missing or wrong/],
    [Buffer.from(TEXT, 'utf16le').toString(), /not UTF-8/],
    ['{ "name": "a package" }', /not a Tiltyard result/],
    [' \n', /empty/],
  ])('is refused with its cause, case %#', (text, message) => {
    expect(() => parseResult('old/result.json', text)).toThrow(new RegExp(`^old/result.json .*${message.source}`));
  });

  /** Copies that each lack one field, or hold null in it. Only the first item of a list is visited. */
  function* damaged(value: unknown): Generator<unknown> {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, inner] of Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined)) {
      for (const other of [undefined, null, ...damaged(inner)]) {
        yield Array.isArray(value) ? value.with(0, other) : { ...value, [key]: other };
      }
    }
  }

  it.each([['run', stored], ...Object.entries(STUDIES)] as const)(
    'of a %s is drawn or refused whatever field it has lost',
    async (_, make) => {
      const faults = new Set<string>();
      for (const copy of damaged(await make())) {
        try {
          const result = parseResult('result.json', JSON.stringify(copy)) as Study;
          terminalSummary(result);
          reportHtml(result);
          if (result.study === 'run') cellsCsv(result);
          for (const chart of chartsOf(result)) chart.spec();
        } catch (thrown) {
          if (!(thrown instanceof InputError)) faults.add(`${(thrown as Error).stack?.split('\n', 2)}`);
        }
      }
      expect([...faults]).toEqual([]);
    },
  );
});
