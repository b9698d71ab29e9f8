import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type * as Https from 'node:https';
import { text } from 'node:stream/consumers';
import type { KubeConfig } from '@kubernetes/client-node';
import { errorCode, writeAll } from '@krm-fleet/host-node';
import { InputError } from '@krm-fleet/runtime';
import type { Value } from '@krm-fleet/yaml';
import type { Options } from '../options.ts';
import { loadKubeconfig } from './kubeconfig.ts';

export interface Connection {
  server: string;
  /** The JSON at a path of the API. Throws an Error whose message is the reason. */
  get: (path: string) => Promise<Value>;
}

const TIMEOUT_SECONDS = 120;
const REFUSED = 'the connection was refused';
const NOT_ACCEPTED = "it does not accept the kubeconfig's login";
const NOT_ALLOWED = 'the user may not read them';
const STATUS_REASONS = new Map([
  [401, NOT_ACCEPTED],
  [403, NOT_ALLOWED],
]);
const KUBECTL_REASONS: [RegExp, string][] = [
  [/You must be logged in|\(Unauthorized\)/, NOT_ACCEPTED],
  [/\(Forbidden\)/, NOT_ALLOWED],
  [/was refused|connection refused/, REFUSED],
];

/** The user's kubectl knows every way to log in. Our images have none, so there the client library stands in. */
export async function connect(options: Options): Promise<Connection> {
  // Outside the bundle, and loaded late: it takes longer to load than most runs last.
  const config = loadKubeconfig(await import('@kubernetes/client-node'), options);
  const server = config.getCurrentCluster()?.server;
  if (!server || !URL.canParse(server)) {
    const context = config.getCurrentContext();
    const message = context
      ? `the kubeconfig has no cluster for the context "${context}"`
      : 'the kubeconfig has no current context; give --context';
    throw InputError.at({}, 'unreadable', message);
  }
  // `kubectl get --raw` leaves out the server's own path, such as Rancher's.
  const prefix = new URL(server).pathname.replace(/\/$/, '');
  const get = async (path: string): Promise<Value> => {
    const body =
      (await askKubectl(prefix + path, options)) ?? (await askServer(new URL(prefix + path, server), config));
    try {
      return JSON.parse(body) as Value;
    } catch {
      throw new Error('the answer is no JSON');
    }
  };
  return { server, get };
}

/** Undefined if kubectl is not installed. */
async function askKubectl(path: string, { kubeconfig, context }: Options): Promise<string | undefined> {
  const flags = Object.entries({ kubeconfig, context }).flatMap(([name, value]) =>
    value ? `--${name}=${value}` : [],
  );
  // `--request-timeout` would make kubectl forget a pod's service account, so the time limit is ours.
  const kubectl = spawn('kubectl', ['get', `--raw=${path}`, ...flags], {
    stdio: ['inherit', 'pipe', 'pipe'],
  });
  const timer = setTimeout(() => kubectl.kill(), TIMEOUT_SECONDS * 1000);
  let said = '';
  kubectl.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    said = (said + chunk).slice(-4096);
    writeAll(2, chunk);
  });
  try {
    const [body] = await Promise.all([text(kubectl.stdout), once(kubectl, 'close')]);
    if (kubectl.exitCode === 0) return body;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
  if (kubectl.killed) throw new Error(`no answer for ${TIMEOUT_SECONDS} seconds`);
  throw new Error(KUBECTL_REASONS.find(([pattern]) => pattern.test(said))?.[1] ?? 'kubectl failed');
}

async function askServer(url: URL, config: KubeConfig): Promise<string> {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const request = { headers: { accept: 'application/json', 'user-agent': 'krm-fleet' }, signal };
  await config.applyToHTTPSOptions(request);
  const { get } = (url.protocol === 'http:' ? require('node:http') : require('node:https')) as typeof Https;
  try {
    const [response] = (await once(get(url, request), 'response')) as [IncomingMessage];
    const [status = 0, body] = [response.statusCode, await text(response)];
    if (status === 200) return body;
    throw new Error(STATUS_REASONS.get(status) ?? `it answered ${status}`);
  } catch (error) {
    if (signal.aborted) throw new Error(`no answer for ${TIMEOUT_SECONDS} seconds`, { cause: error });
    throw errorCode(error) === 'ECONNREFUSED' ? new Error(REFUSED) : error;
  }
}
