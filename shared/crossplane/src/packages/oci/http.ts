import { request as plainRequest, type Agent, type IncomingHttpHeaders } from 'node:http';
import { request as secureRequest } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, reasonOf } from '@krm-fleet/host-node';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { getProxyForUrl } from 'proxy-from-env';
import { PackageError } from '../package-error.ts';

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
const ATTEMPTS = 4;
const FIRST_PAUSE_MS = 150;
const LONGEST_PAUSE_MS = 10_000;
const MAX_REDIRECTS = 10;
const MAX_ERROR_BYTES = 2 ** 20;
const REDIRECTS = [301, 302, 303, 307, 308];
const PASSING_FAULTS = ['ECONNRESET', 'EPIPE', 'EAI_AGAIN'];
const REASONS = new Map([
  ['ECONNREFUSED', 'the connection was refused'],
  ['ECONNRESET', 'the connection was cut'],
  ['ENOTFOUND', 'no such host'],
  ['ABORT_ERR', 'it took too long'],
]);

export function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127\.\d+\.\d+\.\d+$/.test(hostname);
}

/** An address that a server gave us. Plain HTTP may lead only from loopback to loopback. */
export function follow(location: string, from: URL): URL {
  const url = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url) && isLoopback(from)))
    return url;
  throw new PackageError(`${from.host} points to an address that is not HTTPS`);
}

/** Honours HTTPS_PROXY and NO_PROXY. */
export function proxyFor(url: URL): Agent | undefined {
  const proxy = isLoopback(url) ? '' : getProxyForUrl(url.href);
  return proxy ? new HttpsProxyAgent(proxy) : undefined;
}

/** Follows redirects, and tries again after a passing fault. Throws PackageError if there is no answer. */
export async function send(request: Request): Promise<Response> {
  let { url } = request;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await withRetries({ ...request, url });
    const { location } = response.headers;
    if (!REDIRECTS.includes(response.status) || !location) return response;
    url = follow(location, url);
  }
  throw new PackageError(`${request.url.host} redirects more than ${MAX_REDIRECTS} times`);
}

export function isBusy(status: number): boolean {
  return status === 429 || status >= 500;
}

async function withRetries(request: Request): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    let pause = FIRST_PAUSE_MS * 2 ** (attempt - 1);
    try {
      const response = await exchange(request);
      if (!isBusy(response.status) || attempt === ATTEMPTS) return response;
      pause = Math.max(pause, Number(response.headers['retry-after']) * 1000 || 0);
    } catch (error) {
      if (error instanceof PackageError) throw error;
      const code = errorCode(error) ?? '';
      if (!PASSING_FAULTS.includes(code) || attempt === ATTEMPTS) {
        const reason = REASONS.get(code) ?? (reasonOf(error).trim() || code);
        throw new PackageError(`cannot reach ${request.url.host}: ${reason}`, 'unreachable');
      }
    }
    await sleep(Math.min(pause, LONGEST_PAUSE_MS));
  }
}

function exchange({ url, accept, secret, maxBytes, timeoutMs = SILENCE_MS }: Request): Promise<Response> {
  const { authorization, form } = secret?.origin === url.origin ? secret : {};
  const options = {
    method: form ? 'POST' : 'GET',
    headers: {
      'user-agent': 'krm-fleet',
      ...(accept && { accept }),
      ...(authorization && { authorization }),
      ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
    },
    agent: proxyFor(url),
    timeout: timeoutMs,
    signal: AbortSignal.timeout(DEADLINE_MS),
  };
  return new Promise((resolve, reject) => {
    const stop = (error: Error): void => {
      reject(error);
      outgoing.destroy();
    };
    const outgoing = (url.protocol === 'http:' ? plainRequest : secureRequest)(url, options, (incoming) => {
      const { statusCode: status = 0, headers } = incoming;
      const limit = status === 200 ? maxBytes : MAX_ERROR_BYTES;
      const chunks: Buffer[] = [];
      let size = 0;
      incoming.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > limit) stop(new PackageError(`${url.host} sent more than the ${limit} bytes expected`));
        else chunks.push(chunk);
      });
      incoming.on('end', () => resolve({ url, status, headers, body: Buffer.concat(chunks) }));
      incoming.on('error', reject);
    });
    outgoing.on('timeout', () => stop(new Error(`no answer for ${timeoutMs / 1000} seconds`)));
    outgoing.on('error', reject);
    outgoing.end(form?.toString());
  });
}
