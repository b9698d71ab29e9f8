import { join } from 'node:path';
import { keys, ours, refusal, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const deployment = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'cart' },
  spec: { template: {} },
};

test('fieldSpecs replace the default fields', async () => {
  const fieldSpecs = [{ path: 'spec/template/metadata/annotations', create: true }];
  const [result] = await transform(
    fn,
    ours('AnnotationsTransformer', { annotations: { a: 'b' }, fieldSpecs }),
    deployment,
  );
  expect(result).toEqual({ ...deployment, spec: { template: { metadata: { annotations: { a: 'b' } } } } });
});

test("the catalog's additional fields add to the defaults", async () => {
  const config = {
    apiVersion: 'fn.kpt.dev/v1alpha1',
    kind: 'SetAnnotations',
    annotations: { a: 'b' },
    additionalAnnotationFields: [{ kind: 'Pool', path: 'spec/notes', create: true }],
  };
  const [pool] = await transform(fn, config, {
    apiVersion: 'zoo/v1',
    kind: 'Pool',
    metadata: { name: 'north' },
  });
  expect([pool.metadata.annotations, pool.spec.notes]).toEqual([{ a: 'b' }, { a: 'b' }]);
});

test('a Kptfile and the running config are left alone', async () => {
  const config = { ...keys({ a: 'b' }), metadata: { name: 'notes' } };
  const input = [{ apiVersion: 'kpt.dev/v1', kind: 'Kptfile', metadata: { name: 'shop' } }, config];
  expect(await transform(fn, config, input)).toEqual(input);
});

test.each([
  [{}, 'data: must not be empty'],
  [{ 'no spaces': 'x' }, 'is not a valid annotation key'],
  [{ 'internal.config.kubernetes.io/path': 'x' }, 'belongs to kpt and kustomize'],
])('the keys %j are refused', async (data, message) => {
  expect(await refusal(fn, keys(data), deployment)).toContain(message);
});
