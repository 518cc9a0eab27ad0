import { spawnSync } from 'node:child_process';
import { against, atMost, type Row } from '../measure.ts';
import { measureQueue } from '../queue.ts';
import { measureWorkbench } from '../workbench.ts';

export async function* queue(): AsyncGenerator<Row> {
  if (spawnSync('redis-server', ['--version']).status !== 0) {
    return yield { work: 'The queue', measured: 'skipped: no redis-server' };
  }
  const { overhead, queueSeconds, localSeconds, job } = await measureQueue();
  yield atMost("The queue's overhead", 100 * overhead, 10, '%', against(queueSeconds, localSeconds));
  const cost = `${job.serverMs.toFixed(2)} ms in the server, ${job.studyMs.toFixed(2)} ms in the study`;
  yield { work: 'One job on the queue', measured: `${cost}, ${(job.bytes / 1000).toFixed(0)} kB` };
}

export async function* workbench(): AsyncGenerator<Row> {
  const figures = await measureWorkbench();
  if (figures === undefined) return yield { work: 'The workbench', measured: 'skipped: no Chromium' };
  const { firstNumbersMs, longestTaskMs, workerRatio } = figures;
  const worst = `at worst ${firstNumbersMs.worst.toFixed(0)}`;
  yield atMost('From a slider to first numbers, 25 cells', firstNumbersMs.median, 100, 'ms', worst);
  yield { work: "The page's longest task", measured: longestTaskMs ? `${longestTaskMs.toFixed(0)} ms` : 'under 50 ms' };
  yield atMost('A Web Worker against a Node worker', workerRatio, 1.3, '×');
}
