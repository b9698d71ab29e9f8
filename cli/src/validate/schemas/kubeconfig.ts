import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type * as Client from '@kubernetes/client-node';
import { errorCode, reasonOf } from '@krm-fleet/host-node';
import { InputError } from '@krm-fleet/runtime';
import type { Options } from '../options.ts';

/** By kubectl's rules. The client's own would take the last file's context, and guess a cluster when there is no file. */
export function loadKubeconfig(
  { KubeConfig }: typeof Client,
  { kubeconfig, context }: Options,
): Client.KubeConfig {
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
