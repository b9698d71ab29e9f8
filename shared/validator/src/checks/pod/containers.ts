import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { chosen, matches, needs, needsOneOf, oneOf, portNumber, protocol, unique } from '../basics.ts';
import { DNS_LABEL, PORT_NAME } from '../forms.ts';
import { checkEnv } from './env.ts';
import { checkMounts } from './mounts.ts';
import { PROBES, checkProbesAndHooks } from './probes.ts';
import { checkResources } from './resources.ts';
import { checkContainerSecurity } from './security.ts';

/** What a container's checks need to know of its pod. */
export interface Pod {
  spec: Cursor;
  volumes: ReadonlyMap<string, Cursor>;
  claims: ReadonlySet<Value>;
}

export function checkContainers(pod: Pod): void {
  const containers = pod.spec.at('containers');
  if (containers.size === 0) containers.required();
  const names = new Set<Value>();
  const hostPorts = new Set<Value>();
  for (const container of containers.items) {
    checkContainer(container, pod, names, hostPorts);
    checkProbesAndHooks(container, gracePeriodOf(pod.spec));
  }
  // Init containers run one at a time, so they may share host ports.
  for (const container of pod.spec.at('initContainers').items) {
    checkContainer(container, pod, names, new Set());

    if (container.at('restartPolicy').text === 'Always')
      checkProbesAndHooks(container, gracePeriodOf(pod.spec));
    else
      for (const field of chosen(container, ['lifecycle', ...PROBES]))
        field.forbidden('may not be set for init containers without restartPolicy=Always');
  }
}

function gracePeriodOf(spec: Cursor): number {
  const seconds = spec.optional('terminationGracePeriodSeconds')?.number ?? 30;
  return seconds < 0 ? 1 : seconds;
}

function checkContainer(container: Cursor, pod: Pod, names: Set<Value>, hostPorts: Set<Value>): void {
  const name = container.at('name');
  if (needs(name, DNS_LABEL)) unique(name, names);
  needs(container.at('image'));
  oneOf(container.filled('imagePullPolicy'), ['Always', 'IfNotPresent', 'Never']);
  oneOf(container.filled('terminationMessagePolicy'), ['FallbackToLogsOnError', 'File']);
  checkPorts(container.at('ports'), pod.spec, hostPorts);
  checkEnv(container);
  if (container.has('volumeMounts') || container.has('volumeDevices')) checkMounts(container, pod.volumes);
  if (container.has('resources')) checkResources(container.at('resources'), pod.claims);
  if (container.has('resizePolicy')) checkResizePolicies(container.at('resizePolicy'), pod.spec);
  if (container.has('securityContext')) checkContainerSecurity(container.at('securityContext'), pod.spec);
}

function checkPorts(ports: Cursor, spec: Cursor, hostPorts: Set<Value>): void {
  const names = new Set<Value>();
  for (const port of ports.items) {
    const [name, number, hostPort] = [port.filled('name'), port.at('containerPort'), port.filled('hostPort')];
    matches(name, PORT_NAME);
    if (name) unique(name, names);
    if (number.number === 0) number.required();
    else portNumber(number);
    protocol(port.filled('protocol'));
    if (!hostPort) continue;
    portNumber(hostPort);
    unique(
      hostPort,
      hostPorts,
      `${port.at('protocol').text || 'TCP'}/${port.at('hostIP').text}/${hostPort.number}`,
    );
    if (
      spec.at('hostNetwork').isTrue &&
      hostPort.number !== number.number &&
      ports.path.at(-3) === 'containers'
    )
      hostPort.invalid('must match `containerPort` when `hostNetwork` is true');
  }
}

function checkResizePolicies(policies: Cursor, spec: Cursor): void {
  const seen = new Set<Value>();
  for (const policy of policies.items) {
    const [resource, restart] = [policy.at('resourceName'), policy.as('').at('restartPolicy').as('')];
    unique(resource.as(''), seen);
    needsOneOf(policy.as('').at('resourceName').as(''), ['cpu', 'memory']);
    needsOneOf(restart, ['NotRequired', 'RestartContainer']);
    if (spec.at('restartPolicy').text === 'Never' && restart.text !== 'NotRequired')
      restart.invalid('must be NotRequired in a pod that never restarts');
  }
}
