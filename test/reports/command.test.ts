import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { describe, expect, it } from 'vitest';
import { project } from '../support/cli.ts';
import { resultOf, SHAPES } from './scenarios.ts';

describe('tiltyard report', () => {
  it('draws a stored result again and exports each chart', async () => {
    const { tiltyard, read, path } = project({ 'out/result.json': JSON.stringify(await resultOf(SHAPES.sweep)) });
    expect(await tiltyard('report', 'out/result.json', '--cell', '2')).toMatchObject({ code: 0, stderr: '' });
    expect(read('out/report.html')).toContain('data-number="2"');
    expect(read('out/summary.md')).toContain('](charts/sweep.png)');
    expect(JSON.parse(read('out/charts/sweep.vl.json')).datasets.panel0).toHaveLength(9);
    expect(read('out/charts/lengths.svg')).toContain('knight.hp = 10');

    // With no font the text is silently lost, and the file is far smaller.
    const fontless = new Resvg(read('out/charts/sweep.svg'), {
      font: { loadSystemFonts: false },
      fitTo: { mode: 'zoom', value: 2 },
    });
    expect(readFileSync(path('out/charts/sweep.png')).length).toBeGreaterThan(
      fontless.render().asPng().length + 10_000,
    );
  });

  it('refuses a missing file, another kind of file and a missing cell, and writes nothing', async () => {
    const { tiltyard, has } = project({
      'duel.yaml': 'ruleset: d6',
      'result.json': JSON.stringify(await resultOf(SHAPES['one cell'])),
    });
    const refusal = (text: string) => ({ code: 2, stderr: expect.stringContaining(text) });
    expect(await tiltyard('report', 'gone.json')).toMatchObject(refusal('gone.json'));
    expect(await tiltyard('report', 'duel.yaml')).toMatchObject(refusal('not a Tiltyard result'));
    expect(await tiltyard('report', 'result.json', '--cell', '2')).toMatchObject(refusal('no cell 2'));
    expect(has('report.html')).toBe(false);
  });
});
