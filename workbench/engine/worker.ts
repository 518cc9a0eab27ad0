import { direct } from './director.ts';
import { play } from './player.ts';
import type { Role } from './spawn.ts';

// One script serves both kinds of worker, and its first message says which this is.
self.onmessage = ({ data }: MessageEvent<Role>) => {
  self.onmessage = data.role === 'director' ? direct(data.script) : play;
};
