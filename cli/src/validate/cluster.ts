import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type * as Client from '@kubernetes/client-node';
import { errorCode, reasonOf } from '@krm-fleet/host-node';
import type { Resource } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import { child, isMap } from '@krm-fleet/yaml';
import type { Progress } from '../progress.ts';
import type { Options } from './options.ts';

const CRDS = { group: 'apiextensions.k8s.io', version: 'v1', plural: 'customresourcedefinitions' };
/** One CRD can be a megabyte. */
const PAGE_SIZE = 50;
const PAGE_TIMEOUT_MS = 60_000;
const STATUS_REASONS = new Map([
  [401, "it does not accept the kubeconfig's login"],
  [403, 'the user may not list customresourcedefinitions'],
]);

/** Lists the cluster's CRDs, and does nothing else there. Throws InputError. */
export async function readClusterCrds(options: Options, progress: Progress): Promise<Resource[]> {
  // Outside the bundle, and loaded late: it takes longer to load than most runs last.
  const client = await import('@kubernetes/client-node');
  const config = loadKubeconfig(client, options);
  const server = config.getCurrentCluster()?.server;
  if (!server) {
    const context = config.getCurrentContext();
    throw InputError.at(
      {},
      'unreadable',
      context
        ? `the kubeconfig has no cluster for the context "${context}"`
        : 'the kubeconfig has no current context; give --context',
    );
  }

  const withTimeout = client.setHeaderOptions('User-Agent', 'krm-fleet', {
    middleware: [
      {
        pre: (request) => {
          request.setSignal(AbortSignal.timeout(PAGE_TIMEOUT_MS));
          return new client.Observable(Promise.resolve(request));
        },
        post: (response) => new client.Observable(Promise.resolve(response)),
      },
    ],
  });
  const crds: Resource[] = [];
  try {
    // The typed API would rename `default` and `enum` in every schema.
    const api = config.makeApiClient(client.CustomObjectsApi);
    let next: unknown;
    do {
      progress.update('reading CRDs from the cluster', crds.length);
      const request = { ...CRDS, limit: PAGE_SIZE, _continue: next as string | undefined };
      const page: unknown = await api.listClusterCustomObject(request, withTimeout);
      const items = child(page, 'items');
      if (!Array.isArray(items)) throw new Error('the answer is no list');
      for (const item of items.filter(isMap))
        crds.push({ ...item, apiVersion: `${CRDS.group}/${CRDS.version}`, kind: 'CustomResourceDefinition' });
      next = child(child(page, 'metadata'), 'continue');
    } while (next);
  } catch (error) {
    const status = error instanceof client.ApiException ? error.code : undefined;
    const reason = status ? (STATUS_REASONS.get(status) ?? `it answered ${status}`) : connectionFault(error);
    throw InputError.at({}, 'unreadable', `cannot read CRDs from the cluster at ${server}: ${reason}`);
  }
  return crds;
}

function connectionFault(error: unknown): string {
  if ((error as Error).name === 'AbortError') return `no answer for ${PAGE_TIMEOUT_MS / 1000} seconds`;
  if (errorCode(error) === 'ECONNREFUSED') return 'the connection was refused';
  return (error as Error).message.replace(/^request to \S+ failed, reason: /, '');
}

/** By kubectl's rules. The client's own would take the last file's context, and guess a cluster when there is no file. */
function loadKubeconfig({ KubeConfig }: typeof Client, { kubeconfig, context }: Options): Client.KubeConfig {
  const listed = process.env.KUBECONFIG
    ? process.env.KUBECONFIG.split(delimiter)
    : [join(homedir(), '.kube/config')];
  const files = kubeconfig ? [kubeconfig] : listed.filter((file) => existsSync(file));
  const config = new KubeConfig();
  if (files.length === 0) {
    if (!process.env.KUBERNETES_SERVICE_HOST || process.env.KUBECONFIG)
      throw InputError.at(
        {},
        'unreadable',
        `found no kubeconfig at ${listed.join(' or ')}; set KUBECONFIG, or give --kubeconfig`,
      );
    config.loadFromCluster();
    return config;
  }
  const parts = files.map((file) => {
    const part = new KubeConfig();
    try {
      part.loadFromFile(file, { onInvalidEntry: 'filter' });
    } catch (error) {
      // The YAML parser's message would quote the file, tokens included.
      throw InputError.at(
        {
          file,
        },
        'unreadable',
        errorCode(error) ? `cannot be read: ${reasonOf(error)}` : 'is no valid kubeconfig',
      );
    }
    return part;
  });
  config.loadFromOptions({
    clusters: parts.flatMap((part) => part.clusters),
    users: parts.flatMap((part) => part.users),
    contexts: parts.flatMap((part) => part.contexts),
    currentContext: context ?? parts.find((part) => part.currentContext)?.currentContext ?? '',
  });
  return config;
}
