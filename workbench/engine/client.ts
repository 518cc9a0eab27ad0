import { embedded } from '../files/sources.ts';
import type { Reply, Request } from './director.ts';
import type { InputOf, Question, ValueOf } from './questions.ts';
import { spawner } from './spawn.ts';

/** A director that cannot hear a cancel for this long is deep in a huge scenario or an endless loop, and is replaced. */
const PATIENCE_MS = 4000;

const script = embedded<string>('worker');
const spawn = spawner(script);
const wanted = new Map<number, { request: Request; onReply(reply: Reply): void }>();
const cancelled = new Map<number, ReturnType<typeof setTimeout>>();
let asked = 0;
let director = start();

function start(): Worker {
  const worker = spawn({ role: 'director', script });
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    wanted.get(reply.id)?.onReply(reply);
    if (!reply.done) return;
    wanted.delete(reply.id);
    clearTimeout(cancelled.get(reply.id));
    cancelled.delete(reply.id);
  };
  for (const { request } of wanted.values()) worker.postMessage(request);
  return worker;
}

function restart(): void {
  for (const timer of cancelled.values()) clearTimeout(timer);
  cancelled.clear();
  director.terminate();
  director = start();
}

/** Puts a question to the engine, and returns a function that withdraws it. */
export function ask<Asked extends Question>(
  question: Asked,
  input: InputOf<Asked>,
  onReply: (reply: Reply<ValueOf<Asked>>) => void,
): () => void {
  const id = ++asked;
  const request = { id, question, input };
  wanted.set(id, { request, onReply });
  director.postMessage(request);
  return () => {
    if (!wanted.delete(id)) return;
    cancelled.set(id, setTimeout(restart, PATIENCE_MS));
    director.postMessage({ id, cancel: true });
  };
}
