import type { V1Container, V1EnvVar, V1PodSpec } from '@kubernetes/client-node';
import type { Identity } from '../resources/workloads.ts';
import type { App, Worker } from './fields.ts';

const FIRST_UNPRIVILEGED_PORT = 1024;

export const resourceName = (app: string, worker: string): string => `${app}-${worker}`;

export const hasOwnCommand = ({ command, args }: { command?: unknown; args?: unknown }): boolean =>
  command !== undefined || args !== undefined;

export function identityOf({ metadata, env }: App, worker: Worker, type: 'web' | 'jobs' | 'cron'): Identity {
  // Two labels, since different apps can join to one name. Common labels would overwrite the standard keys.
  const selector = { 'platform.example.com/app': metadata.name, 'platform.example.com/worker': worker.name };
  const name = resourceName(metadata.name, worker.name);
  return { metadata: { name, namespace: metadata.namespace, labels: { ...selector, type, env } }, selector };
}

/** Runs `usual` with the worker's own settings, within the restricted Pod Security Standard. */
export function podOf(worker: Worker, usual: V1Container): Pick<V1PodSpec, 'securityContext' | 'containers'> {
  const { command, args, variables = {}, secrets = [] } = worker;
  const { name, image, args: usualArgs, env = [], ...rest } = usual;
  const container: V1Container = {
    name,
    image,
    command,
    args: hasOwnCommand(worker) ? args : usualArgs,
    // Ours come first, so that a value can refer to them, as in $(PORT).
    env: [...env, ...inOrderOfUse(variables).filter((own) => !env.some(({ name }) => name === own.name))],
    envFrom: secrets.length > 0 ? secrets.map((name) => ({ secretRef: { name } })) : undefined,
    ...rest,
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
  };
  // Otherwise some container runtimes let only root listen on such a port.
  const lowPort = usual.ports?.find(({ containerPort }) => containerPort < FIRST_UNPRIVILEGED_PORT);
  const sysctls = lowPort && [
    { name: 'net.ipv4.ip_unprivileged_port_start', value: String(lowPort.containerPort) },
  ];
  return {
    securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' }, sysctls },
    containers: [container],
  };
}

/** Kubernetes fills in $(NAME) only from an earlier variable, and kustomize sorts a config's maps. */
function inOrderOfUse(variables: Record<string, string>): V1EnvVar[] {
  const waiting = new Map(Object.entries(variables));
  const ordered: V1EnvVar[] = [];
  const place = (name: string): void => {
    const value = waiting.get(name);
    if (value === undefined) return;
    waiting.delete(name);
    for (const [, used = ''] of value.matchAll(/\$\(([-.\w]+)\)/g)) place(used);
    ordered.push({ name, value });
  };
  for (const name of waiting.keys()) place(name);
  return ordered;
}
