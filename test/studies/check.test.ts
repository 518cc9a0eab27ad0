import { describe, expect, it } from 'vitest';
import { junitXml } from '../../reports/check/junit.ts';
import { markdownSummary, terminalSummary } from '../../reports/summary.ts';
import { check } from '../../sim/studies/check/check.ts';
import { choppy, EXACT, OPTIONS, SWEEP, scenario, seeds, tosses } from './support.ts';

const expecting = async (expectation: string, caller = '{}', more = '') =>
  (await tosses(`expect: [${expectation}]\n${more}`, caller)).with({ duels: 64_000 });

describe('check', () => {
  it.each([
    ['{ measure: win, between: [45%, 55%] }', 'pass', 'pass'],
    ['{ measure: win, at_least: 60% }', 'fail', 'fail'],
    ['{ measure: loss, at_most: 40% }', 'fail', 'fail'],
    ['{ measure: win, at_least: 50% }', 'open', 'pass'],
    ['{ measure: draw, at_most: 0% }', 'open', 'pass'],
    ['{ measure: draw, at_most: 0.1% }', 'pass', 'pass'],
    ['{ measure: rounds, at_most: 3 }', 'pass', 'pass'],
    ['{ measure: rounds, at_least: 2.5 }', 'fail', 'fail'],
  ])('judges %s as %s, and %s exactly', async (expectation, sampled, exact) => {
    const study = await expecting(expectation, '{}', 'rules: { pace: 0.5 }');
    expect([(await check(study, OPTIONS)).verdict, (await check(study, EXACT)).verdict]).toEqual([sampled, exact]);
  });

  it('fails "never" at the first time that it happens', async () => {
    expect((await check(await expecting('{ measure: win, at_most: 0% }', '{ odds: 0.0001 }'), OPTIONS)).verdict).toBe(
      'fail',
    );
  });

  it('fails a length where no duel ends', async () => {
    const study = await expecting('{ measure: rounds, at_most: 9 }', '{}', 'rules: { pace: 0 }\nmax_rounds: 20');
    const [{ expectations }] = (await check(study, OPTIONS)).files;
    expect(expectations[0].cells).toMatchObject([{ verdict: 'fail', estimate: null, stalemate: true }]);
  });

  it('spends duels only where the verdict is open, up to the cap', async () => {
    const study = await expecting(
      '{ measure: win, at_least: 50% }',
      '{}',
      'vary: { fighters.caller.odds: [0.9, 0.47, 0.5] }',
    );
    const { files, verdict, counts } = await check(study, OPTIONS);
    const [clear, near, level] = files[0].expectations[0].cells.map(({ duels }) => duels);
    expect([clear, near > 1000 && near <= 16_000, level]).toEqual([1000, true, 64_000]);
    expect({ verdict, counts }).toEqual({ verdict: 'fail', counts: { pass: 1, fail: 1, open: 1 } });
  });

  it("goes past a file's own duels if it must", async () => {
    const study = await tosses('duels: 100\nexpect: [{ measure: win, at_least: 49% }]');
    expect(await check(study, OPTIONS)).toMatchObject({ verdict: 'pass', files: [{ cap: 10_000_000 }] });
  });

  it('is wrong in under 1% of runs, with every cell of two files right on its bound', async () => {
    const onBounds = (rates: number[]) => {
      const bounds = rates.map(
        (rate) => `{ measure: win, at_least: ${rate}, where: { fighters.caller.odds: ${rate} } }`,
      );
      return expecting(bounds.join(), '{}', `vary: { fighters.caller.odds: [${rates}] }`);
    };
    const files = [await onBounds([0.0002, 0.3, 0.5]), await onBounds([0.01, 0.8, 0.9995])];
    let wrong = 0;
    for (const seed of seeds(150)) {
      const seeded = files.map((file, at) => file.with({ seed: 2 * seed + at, duels: 4000 }));
      wrong += +((await check(seeded, OPTIONS)).counts.open < 6);
    }
    // At a true 1%, more than 4 of 150 has a chance of 2%. Plain 95% intervals would be wrong about 60 times.
    expect(wrong).toBeLessThanOrEqual(4);
  });

  it('shares its risk among files', async () => {
    const study = await expecting('{ measure: win, at_least: 10% }');
    const lowOf = async (copies: number) =>
      (await check(Array(copies).fill(study), OPTIONS)).files[0].expectations[0].cells[0].estimate?.low ?? 0;
    expect(await lowOf(20)).toBeLessThan((await lowOf(1)) - 0.005);
  });

  it('is the same for any workers and chunks', async () => {
    const study = await scenario(`${SWEEP}expect: [{ measure: win, between: [50%, 60%] }]`, { duels: 50_000 });
    expect(await check(study, choppy(4, 999))).toEqual(await check(study, OPTIONS));
  });

  it('refuses a file that expects nothing', async () => {
    await expect(check(await tosses(), OPTIONS)).rejects.toThrow('study.yaml  There is no "expect" to check.');
  });
});

describe("a check's reports", () => {
  const NAME = '<b>"A" & B|*';
  const checked = async () => {
    const text = `ruleset: ./coin.ts
fighters: { '${NAME}': {}, other: {} }
matchups: [{ a: '${NAME}', b: other }]
expect:
  - { measure: win, at_least: 10% }
  - { measure: win, at_least: 90% }
  - { measure: draw, at_most: 0% }`;
    return check(await scenario(text, { duels: 2000 }), OPTIONS);
  };

  it('count failures and errors in JUnit XML, where names stay text', async () => {
    const xml = junitXml(await checked());
    expect(xml).toContain('<testsuite name="study.yaml" tests="3" failures="1" errors="1">');
    expect(xml).toMatch(/line="6">\n *<failure type="failed" message="Expected win at least 90%, found \d+\.\d% \(/);
    expect(xml).toContain('&#60;b&#62;&#34;A&#34; &#38; B');
  });

  it('say what to do, and keep names out of Markdown', async () => {
    const result = await checked();
    expect(terminalSummary(result, 200)).toContain('Failed: 1 of 3 checks, and 1 more is too close to call.');
    expect(terminalSummary(result, 200)).toContain('Allow a little');
    expect(markdownSummary(result)).toContain('\\<b\\>"A" \\& B\\|\\*');
  });
});
