import { createHash } from 'node:crypto';
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError, messageOf } from '../../sim/errors.ts';
import { bundleRuleset, moduleOf } from '../../sim/files/module.ts';
import { causeOf } from '../../sim/files/outputs.ts';
import { readText } from '../../sim/files/read-scenario.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { checkText } from '../../sim/text/file-text.ts';
import type { Disk, ModuleCode, Save } from '../../workbench/files/sources.ts';

const BOM = '\ufeff';

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/**
 * A scenario and the files that it named when it was opened. The list never grows, or a page could reach any file by
 * saving a scenario that names it.
 */
export class OpenedFiles {
  private readonly main: string;
  private readonly folder: string;
  private readonly names: Set<string>;
  private moduleName: string | undefined;
  /** The TypeScript ruleset and what it imports. */
  private readonly codePaths = new Set<string>();
  private last: { stamp: string; disk: Promise<Disk> } | undefined;

  private constructor(path: string) {
    this.main = basename(path);
    this.folder = dirname(resolve(path));
    this.names = new Set([this.main]);
  }

  static async open(path: string): Promise<OpenedFiles> {
    const text = await readText(path);
    checkText(path, text);
    const opened = new OpenedFiles(path);
    await parseScenario(
      { file: opened.main, text },
      {
        readFile: async (name) => {
          const contents = await readText(opened.pathOf(name));
          opened.names.add(name);
          return contents;
        },
        findModule: (name) => {
          opened.moduleName = name;
          opened.codePaths.add(opened.pathOf(name));
          throw new InputError('It is bundled when it is read.');
        },
      },
    ).catch((thrown) => {
      // The page shows the mistakes, in place.
      if (!(thrown instanceof InputError)) throw thrown;
    });
    return opened;
  }

  /** The same object until a file changes. */
  read(): Promise<Disk> {
    const paths = [...[...this.names].map((name) => this.pathOf(name)), ...this.codePaths];
    const stamp = paths.map(stampOf).join();
    if (this.last?.stamp !== stamp) this.last = { stamp, disk: this.readAgain() };
    return this.last.disk;
  }

  /** It never waits between looking at the file and replacing it. The file keeps its line ends and its BOM. */
  save({ id, name, text, base }: Save): void {
    if (id !== this.id || !this.names.has(name)) throw new Refusal(403, `The workbench was not opened on ${name}.`);
    const path = this.pathOf(name);
    try {
      const exists = statSync(path, { throwIfNoEntry: false }) !== undefined;
      const old = exists ? readFileSync(path, 'utf8') : '';
      if (exists && plain(old) !== base) throw new Refusal(409, `${name} has changed on disk, so it was not saved.`);
      if (exists) accessSync(path, constants.W_OK);
      checkText(name, old);
      checkText(name, text);
      const lines = old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
      writeFileAtomic.sync(path, old.startsWith(BOM) ? BOM + lines : lines);
    } catch (thrown) {
      throw thrown instanceof Refusal ? thrown : new Refusal(422, `Cannot save ${name}: ${causeOf(thrown)}`);
    }
  }

  /** Tells this scenario from another that was served on the same port, and gives away no path. */
  private get id(): string {
    return createHash('sha256').update(this.pathOf(this.main)).digest('hex').slice(0, 16);
  }

  private pathOf(name: string): string {
    return resolve(this.folder, name);
  }

  private async readAgain(): Promise<Disk> {
    const files: [string, string][] = [];
    for (const name of this.names) {
      const text = await readText(this.pathOf(name)).catch(() => undefined);
      if (text !== undefined) files.push([name, plain(text)]);
    }
    const module = this.moduleName === undefined ? undefined : await this.bundle(this.moduleName);
    return { id: this.id, main: this.main, files: Object.fromEntries(files), module };
  }

  private async bundle(file: string): Promise<ModuleCode> {
    try {
      const { code, digest, path, sourceMap } = moduleOf(await bundleRuleset(this.pathOf(file), file)).bundle;
      for (const source of JSON.parse(sourceMap).sources) {
        this.codePaths.add(resolve(dirname(path), decodeURIComponent(source)));
      }
      return { file, digest, code };
    } catch (thrown) {
      const problems = thrown instanceof InputError ? thrown.problems : [{ file, message: messageOf(thrown) }];
      for (const problem of problems) this.codePaths.add(this.pathOf(problem.file ?? file));
      return { file, problems };
    }
  }
}

/** As an editor in a browser holds text. */
function plain(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return 'gone';
  }
}
