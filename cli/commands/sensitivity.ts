import { type Command, InvalidArgumentError } from 'commander';
import { LIMITS } from '../../sim/limits.ts';
import { sensitivity } from '../../sim/studies/sensitivity/sensitivity.ts';
import { addStudyFlags, type StudyFlags, wholeNumber } from '../flags.ts';
import { publish } from '../publish.ts';
import { withStudy } from '../study.ts';

interface SensitivityFlags extends StudyFlags {
  readonly only?: string[];
  readonly cell?: number[];
  readonly steps?: number;
}

export default function sensitivityCommand(command: Command): void {
  addStudyFlags(command, 'out/NAME/sensitivity')
    .description('rank what one step of each stat and rule is worth in win rate')
    .argument('<file>', 'the scenario')
    .option(
      '--only <path>',
      'step only what matches, such as knight, hp or rules.weapons; may be repeated',
      listOf(String),
    )
    .option('--cell <number>', 'step only in this cell; may be repeated', listOf(wholeNumber(1, LIMITS.cells)))
    .option('--steps <count>', 'take this many steps at once, or -1 for one down (default: 1)', stepsOf)
    .action((file: string, flags: SensitivityFlags) =>
      withStudy('sensitivity', file, flags, async ({ scenario, options, out }) => {
        const { only, cell: cells, steps } = flags;
        await publish(await sensitivity(scenario, { ...options, only, cells, steps }), out, flags);
      }),
    );
}

/** A parser for a flag that may be repeated, or hold several values with commas between. */
function listOf<Item>(parse: (text: string) => Item): (text: string, earlier?: Item[]) => Item[] {
  return (text, earlier = []) => [...earlier, ...text.split(',').map((part) => parse(part.trim()))];
}

function stepsOf(text: string): number {
  if (/^[-+]?[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number such as 2, or -1 for one step down.');
}
