import { playTasks } from '../pool/dispatch.ts';
import { TaskFault } from '../pool/failure.ts';
import type { StudyOptions, Task } from '../pool/runner.ts';
import type { Tally } from '../stats/tally.ts';
import { cellLabel, count, nameOf, replayCommand } from './labels.ts';
import { duelsOf, type Subject } from './one-duel.ts';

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
    const where = whereabouts(orders[thrown.failure.task], failure.duel);
    throw new TaskFault({ ...failure, message: `${failure.message}\n${where}` });
  }
}

function whereabouts(order: Order, duel: number | undefined): string {
  const { task, twin } = order;
  if (task.kind === 'solve' || duel === undefined) return `This happened in ${describe(order)}.`;
  const subject = twin && task.twin && !isFaulty(order, task.seed, duel) ? twin : order;
  const command = replayCommand(subject.scenario, subject.cell, duel, task.seed);
  return `This happened in duel ${count(duel + 1)} of ${describe(subject)}. To watch it:\n  ${command}`;
}

function describe({ scenario, cell }: Subject): string {
  return `cell ${cell + 1} (${cellLabel(nameOf(scenario.cells[cell]))})`;
}

function isFaulty(subject: Subject, seed: number, duel: number): boolean {
  try {
    duelsOf(subject, seed)(duel);
    return false;
  } catch {
    return true;
  }
}
