import { isDnsSubdomain } from '@krm-fleet/kubernetes';
import type { Cursor } from '../cursor.ts';
import { between, matches, needs, needsAll, needsItems, oneOf } from './basics.ts';
import { NO_BACKSTEPS, RELATIVE_PATH, SUBDOMAIN, type Form } from './forms.ts';

const DRIVER_NAME: Form = {
  test: (text) => text.length <= 63 && isDnsSubdomain(text.toLowerCase()),
  is: 'a domain name of at most 63 characters',
};

const HOST_PATH_TYPES = [
  '',
  'BlockDevice',
  'CharDevice',
  'Directory',
  'DirectoryOrCreate',
  'File',
  'FileOrCreate',
  'Socket',
];

/** The sources that pods and PersistentVolumes share, each with the text fields that it needs. */
export const DRIVERS = new Map([
  ['hostPath', ['path']],
  ['gitRepo', ['repository']],
  ['gcePersistentDisk', ['pdName']],
  ['awsElasticBlockStore', ['volumeID']],
  ['glusterfs', ['endpoints', 'path']],
  ['flocker', []],
  ['nfs', ['server', 'path']],
  ['rbd', ['image']],
  ['quobyte', ['registry', 'volume']],
  ['cephfs', []],
  ['iscsi', ['targetPortal', 'iqn']],
  ['cinder', ['volumeID']],
  ['fc', []],
  ['flexVolume', ['driver']],
  ['azureFile', ['secretName', 'shareName']],
  ['vsphereVolume', ['volumePath']],
  ['photonPersistentDisk', ['pdID']],
  ['portworxVolume', ['volumeID']],
  ['azureDisk', ['diskName', 'diskURI']],
  ['scaleIO', ['gateway', 'system', 'volumeName']],
  ['local', ['path']],
  ['storageos', ['volumeName']],
  ['csi', ['driver']],
]);

export function checkDriver(source: Cursor): void {
  const spelt = source.key === 'gcePersistentDisk' ? source.as('persistentDisk') : source;
  needsAll(spelt, ...(DRIVERS.get(source.key) ?? []));
  between(spelt.optional('partition'), 0, 255);
  between(source.optional('lun'), 0, 255);
  switch (source.key) {
    case 'hostPath':
    case 'local':
      matches(source.at('path'), NO_BACKSTEPS);
      return oneOf(source.optional('type'), HOST_PATH_TYPES);
    case 'gitRepo':
      return matches(source.at('directory'), RELATIVE_PATH);
    case 'nfs':
      if (source.filled('path') && !source.at('path').text.startsWith('/'))
        source.at('path').invalid('must be an absolute path');
      return;
    case 'iscsi':
      if (!/^(?:$|iqn|eui|naa)/.test(source.at('iqn').text))
        source.at('iqn').invalid('must start with iqn, eui or naa');
      return;
    case 'fc':
      if (source.at('targetWWNs').size > 0 === source.at('wwids').size > 0)
        source.at('targetWWNs').required('must have exactly one of targetWWNs and wwids');
      return;
    case 'flocker':
      if (!source.filled('datasetName') === !source.filled('datasetUUID'))
        source.required('must have exactly one of datasetName and datasetUUID');
      return;
    case 'rbd':
    case 'cephfs':
      needsItems(source.at('monitors'));
      return;
    case 'azureDisk':
      oneOf(source.optional('cachingMode'), ['None', 'ReadOnly', 'ReadWrite']);
      return oneOf(source.optional('kind'), ['Dedicated', 'Managed', 'Shared']);
    case 'csi':
      matches(source.filled('driver'), DRIVER_NAME);
      needs(source.optional('nodePublishSecretRef')?.at('name'), SUBDOMAIN);
  }
}
