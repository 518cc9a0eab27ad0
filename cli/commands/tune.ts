import type { Command } from 'commander';
import { checkRewritable, writeTuned } from '../../sim/files/write-tuned.ts';
import { tune } from '../../sim/studies/tune/tune.ts';
import { listWords } from '../../sim/text/names.ts';
import { addStudyFlags, type StudyFlags } from '../flags.ts';
import { print, warn } from '../output.ts';
import { publish } from '../publish.ts';
import { withStudy } from '../study.ts';

interface TuneFlags extends StudyFlags {
  readonly write?: boolean;
}

export default function tuneCommand(command: Command): void {
  addStudyFlags(command, 'out/NAME/tune')
    .description('find the values under "tune" that bring every cell nearest the target')
    .argument('<file>', 'the scenario')
    .option('--write', 'put the values into the scenario, or the table that holds them')
    .action((file: string, flags: TuneFlags) =>
      withStudy('tune', file, flags, async ({ scenario, options, out }) => {
        if (flags.write) await checkRewritable(scenario);
        const result = await tune(scenario, options);
        await publish(result, out, flags);
        if (!flags.write) return;
        const written = await writeTuned(scenario, result.values);
        const values = result.reached ? 'the tuned values' : 'the nearest values, which miss the target,';
        const news =
          written.length > 0
            ? `Wrote ${values} into ${listWords(written, 'and')}.`
            : `${file} has these values already.`;
        (flags.json ? warn : print)(news);
        if (flags.set) warn('The values were tuned with your --set, which is not written.');
      }),
    );
}
