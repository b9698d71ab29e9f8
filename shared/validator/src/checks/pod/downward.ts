import { isQualifiedName } from '@krm-fleet/kubernetes';
import { amountOf } from '@krm-fleet/kubernetes/quantity';
import type { Cursor } from '../../cursor.ts';
import { needs, oneOf } from '../basics.ts';
import { QUALIFIED_NAME } from '../forms.ts';

const IDENTITY = ['metadata.name', 'metadata.namespace', 'metadata.uid'];
export const VOLUME_FIELDS = ['metadata.annotations', 'metadata.labels', ...IDENTITY];
export const ENV_FIELDS = [
  ...IDENTITY,
  'spec.nodeName',
  'spec.serviceAccountName',
  'status.hostIP',
  'status.hostIPs',
  'status.podIP',
  'status.podIPs',
];
const RESOURCES = ['limits', 'requests'].flatMap((side) =>
  ['cpu', 'ephemeral-storage', 'memory'].map((name) => `${side}.${name}`),
);
const CPU_DIVISORS = ['1m', '1'];
const SIZE_DIVISORS = ['1', '1k', '1M', '1G', '1T', '1P', '1E', '1Ki', '1Mi', '1Gi', '1Ti', '1Pi', '1Ei'];

export function checkFieldRef(reference: Cursor | undefined, supported: readonly string[]): void {
  const path = reference?.at('fieldPath');
  if (!reference || !path || !needs(path)) return;
  if ((reference.at('apiVersion').text || 'v1') !== 'v1')
    return path.invalid('can only be read with apiVersion v1');
  const [, map, key] = /^metadata\.(annotations|labels)\['(.*)'\]$/s.exec(path.text) ?? [];
  if (key !== undefined) {
    if (!isQualifiedName(map === 'labels' ? key : key.toLowerCase()))
      path.as('').invalid(`must be ${QUALIFIED_NAME.is}`, key);
  } else oneOf(path.text === 'spec.host' ? path.holding('spec.nodeName') : path, supported);
}

export function checkResourceFieldRef(reference: Cursor | undefined, { inVolume = false } = {}): void {
  if (!reference) return;
  const [resource, divisor] = [reference.at('resource'), reference.at('divisor')];
  const isPages = /^(?:limits|requests)\.hugepages-/.test(resource.text);
  if (inVolume && !needs(reference.at('containerName'))) return;
  if (needs(resource) && !isPages) oneOf(resource, RESOURCES);

  const amount = amountOf(divisor.value);
  const divisors = resource.text.endsWith('.cpu') ? CPU_DIVISORS : SIZE_DIVISORS;
  if (amount !== 0n && !divisors.some((known) => amountOf(known) === amount))
    divisor.invalid(`must be one of ${divisors.join(', ')}`);
}
