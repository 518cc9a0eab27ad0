import { playTasks } from '../pool/dispatch.ts';
import { TaskFault } from '../pool/failure.ts';
import type { StudyOptions, Task } from '../pool/runner.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Tally } from '../stats/tally.ts';
import { cellLabel, count, nameOf, replayCommand } from './labels.ts';

/** One cell of a scenario, by its index. */
export interface Subject {
  readonly scenario: Scenario;
  readonly cell: number;
}

/** A task, with the cells that it plays. */
export interface Order extends Subject {
  readonly twin?: Subject;
  readonly task: Task;
}

/** Plays tasks of one ruleset. A fault says where it happened, and how to see it again. */
export async function playOrders(orders: readonly Order[], options: StudyOptions): Promise<Tally[]> {
  if (orders.length === 0) return [];
  const tasks = orders.map(({ task }) => task);
  try {
    return await playTasks(orders[0].scenario.rulesetSource, tasks, options);
  } catch (thrown) {
    if (!(thrown instanceof TaskFault) || thrown.failure.task === undefined) throw thrown;
    const { failure } = thrown;
    const where = await whereabouts(orders[thrown.failure.task], failure.duel, options);
    throw new TaskFault({ ...failure, message: `${failure.message}\n${where}` });
  }
}

async function whereabouts(order: Order, duel: number | undefined, { runner, signal }: StudyOptions): Promise<string> {
  const { task, twin } = order;
  if (task.kind === 'solve' || duel === undefined) return `This happened in ${describe(order)}.`;
  const alone: Task = { kind: 'sample', setup: task.setup, seed: task.seed, from: duel, to: duel + 1 };
  const job = { ruleset: order.scenario.rulesetSource, tasks: [alone] };
  const subject = twin && task.twin && 'tallies' in (await runner.play(job, signal)) ? twin : order;
  const command = replayCommand(subject.scenario, subject.cell, duel, task.seed);
  return `This happened in duel ${count(duel + 1)} of ${describe(subject)}. To watch it:\n  ${command}`;
}

function describe({ scenario, cell }: Subject): string {
  return `cell ${cell + 1} (${cellLabel(nameOf(scenario.cells[cell]))})`;
}
