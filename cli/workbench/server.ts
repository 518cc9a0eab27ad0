import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../../sim/errors.ts';
import { causeOf } from '../../sim/files/outputs.ts';
import { LIMITS } from '../../sim/limits.ts';
import type { Disk, Save } from '../../workbench/files/sources.ts';
import { type OpenedFiles, Refusal } from './opened.ts';
import { workbenchPage } from './page.ts';

export const DEFAULT_PORT = 8458;
const LOOPBACK = '127.0.0.1';
const LOOK_EVERY_MS = 200;
/** A save holds the new text and the old, as JSON. */
const MOST_BYTES = 4 * LIMITS.fileBytes;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** Serves the workbench on loopback until the process ends, and gives its address. */
export async function serve(opened: OpenedFiles | undefined, port: number | undefined): Promise<string> {
  const server = createServer((request, response) => {
    answer(request, response, opened).catch((thrown) => {
      const status = thrown instanceof Refusal ? thrown.status : 500;
      if (!response.headersSent) response.writeHead(status, headersFor('text/plain'));
      response.end(messageOf(thrown));
    });
  });
  const listen = (wanted: number): Promise<unknown> => once(server.listen(wanted, LOOPBACK), 'listening');
  await listen(port ?? DEFAULT_PORT).catch((thrown) => {
    if (port === undefined) return listen(0);
    throw new InputError(`Cannot listen on port ${port}: ${causeOf(thrown)}. Choose another with --port.`);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

async function answer(request: IncomingMessage, response: ServerResponse, opened?: OpenedFiles): Promise<void> {
  refuseStrangers(request);
  const route = `${request.method} ${request.url?.split('?')[0]}`;
  if (route === 'GET /' || route === 'HEAD /') {
    const page = workbenchPage({ disk: await opened?.read() });
    response.writeHead(200, headersFor('text/html')).end(page);
  } else if (opened && route === 'GET /changes') {
    await tellChanges(response.writeHead(200, headersFor('text/event-stream')), opened);
  } else if (opened && route === 'POST /save') {
    opened.save(await saveOf(request));
    response.writeHead(204, HEADERS).end();
  } else {
    throw new Refusal(404, 'There is nothing here.');
  }
}

function headersFor(type: string): Record<string, string> {
  return { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` };
}

/** Another site can point its own name at 127.0.0.1, or send requests here from its pages. It may only link to us. */
function refuseStrangers({ headers, method, socket }: IncomingMessage): void {
  const { host = '', origin } = headers;
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!hosts.includes(host.toLowerCase())) throw new Refusal(403, `The workbench answers only at http://${hosts[0]}/.`);
  const isOurs = origin === undefined ? method !== 'POST' : origin === `http://${host}`;
  const isEmbedded = /-site$/.test(`${headers['sec-fetch-site']}`) && headers['sec-fetch-dest'] !== 'document';
  if (!isOurs || isEmbedded) throw new Refusal(403, 'The workbench answers only its own page.');
}

async function tellChanges(response: ServerResponse, opened: OpenedFiles): Promise<void> {
  response.write('retry: 1000\n\n');
  for (let told: Disk | undefined; !response.destroyed; await sleep(LOOK_EVERY_MS)) {
    const disk = await opened.read();
    if (disk !== told) response.write(`data: ${JSON.stringify(disk)}\n\n`);
    told = disk;
  }
}

async function saveOf(request: IncomingMessage): Promise<Save> {
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) throw new Refusal(413, 'That is too large to save.');
  const save = (await json(request).catch(() => undefined)) as Partial<Save> | undefined;
  if ([save?.id, save?.name, save?.text, save?.base].every((part) => typeof part === 'string')) return save as Save;
  throw new Refusal(400, 'A save needs an id, a name, a text and a base.');
}
