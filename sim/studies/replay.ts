import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { narrate } from '../play/narrate.ts';
import type { StudyOptions } from '../pool/runner.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { Batch } from './batch.ts';
import { count } from './labels.ts';
import { remarkableOf } from './remarkable.ts';
import { REMARKABLE, type Remarkable, type Replay } from './result.ts';
import { totalsOf } from './run.ts';

export interface DuelChoice {
  /** From 1. */
  readonly cell: number;
  /** A number from 1, or one of the `REMARKABLE` names. */
  readonly duel: number | string;
}

/** Narrates the very duel that `run` plays. To find one by name it plays that cell, as `run` would. */
export async function replay(scenario: Scenario, { cell, duel }: DuelChoice, options: StudyOptions): Promise<Replay> {
  const cells = scenario.cells.length;
  if (!isBetween(cell, cells)) {
    const has = cells === 1 ? 'only cell 1' : `cells 1 to ${cells}`;
    throw new InputError(`There is no cell ${cell}: ${scenario.source.file} has ${has}.`);
  }
  const remarkable = typeof duel === 'string' ? remarkableNamed(duel) : undefined;
  const number = remarkable ? await find(scenario, cell - 1, remarkable, options) : Number(duel);
  if (!isBetween(number, LIMITS.duelsACell)) {
    throw new InputError(`There is no duel ${duel}: duels count from 1 to ${count(LIMITS.duelsACell)}.`);
  }
  const narration = narrate(scenario.ruleset, scenario.cells[cell - 1], scenario.seed, number - 1);
  return { cell, duel: number, ...(remarkable && { remarkable }), ...narration };
}

function isBetween(number: number, most: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= most;
}

function remarkableNamed(typed: string): Remarkable {
  const name = REMARKABLE.find((known) => known === typed.toLowerCase().replace(/[- ]/g, '_'));
  if (name !== undefined) return name;
  throw new InputError(`No duel is called "${typed}". Give a number, or one of ${REMARKABLE.join(', ')}.`);
}

async function find(scenario: Scenario, cell: number, name: Remarkable, options: StudyOptions): Promise<number> {
  const sampling = { ...options, exact: false };
  const batch = new Batch([{ scenario, cell }], sampling);
  const [total] = await totalsOf(batch, scenario, sampling);
  await batch.playTo(total);
  const [tally] = batch.tallies;
  const duel = remarkableOf(tally)[name];
  if (duel !== undefined) return duel;
  const none = { typical_win: 'was won', typical_loss: 'was lost', shortest: 'ended', longest: 'ended' }[name];
  throw new InputError(`Cell ${cell + 1} has no ${name} duel: none of its ${count(tally.duels)} duels ${none}.`);
}
