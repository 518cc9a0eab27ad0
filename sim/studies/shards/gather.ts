import { InputError, type Problem } from '../../errors.ts';
import { BUILD } from '../../files/build.ts';
import { isSame } from '../diff/inputs.ts';
import { VERSION } from '../result.ts';
import type { StoredResult } from '../stored/parse-result.ts';
import type { ShardResult } from './shard.ts';

const MOST_NAMED = 20;

/** A stored result, and what errors should call it. */
export interface Named<Stored = StoredResult> {
  readonly file: string;
  readonly result: Stored;
}

/** What all the shards of a run share, by the words for a shard that does not. */
const SHARED: Readonly<Record<string, (result: ShardResult) => unknown>> = {
  'another scenario': ({ scenario }) => scenario.text,
  'another rules file or table': ({ scenario }) => scenario.attachments,
  'another ruleset': ({ ruleset }) => ({ ...ruleset, file: '' }),
  'a run with other flags': ({ scenario, method }) => [scenario.settings, method],
  'a run with another number of shards': ({ shard }) => shard.of,
};

/** Puts shards in order. It refuses, by name, any that is foreign, repeated or missing. */
export function gather(given: readonly Named[]): Named<ShardResult>[] {
  if (given.length === 0) throw new InputError('There are no shards to merge.');
  refuse(given, ({ result }) => {
    if (result.study !== 'shard') {
      return `This is the result of a whole "${result.study}", not a shard. Shards come from run --shard.`;
    }
    const [theirs, ours] = result.version === VERSION ? [result.build, BUILD] : [result.version, VERSION];
    if (theirs === ours) return undefined;
    return `This shard is from Tiltyard ${theirs}, and this is ${ours}. Use one version throughout.`;
  });
  const shards = (given as Named<ShardResult>[]).toSorted((one, other) => indexOf(one) - indexOf(other));

  const usual = mostUsual(shards);
  refuse(shards, ({ result }) => {
    const odd = Object.entries(SHARED).find(([, read]) => !isSame(read(result), read(usual.result)));
    return odd && `Shard ${result.shard.index}/${result.shard.of} is from ${odd[0]} than ${usual.file}.`;
  });
  const { of } = usual.result.shard;
  refuse(shards, (shard, at) => {
    const isRepeat = at > 0 && indexOf(shards[at - 1]) === indexOf(shard);
    return isRepeat ? `Shard ${indexOf(shard)}/${of} is given twice: here, and in ${shards[at - 1].file}.` : undefined;
  });

  const present = new Set(shards.map(indexOf));
  const missing: string[] = [];
  for (let index = 1; index <= of && missing.length <= MOST_NAMED; index++) {
    if (!present.has(index)) missing.push(missing.length < MOST_NAMED ? `${index}/${of}` : 'and more');
  }
  if (missing.length === 1) throw new InputError(`Shard ${missing[0]} is missing.`);
  if (missing.length > 1) throw new InputError(`Shards ${missing.join(', ')} are missing.`);
  return shards;
}

function indexOf({ result }: Named<ShardResult>): number {
  return result.shard.index;
}

/** So that the odd one out is blamed, wherever it stands. */
function mostUsual(shards: readonly Named<ShardResult>[]): Named<ShardResult> {
  const kinds = new Map<string, Named<ShardResult>[]>();
  for (const shard of shards) {
    const kind = JSON.stringify(Object.values(SHARED).map((read) => read(shard.result)));
    kinds.set(kind, [...(kinds.get(kind) ?? []), shard]);
  }
  return [...kinds.values()].reduce((most, kind) => (kind.length > most.length ? kind : most))[0];
}

function refuse<One extends Named>(all: readonly One[], faultOf: (one: One, at: number) => string | undefined): void {
  const problems = all.flatMap((one, at): Problem[] => {
    const message = faultOf(one, at);
    return message === undefined ? [] : [{ file: one.file, message }];
  });
  if (problems.length > 0) throw new InputError(problems);
}
