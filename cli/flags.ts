import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../sim/errors.ts';
import type { Changes } from '../sim/scenario/changes.ts';
import type { Json, Settings } from '../sim/scenario/scenario.ts';
import type { Shard } from '../sim/studies/shards/shard.ts';
import { readYaml } from '../sim/text/yaml.ts';

export interface StudyFlags extends Changes {
  readonly json?: boolean;
  readonly out?: string;
  readonly exact?: boolean;
  readonly threads?: number;
  readonly queue?: string;
  readonly queueWait?: number;
  /** Only `run` has it. */
  readonly shard?: Shard;
}

/** Adds every flag of `Changes`. */
export function addScenarioFlags(command: Command): Command {
  return command
    .option('--set <path=value>', 'change a value, such as fighters.knight.armor=plate; may be repeated', addSetting)
    .option('--seed <number>', "another seed gives other duels (default: the scenario's, or 1)", yamlValue)
    .option('--duels <count>', 'how many duels to play in each cell', yamlValue)
    .option('--precision <rate>', 'play until each win rate is known this closely, such as 0.1%', yamlValue);
}

/** Adds every flag of `StudyFlags`. `out` is the default folder, as the help shows it. */
export function addStudyFlags(command: Command, out: string): Command {
  return addScenarioFlags(command)
    .option('--exact', 'work out the odds with no sampling')
    .option('--json', 'print the result alone, as JSON')
    .option('--out <folder>', `where to write (default: ${out})`)
    .addOption(threadsFlag().conflicts('queue'))
    .option('--queue <url>', 'play on the workers of a queue, such as redis://localhost:6379')
    .option(
      '--queue-wait <seconds>',
      'how long to wait for a worker or a lost server (default: 60)',
      wholeNumber(0, 1e6),
    );
}

export function threadsFlag(): Option {
  const description = 'how many threads to play on (default: one for each core)';
  return new Option('--threads <count>', description).argParser(wholeNumber(1, 1024));
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function addSetting(text: string, earlier: Settings = {}): Settings {
  const [, path, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!path) throw new InvalidArgumentError('Write PATH=VALUE, such as fighters.knight.armor=plate.');
  return { ...earlier, [path.trim()]: yamlValue(value) };
}

function yamlValue(text: string): Json {
  try {
    return readYaml('the value', text).value as Json;
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    throw new InvalidArgumentError(thrown.problems.map(({ message }) => message).join(' '));
  }
}
