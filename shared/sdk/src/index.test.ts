import { resource } from '@krm-fleet/testing';
import * as sdk from './index.ts';

test('the exports are those that were promised', () => {
  expect(Object.keys(sdk).sort().join(' ')).toBe(
    'InputError annotationsOf child clone configKind configMap containersOf defineFunction defineShape ' +
      'ensureMap isKind isMap labelsOf nameOf namespaceOf podsOf schema setChild textOf valueAt wrongType',
  );
  expect(Object.keys(sdk.schema).sort().join(' ')).toBe(
    'anyMap anyValue boolean choice fileOr integer list map object optional refused selector string text withDefault',
  );
});

test('containersOf finds the containers of every list, wherever the kind keeps its pods', () => {
  const spec = { containers: [{ name: 'app' }, null], initContainers: [{ name: 'init' }] };
  const names = (id, fields) => sdk.containersOf(resource(id, fields)).map(({ name }) => name);
  expect(names('v1 Pod p', { spec })).toEqual(['app', 'init']);
  expect(names('batch/v1 CronJob c', { spec: { jobTemplate: { spec: { template: { spec } } } } })).toEqual([
    'app',
    'init',
  ]);
  expect(names('v1 ConfigMap c', { spec })).toEqual([]);
});
