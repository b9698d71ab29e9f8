import { amountOf } from '@krm-fleet/kubernetes/quantity';
import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { between, chosen, matches, needs, needsAll, unique } from '../basics.ts';
import { checkClaimSpec } from '../claims.ts';
import { DNS_LABEL, RELATIVE_PATH, type Form } from '../forms.ts';
import { checkAnnotations, checkLabels } from '../metadata.ts';
import { DRIVERS, checkDriver } from '../volume-drivers.ts';
import { VOLUME_FIELDS, checkFieldRef, checkResourceFieldRef } from './downward.ts';

const FILE_PATH: Form = {
  test: (text) => RELATIVE_PATH.test(text) && !text.startsWith('..'),
  is: "a relative path that has no '..' step and does not start with '..'",
};

/** In the server's order, which decides which of two sources it blames. */
const SOURCES = [
  'emptyDir',
  'hostPath',
  'gitRepo',
  'gcePersistentDisk',
  'awsElasticBlockStore',
  'secret',
  'nfs',
  'iscsi',
  'glusterfs',
  'flocker',
  'persistentVolumeClaim',
  'rbd',
  'cinder',
  'cephfs',
  'quobyte',
  'downwardAPI',
  'fc',
  'flexVolume',
  'configMap',
  'azureFile',
  'vsphereVolume',
  'photonPersistentDisk',
  'portworxVolume',
  'azureDisk',
  'storageos',
  'projected',
  'scaleIO',
  'csi',
  'ephemeral',
];

/** Returns the volumes by name. */
export function checkVolumes(list: Cursor): Map<string, Cursor> {
  const volumes = new Map<string, Cursor>();
  const names = new Set<Value>();
  for (const volume of list.items) {
    const name = volume.at('name');
    if (needs(name, DNS_LABEL)) unique(name, names);
    volumes.set(name.text, volume);
    const [source, ...others] = chosen(volume, SOURCES);
    for (const other of others) other.forbidden('may not specify more than 1 volume type');
    if (source) checkSource(source);
  }
  return volumes;
}

function checkSource(source: Cursor): void {
  checkMode(source.optional('defaultMode'));
  switch (source.key) {
    case 'emptyDir':
      if (amountOf(source.at('sizeLimit').value) < 0n)
        source.at('sizeLimit').forbidden('must not be negative');
      return;
    case 'secret':
    case 'configMap':
      needs(source.at(source.key === 'secret' ? 'secretName' : 'name'));
      return source.at('items').items.forEach(checkKeyFile);
    case 'persistentVolumeClaim':
      return needsAll(source, 'claimName');
    case 'downwardAPI':
      return source.at('items').items.forEach((item) => checkDownwardFile(item.named(source.name)));
    case 'projected':
      return checkProjections(source);
    case 'ephemeral':
      return checkClaimTemplate(source.at('volumeClaimTemplate'));
    default:
      if (DRIVERS.has(source.key)) checkDriver(source);
  }
}

function checkMode(mode: Cursor | undefined): void {
  if (mode && (mode.number < 0 || mode.number > 0o777))
    mode.invalid('must be between 0 and 0777 (octal), which is 511 in decimal');
}

function checkKeyFile(item: Cursor): void {
  needs(item.at('key'));
  needs(item.at('path'), FILE_PATH);
  checkMode(item.optional('mode'));
}

function checkDownwardFile(item: Cursor): void {
  needs(item.at('path'), FILE_PATH);
  checkMode(item.optional('mode'));
  checkFieldRef(item.optional('fieldRef'), VOLUME_FIELDS);
  const count = chosen(item, ['fieldRef', 'resourceFieldRef']).length;
  if (count === 0) item.required('must have fieldRef or resourceFieldRef');
  else if (count === 2) item.invalid('may not have both fieldRef and resourceFieldRef', 'resource');
  else checkResourceFieldRef(item.optional('resourceFieldRef'), { inVolume: true });
}

function checkProjections(projected: Cursor): void {
  const paths = new Set<string>();
  for (const source of projected.at('sources').items) {
    const projections = chosen(source, ['secret', 'configMap', 'downwardAPI', 'serviceAccountToken']);
    if (projections.length > 1) source.forbidden('may not specify more than 1 volume type per source');
    for (const projection of projections) {
      if (projection.key === 'serviceAccountToken') {
        between(projection.optional('expirationSeconds'), 600, 2 ** 32);
        const path = projection.at('path').named(`${projected.name}.path`);
        if (needs(path)) matches(path, FILE_PATH);
      } else if (projection.key !== 'downwardAPI') needs(projection.at('name'));
      for (const item of projection.at('items').items) {
        if (projection.key === 'downwardAPI') checkDownwardFile(item.named(projection.name));
        else checkKeyFile(item);
        const path = item.at('path').named(projected.name);
        if (path.text !== '' && paths.has(path.text)) path.invalid('conflicting duplicate paths');
        paths.add(path.text);
      }
    }
  }
}

function checkClaimTemplate(template: Cursor): void {
  if (!template.isSet) return template.required();
  const metadata = template.at('metadata');
  checkLabels(metadata.optional('labels'));
  checkAnnotations(metadata.at('annotations'));
  for (const field of metadata.entries)
    if (field.value && field.key !== 'labels' && field.key !== 'annotations')
      field.as(field.key).forbidden('cannot be set');
  checkClaimSpec(template.at('spec'));
}
