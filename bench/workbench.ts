import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { median } from 'simple-statistics';
import { packageFile } from '../sim/files/package.ts';
import type { Job, JobResult } from '../sim/pool/runner.ts';
import { threadRunner } from '../sim/pool/threads/pool.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { executablePath } from '../test/support/chromium.ts';

export interface WorkbenchFigures {
  /** From a key on a slider to the frame after the first chart has the new numbers. */
  readonly firstNumbersMs: { readonly median: number; readonly worst: number };
  /** On the page's own thread, over a drag and the run that follows. A browser reports none under 50 ms, which gives 0. */
  readonly longestTaskMs: number;
  /** A Web Worker's time for a job over a Node worker's. */
  readonly workerRatio: number;
  /** A whole long run's time, from an edit to its last stage, over that of `tiltyard run`. */
  readonly runRatio: number;
}

const ARMORS = '[none, leather, reinforced_leather, piece_metal, full_plate]';
const SCENARIO = `ruleset: arg
duels: 100000
fighters:
  knight: { attack: 8, dodge: 4, weapon: sword }
  raider: { attack: 8, dodge: 4, weapon: mace }
matchups: [{ a: knight, b: raider }]
vary:
  fighters.knight.armor: ${ARMORS}
  fighters.raider.armor: ${ARMORS}
`;
const SLIDER = '[data-path="rules.weapons.mace.multiplier"] [type=range]';
const FINISHED = '[data-status=done]';
/** Each pause ends at another point of the run before it, from its first stage to its last. */
const PAUSES_MS = [0, 30, 80, 150, 300, 600, 1200];
const JOB_DUELS = 100_000;
const TRIES = 4;
const LONG_RUN = SCENARIO.replace('100000', '2000000');
const COMMAND = packageFile('dist/tiltyard.js');

/** Times the built workbench on 25 cells, in Chromium. With no Chromium on the PATH there are no figures. */
export async function measureWorkbench(): Promise<WorkbenchFigures | undefined> {
  if (executablePath === undefined) return undefined;
  const browser = await chromium.launch({ executablePath });
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-'));
  const file = join(folder, 'armors.yaml');
  writeFileSync(file, SCENARIO);
  const server = spawn(process.execPath, [COMMAND, 'workbench', file, '--port', '0']);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${await once(server.stdout, 'data')}`.trim());
    await page.waitForSelector(FINISHED);
    const longestTaskMs = await longestTask(page);
    const delays = await delaysOf(page);
    await page.waitForSelector(FINISHED);
    const firstNumbersMs = { median: median(delays), worst: Math.max(...delays) };
    return {
      firstNumbersMs,
      longestTaskMs,
      workerRatio: await workerRatio(page),
      runRatio: await runRatio(page, folder),
    };
  } finally {
    await browser.close();
    server.kill();
    rmSync(folder, { recursive: true });
  }
}

async function longestTask(page: Page): Promise<number> {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: 'longtask',
    });
    return durations;
  });
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(SLIDER).boundingBox()) ?? {};
  await page.mouse.move(x + width * 0.3, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + height / 2, { steps: 60 });
  await page.mouse.up();
  await page.waitForSelector(FINISHED);
  await page.waitForTimeout(500);
  return Math.max(...(await tasks.jsonValue()));
}

async function delaysOf(page: Page): Promise<number[]> {
  const delays: number[] = [];
  await page.focus(SLIDER);
  for (const pause of [...PAUSES_MS, ...PAUSES_MS, ...PAUSES_MS]) {
    const timing = await page.evaluateHandle(timeNextKey);
    await page.keyboard.press('ArrowLeft');
    delays.push(await timing.evaluate(({ delay }) => delay));
    await page.waitForTimeout(pause);
  }
  return delays;
}

/** Runs in the page. */
function timeNextKey(): { delay: Promise<number> } {
  const view = document.querySelector('.view') as HTMLElement;
  const delay = new Promise<number>((resolve) => {
    const onKey = ({ timeStamp }: KeyboardEvent): void => {
      let wasStale = false;
      const changes = new MutationObserver(() => {
        wasStale ||= view.dataset.stale === 'true';
        if (!wasStale || view.dataset.stale === 'true' || view.querySelector('.plot')?.ariaBusy === 'true') return;
        changes.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - timeStamp));
      });
      changes.observe(view, { subtree: true, attributeFilter: ['data-stale', 'aria-busy'] });
    };
    addEventListener('keydown', onKey, { once: true });
  });
  return { delay };
}

/** The two take turns, and each cell's best time counts, which leaves out warming up and other work on the machine. */
async function workerRatio(page: Page): Promise<number> {
  const { cells, rulesetSource } = await parseScenario({ file: 'armors.yaml', text: SCENARIO });
  const tasks = cells.map((setup) => ({ kind: 'sample', setup, seed: 1, from: 0, to: JOB_DUELS }) as const);
  const job: Job = { ruleset: rulesetSource, tasks };
  const player = await page.evaluateHandle(() => {
    const script = JSON.parse(document.getElementById('worker')?.textContent as string);
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    worker.postMessage({ role: 'player' });
    return worker;
  });
  const playInBrowser = (): Promise<JobResult> =>
    player.evaluate((worker, json) => {
      worker.postMessage({ job: JSON.parse(json) });
      return new Promise<JobResult>((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
      });
    }, JSON.stringify(job));

  const node = threadRunner({ threads: 1 });
  const best = [tasks.map(() => Infinity), tasks.map(() => Infinity)];
  for (let tried = 0; tried < TRIES; tried++) {
    for (const [side, result] of [await playInBrowser(), await node.play(job)].entries()) {
      if ('failure' in result) throw new Error(result.failure.message);
      best[side] = best[side].map((ms, cell) => Math.min(ms, result.milliseconds[cell]));
    }
  }
  await node.close();
  const [web, own] = best.map((times) => times.reduce((sum, ms) => sum + ms, 0));
  return web / own;
}

async function runRatio(page: Page, folder: string): Promise<number> {
  writeFileSync(join(folder, 'long.yaml'), LONG_RUN);
  const start = performance.now();
  execFileSync(process.execPath, [COMMAND, 'run', 'long.yaml'], { cwd: folder, stdio: 'ignore' });
  const middle = performance.now();
  await page.locator('.cm-content').fill(LONG_RUN);
  await page.waitForSelector(`${FINISHED} + [data-stale=false]`);
  return (performance.now() - middle) / (middle - start);
}
