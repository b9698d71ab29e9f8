import { request as plainRequest, type IncomingHttpHeaders } from 'node:http';
import { request as secureRequest } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, reasonOf } from '@krm-fleet/host-node';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { isLoopback, proxyFor } from './proxy.ts';
import { PullError } from './pull-error.ts';

export interface Request {
  url: URL;
  accept?: string | undefined;
  /** Sent to that origin and no other. */
  secret?: { origin: string; authorization?: string | undefined; form?: URLSearchParams } | undefined;
  maxBytes: number;
  timeoutMs?: number | undefined;
}

export interface Response {
  /** After redirects. */
  url: URL;
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const SILENCE_MS = 20_000;
const DEADLINE_MS = 600_000;
const ATTEMPTS = 5;
/** Of the time for which a server may be silent. By default the pauses add up to over four seconds, as crane's do. */
const FIRST_PAUSE_SHARE = 1 / 64;
const LONGEST_PAUSE_MS = 10_000;
const MAX_REDIRECTS = 10;
const MAX_ERROR_BYTES = 2 ** 20;
const REDIRECTS = [301, 302, 303, 307, 308];
const PROXY_BUSY = 'PROXY_BUSY';
const PASSING_FAULTS = [PROXY_BUSY, 'ECONNRESET', 'EPIPE', 'EAI_AGAIN'];
const REASONS = new Map([
  ['ECONNREFUSED', 'the connection was refused'],
  ['ECONNRESET', 'the connection was cut'],
  ['ENOTFOUND', 'no such host'],
  ['ABORT_ERR', 'it took too long'],
]);

/** An address that a server gave us. Plain HTTP may lead only from loopback to loopback. */
export function follow(location: string, from: URL): URL {
  const url = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url) && isLoopback(from)))
    return url;
  throw new PullError(`${from.host} points to an address that is not HTTPS`);
}

/** Follows redirects, and tries again after a passing fault. Throws PullError if there is no answer. */
export async function send(request: Request): Promise<Response> {
  let { url } = request;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await withRetries({ ...request, url });
    const { location } = response.headers;
    if (!REDIRECTS.includes(response.status) || !location) return response;
    url = follow(location, url);
  }
  throw new PullError(`${request.url.host} redirects more than ${MAX_REDIRECTS} times`);
}

export function isBusy(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}

async function withRetries(request: Request): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    let pause = (request.timeoutMs ?? SILENCE_MS) * FIRST_PAUSE_SHARE * 2 ** (attempt - 1);
    try {
      const response = await exchange(request);
      if (!isBusy(response.status) || attempt === ATTEMPTS) return response;
      pause = Math.max(pause, Number(response.headers['retry-after']) * 1000 || 0);
    } catch (error) {
      if (error instanceof PullError) throw error;
      const code = errorCode(error) ?? '';
      if (!PASSING_FAULTS.includes(code) || attempt === ATTEMPTS) {
        const reason = REASONS.get(code) ?? (reasonOf(error).trim() || code);
        const proxy = proxyFor(request.url);
        const route = proxy ? ` through the proxy ${proxy.host}` : '';
        throw new PullError(`cannot reach ${request.url.host}${route}: ${reason}`, 'unreachable');
      }
    }
    await sleep(Math.min(pause, LONGEST_PAUSE_MS));
  }
}

function exchange({ url, accept, secret, maxBytes, timeoutMs = SILENCE_MS }: Request): Promise<Response> {
  const { authorization, form } = secret?.origin === url.origin ? secret : {};
  const proxy = proxyFor(url);
  const tunnel = new AbortController();
  const options = {
    method: form ? 'POST' : 'GET',
    headers: {
      'user-agent': 'krm-fleet',
      ...(accept && { accept }),
      ...(authorization && { authorization }),
      ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
    },
    agent: proxy && new HttpsProxyAgent(proxy, { signal: tunnel.signal }),
    timeout: timeoutMs,
    signal: AbortSignal.timeout(DEADLINE_MS),
  };
  return new Promise((resolve, reject) => {
    const stop = (error: Error): void => {
      reject(error);
      outgoing.destroy();
      tunnel.abort();
    };
    const outgoing = (url.protocol === 'http:' ? plainRequest : secureRequest)(url, options, (incoming) => {
      const { statusCode: status = 0, headers } = incoming;
      const limit = status === 200 ? maxBytes : MAX_ERROR_BYTES;
      const chunks: Buffer[] = [];
      let size = 0;
      incoming.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > limit) stop(new PullError(`${url.host} sent more than the ${limit} bytes expected`));
        else chunks.push(chunk);
      });
      incoming.on('end', () => resolve({ url, status, headers, body: Buffer.concat(chunks) }));
      incoming.on('error', reject);
    });
    const giveUp = (): void => stop(new Error(`no answer for ${timeoutMs / 1000} seconds`));
    outgoing.on('timeout', giveUp);
    // That timeout is the socket's, and a request has no socket until the proxy has answered.
    const waiting = setTimeout(giveUp, timeoutMs).unref();
    outgoing.on('socket', () => clearTimeout(waiting));
    outgoing.on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
      if (statusCode === 200) return;
      const refusal = new Error(`the proxy answered ${statusCode}`);
      stop(isBusy(statusCode) ? Object.assign(refusal, { code: PROXY_BUSY }) : refusal);
    });
    outgoing.on('error', reject);
    outgoing.end(form?.toString());
  });
}
