import { inFiles, keys, kustomization, resource } from '@krm-fleet/testing';
import * as sdk from './index.ts';
import * as testing from './testing.ts';

test('the exports are those that were promised', () => {
  expect(Object.keys(sdk).sort().join(' ')).toBe(
    'InputError annotationsOf configKind configMap containersOf decodeBase64 defineFunction defineGenerator defineShape ' +
      'encodeBase64 ensureMap isKind isMap labelsOf nameOf namespaceOf podsOf schema textOf valueAt wrongType',
  );
  expect(Object.keys(sdk.schema).sort().join(' ')).toBe(
    'anyMap anyValue boolean choice cronSchedule fileOr integer list map number object oneOf optional refused selector string text withDefault',
  );
  expect(Object.keys(testing).sort().join(' ')).toBe('refusal run testExamples transform');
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

describe('resources.matching', () => {
  const mark = sdk.defineFunction({
    name: 'mark',
    summary: '',
    example: '',
    idempotent: true,
    configs: [sdk.configMap({ name: 'mark', data: sdk.schema.selector(''), toOptions: (data) => data })],
    run: (selector, { resources }) => resources.matching(selector).forEach((found) => (found.marked = true)),
  });
  const pipeline = { mutators: [{ image: 'other', configPath: 'step.yaml' }] };
  const input = [
    ...inFiles([resource('kpt.dev/v1 Kptfile shop', { pipeline })], 'Kptfile'),
    ...inFiles([kustomization({})], 'kustomization.yaml'),
    ...inFiles([resource('v1 ConfigMap step')], 'step.yaml'),
    ...inFiles([resource('v1 Service cart')]),
  ];

  test.each([
    [{}, ['cart']],
    [{ kind: 'Kptfile' }, []],
    [{ name: 'step' }, ['step']],
  ])("with %j, leaves tools' files alone", async (selector, names) => {
    const items = await testing.transform(mark, keys(selector), input);
    expect(items.filter(({ marked }) => marked).map(sdk.nameOf)).toEqual(names);
  });
});

test('ensureMap makes the maps on the way, and names what stands in it', () => {
  const found = resource('v1 Pod p', { spec: { a: null, b: [] } });
  sdk.ensureMap(found, found, 'spec', 'a', 'inner').size = 1;
  expect(found.spec.a).toEqual({ inner: { size: 1 } });
  expect(() => sdk.ensureMap(found, found.spec, 'b', 'inner')).toThrow(
    expect.objectContaining({ message: 'must be a map, but is a list', path: ['spec', 'b'] }),
  );
});

test.each([
  ['0.5', []],
  ['1', []],
  ['1.5', ['must be at most 1']],
  ['half', ['must be a number, but is a string']],
])('schema.number with %s', async (ratio, faults) => {
  const fields = { ratio: sdk.schema.number('', { maximum: 1 }) };
  const config = sdk.configKind({
    apiVersion: 'a/v1',
    kind: 'A',
    description: '',
    fields,
    toOptions: () => ({}),
  });
  const fn = sdk.defineFunction({
    name: 'a',
    summary: '',
    example: '',
    idempotent: true,
    configs: [config],
    run() {},
  });
  const { messages } = await testing.run(fn, `{apiVersion: a/v1, kind: A, ratio: ${ratio}}`, '');
  expect(messages.map((message) => message.replace(/.*ratio: /, ''))).toEqual(faults);
});
