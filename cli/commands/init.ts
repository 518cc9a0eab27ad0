import { lstatSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../sim/errors.ts';
import { writeOutputs } from '../../sim/files/outputs.ts';
import { listWords } from '../../sim/text/names.ts';
import { STARTERS, starterOf } from '../init/starters.ts';
import { print } from '../output.ts';

export default function initCommand(command: Command): void {
  command
    .description('write a commented starter: a scenario, or a game of your own')
    .argument('[kind]', `${listWords(STARTERS.all, 'or')}`, 'd6')
    .argument('[file]', 'what to call it (default: duel.yaml, my-game.yaml or my-game.ts)')
    .action(init);
}

async function init(typed: string, file: string | undefined): Promise<void> {
  // `tiltyard init fight.yaml` and `tiltyard init game.ts` say enough.
  if (file === undefined && /\.(?:ya?ml|ts)$/i.test(typed))
    return init(/ts$/i.test(typed) ? 'typescript' : 'd6', typed);
  const kind = STARTERS.find(typed);
  if (kind === undefined) throw new InputError(STARTERS.explain(typed, 'No starter'));
  const { files, scenario } = await starterOf(kind, file);
  const paths = Object.keys(files);
  const taken = paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken !== undefined)
    throw new InputError(
      `${taken} already exists, so nothing was written. Give another name: tiltyard init ${kind} NAME`,
    );
  await writeOutputs(dirname(scenario), Object.fromEntries(paths.map((path) => [basename(path), files[path]])));
  print(
    `Wrote ${listWords(paths, 'and')} (for completion in editors). Now run:\n  tiltyard run ${/\s/.test(scenario) ? `"${scenario}"` : scenario}`,
  );
}
