import type { ShardResult } from '../sim/studies/shards/shard.ts';
import type { StoredResult } from '../sim/studies/stored/parse-result.ts';

/** A result that can be shown. A shard cannot, until it is merged. */
export type Study = Exclude<StoredResult, ShardResult>;
