import { isQualifiedName } from '@krm-fleet/kubernetes';
import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { between, chosen, matches, needs, needsItems, oneOf, unique } from './basics.ts';
import { checkStorageSpec } from './claims.ts';
import { DNS_LABEL, DRIVER_NAME, QUALIFIED_NAME, SUBDOMAIN, type Form } from './forms.ts';
import { roundedAmount } from './pod/resources.ts';
import { checkNodeSelector, checkSelector } from './selectors.ts';
import { DRIVERS, checkDriver } from './volume-drivers.ts';

const PROVISIONER: Form = { ...QUALIFIED_NAME, test: (text) => isQualifiedName(text.toLowerCase()) };
const CSI_SECRETS = [
  'controllerPublishSecretRef',
  'controllerExpandSecretRef',
  'nodePublishSecretRef',
  'nodeExpandSecretRef',
];

export function checkPersistentVolume(root: Cursor): void {
  const spec = root.at('spec');
  checkStorageSpec(spec);
  oneOf(spec.filled('persistentVolumeReclaimPolicy'), ['Delete', 'Recycle', 'Retain']);
  const capacity = spec.at('capacity');
  if (capacity.size !== 1 || capacity.at('storage').value === undefined)
    capacity.required('must have storage, and nothing else');
  for (const amount of capacity.entries)
    if (roundedAmount(amount) <= 0n) amount.invalid('must be greater than zero');

  const affinity = spec.at('nodeAffinity');
  if (affinity.isSet && !affinity.has('required')) affinity.at('required').required();
  if (spec.has('local') && !affinity.isSet) affinity.required('a local volume needs it');
  checkNodeSelector(affinity.optional('required'));

  const [source, ...others] = chosen(spec, [...DRIVERS.keys()]);
  for (const other of others) other.forbidden('may not specify more than 1 volume type');
  if (!source) return spec.required('must specify a volume type');
  checkDriver(source);
  if (source.key !== 'csi') return;
  needs(source.at('volumeHandle'));
  for (const secret of chosen(source, CSI_SECRETS)) {
    needs(secret.at('name'), SUBDOMAIN);
    needs(secret.at('namespace'), DNS_LABEL);
  }
}

function checkParameters(parameters: Cursor): void {
  for (const entry of parameters.entries)
    if (entry.key === '') entry.as('').invalid('a key must not be empty', '');
}

export function checkStorageClass(root: Cursor): void {
  needs(root.at('provisioner'), PROVISIONER);
  checkParameters(root.at('parameters'));
  oneOf(root.filled('reclaimPolicy'), ['Delete', 'Retain']);
  oneOf(root.optional('volumeBindingMode'), ['Immediate', 'WaitForFirstConsumer']);
  for (const term of root.at('allowedTopologies').items) {
    const keys = new Set<Value>();
    for (const requirement of needsItems(term.at('matchLabelExpressions'))) {
      matches(requirement.at('key'), QUALIFIED_NAME);
      unique(requirement.at('key'), keys);
      const values = new Set<Value>();
      for (const value of needsItems(requirement.at('values'))) unique(value, values);
    }
  }
}

export function checkStorageCapacity(root: Cursor): void {
  checkSelector(root.optional('nodeTopology'));
  needs(root.at('storageClassName'), SUBDOMAIN);
  if (roundedAmount(root.at('capacity')) < 0n)
    root.at('capacity').invalid('must be greater than or equal to 0');
}

export function checkVolumeAttachment(root: Cursor): void {
  const spec = root.at('spec');
  needs(spec.at('attacher'), DRIVER_NAME);
  needs(spec.at('nodeName'), SUBDOMAIN);
  const source = spec.at('source');
  if (source.has('persistentVolumeName') === source.has('inlineVolumeSpec'))
    source.required('must have exactly one of persistentVolumeName and inlineVolumeSpec');
  needs(source.optional('persistentVolumeName'), SUBDOMAIN);
  if (source.has('inlineVolumeSpec') && !source.at('inlineVolumeSpec').has('csi'))
    source.at('inlineVolumeSpec').at('csi').required();
}

export function checkAttributesClass(root: Cursor): void {
  needs(root.at('driverName'), PROVISIONER);
  needsItems(root.at('parameters'));
  checkParameters(root.at('parameters'));
}

export function checkCsiDriver(root: Cursor): void {
  const spec = root.at('spec');

  oneOf(spec.optional('fsGroupPolicy'), ['File', 'None', 'ReadWriteOnceWithFSType']);
  for (const mode of spec.at('volumeLifecycleModes').items) oneOf(mode.as(''), ['Persistent', 'Ephemeral']);
  const audiences = new Set<Value>();
  for (const request of spec.at('tokenRequests').items) {
    unique(request.at('audience'), audiences);
    between(request.optional('expirationSeconds'), 600, 2 ** 32);
  }
}
