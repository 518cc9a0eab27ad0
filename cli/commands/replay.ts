import type { Command } from 'commander';
import { narrationText } from '../../reports/text/narration.ts';
import { printable } from '../../reports/text/terminal.ts';
import { FROM_DISK } from '../../sim/files/read-scenario.ts';
import { readScenarioOrRun } from '../../sim/files/read-study.ts';
import { LIMITS } from '../../sim/limits.ts';
import { type Changes, changed, settingsOf } from '../../sim/scenario/changes.ts';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { cellLabel, count, nameOf } from '../../sim/studies/labels.ts';
import { replay } from '../../sim/studies/replay.ts';
import { REMARKABLE, type Replay, type Result, VERSION } from '../../sim/studies/result.ts';
import { scenarioOf } from '../../sim/studies/stored/restore.ts';
import { EXIT } from '../exit.ts';
import { addScenarioFlags, type StudyFlags, threadsFlag, wholeNumber } from '../flags.ts';
import { print, printJson, warn } from '../output.ts';
import { withRunner } from '../study.ts';

interface Flags extends StudyFlags {
  readonly cell: number;
  readonly duel: number | string;
}

export default function replayCommand(command: Command): void {
  command
    .description('tell one duel of a run, die by die')
    .argument('<file>', "a scenario, or a run's result.json")
    .option('--cell <number>', "which row of the run's table, from 1", wholeNumber(1, LIMITS.cells), 1)
    .option('--duel <which>', `a number from 1, or one of ${REMARKABLE.join(', ')}`, numberOrName, 1);
  addScenarioFlags(command).option('--json', 'print the duel as JSON').addOption(threadsFlag()).action(tell);
}

async function tell(file: string, flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const opened = await readScenarioOrRun(file, settings);
  const scenario = 'format' in opened ? await restore(opened, flags) : opened;
  const { cell } = flags;
  // A stored run knows its remarkable duels, which otherwise takes playing the cell.
  const stored = 'format' in opened && Object.keys(settings).length === 0 ? opened.cells[cell - 1] : undefined;
  const remarkable = REMARKABLE.find((name) => name === flags.duel);
  const duel = (remarkable && stored?.remarkable[remarkable]) ?? flags.duel;
  const told = {
    ...(await withRunner(flags, (options) => replay(scenario, { cell, duel }, options))),
    ...(remarkable && { remarkable }),
  };

  if (flags.json) printJson(told);
  else print(`${headingOf(told, scenario)}\n\n${narrationText(told, nameOf(scenario.cells[cell - 1]))}`);
  if (told.events.at(-1)?.type === 'fault') process.exitCode = EXIT.badInput;
}

async function restore(result: Result, changes: Changes): Promise<Scenario> {
  if (result.version !== VERSION) {
    warn(`This result is from Tiltyard ${printable(result.version)}. In ${VERSION} its duels may go differently.`);
  }
  return changed(await scenarioOf(result, FROM_DISK), changes);
}

function headingOf({ cell, duel, remarkable }: Replay, { cells, seed }: Scenario): string {
  const which = `Duel ${count(duel)}${remarkable ? ` (${remarkable.replace('_', ' ')})` : ''}`;
  return printable(`${which} of cell ${cell}, seed ${seed}: ${cellLabel(nameOf(cells[cell - 1]))}`);
}

function numberOrName(text: string): number | string {
  return /^[\d-]/.test(text) ? wholeNumber(1, LIMITS.duelsACell)(text) : text;
}
