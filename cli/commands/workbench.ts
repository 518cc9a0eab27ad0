import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../sim/errors.ts';
import { checkWritable, writeOutputs } from '../../sim/files/outputs.ts';
import { wholeNumber } from '../flags.ts';
import { print, warn } from '../output.ts';
import { OpenedFiles } from '../workbench/opened.ts';
import { workbenchPage } from '../workbench/page.ts';
import { DEFAULT_PORT, serve } from '../workbench/server.ts';

interface Flags {
  readonly port?: number;
  readonly out?: string;
}

export default function workbenchCommand(command: Command): void {
  const port = new Option('--port <number>', `the port on 127.0.0.1; 0 takes any (default: ${DEFAULT_PORT} if free)`);
  command
    .description('edit a scenario in the browser, with sliders and live results')
    .argument('[file]', 'the scenario (default: the gallery of examples)')
    .addOption(port.argParser(wholeNumber(0, 65_535)).conflicts('out'))
    .option('--out <folder>', 'write the workbench as a page that needs no server')
    .action(async (file: string | undefined, { port, out }: Flags) => {
      const opened = file === undefined ? undefined : await OpenedFiles.open(file);
      if (out !== undefined) return exportSite(out, opened);
      print(await serve(opened, port));
      warn('Open that address in a browser. Ctrl-C stops the workbench.');
    });
}

async function exportSite(out: string, opened: OpenedFiles | undefined): Promise<void> {
  const disk = await opened?.read();
  if (disk?.module) {
    throw new InputError(`${disk.main} plays a TypeScript ruleset, and an exported page never carries code.`);
  }
  checkWritable(out);
  await writeOutputs(out, {
    'index.html': workbenchPage(disk ? { exported: { main: disk.main, files: disk.files } } : {}),
  });
  print(join(out, 'index.html'));
}
