import { nodeHost } from '@krm-fleet/host-node';
import { Session } from '@krm-fleet/runtime';
import { loadSchemas } from './schemas.ts';

test('a folder of schemas is listed by the host, which need not show the disk', () => {
  const host = {
    ...nodeHost,
    realpath: (path) => path,
    stat: (path) => ({ type: path.endsWith('.yaml') ? 'file' : 'folder', size: 0 }),
    list: () => [{ name: 'oven.yaml', type: 'file' }],
    readText: () => ({ text: '{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition}' }),
  };
  const { schemas } = loadSchemas(['apis'], new Session(host).configContext({}, '/nowhere'));
  expect(schemas.map(({ kind }) => kind)).toEqual(['CustomResourceDefinition']);
});
