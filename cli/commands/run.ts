import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { writeOutputs } from '../../sim/files/outputs.ts';
import { run } from '../../sim/studies/run.ts';
import { runShard, type Shard } from '../../sim/studies/shards/shard.ts';
import { resultLines } from '../../sim/studies/stored/result-json.ts';
import { addStudyFlags, type StudyFlags } from '../flags.ts';
import { print } from '../output.ts';
import { bytesOf, publish } from '../publish.ts';
import { type Study, withStudy } from '../study.ts';

export default function runCommand(command: Command): void {
  addStudyFlags(command, 'out/NAME')
    .description('simulate a scenario, print the table and write a report')
    .argument('<file>', 'the scenario')
    .option('--shard <part/of>', 'play one share of the work, such as 2/5, for merge', shardOf)
    .addHelpText('after', '\nWrites result.json, cells.csv and report.html. To judge "expect", use tiltyard check.')
    .action((file: string, flags: StudyFlags) =>
      withStudy('run', file, flags, (study) =>
        flags.shard ? runPart(study, flags.shard, flags) : runWhole(study, flags),
      ),
    );
}

async function runWhole({ scenario, options, out }: Study, flags: StudyFlags): Promise<void> {
  await publish(await run(scenario, options), out, flags);
}

async function runPart({ scenario, options, out }: Study, shard: Shard, flags: StudyFlags): Promise<void> {
  const lines = resultLines(await runShard(scenario, shard, options));
  await writeOutputs(out, { 'result.json': bytesOf(lines) });
  for (const text of flags.json ? lines : [`Shard ${shard.index} of ${shard.of}: ${join(out, 'result.json')}`])
    print(text);
}

function shardOf(text: string): Shard {
  const [, index, of] = (/^(\d+) ?\/ ?(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError('Write 2/5 for the second shard of five. Shards count from 1.');
}
