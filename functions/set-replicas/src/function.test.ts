import { join } from 'node:path';
import { deployment, keys, ours, refusal, resource, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

test('takes key=value pairs, and leaves other workloads alone', async () => {
  const [cart, till] = await transform(fn, keys({ name: 'cart', count: '0' }), [
    deployment('cart'),
    deployment('till'),
  ]);
  expect([cart.spec.replicas, till]).toEqual([0, deployment('till')]);
});

test('fieldSpecs reach a custom kind', async () => {
  const fieldSpecs = [{ kind: 'Pool', path: 'spec/size', create: true }];
  const config = ours('ReplicaCountTransformer', { replica: { name: 'a', count: 2 }, fieldSpecs });
  expect((await transform(fn, config, [resource('zoo.example.com/v1 Pool a')]))[0].spec).toEqual({ size: 2 });
});

test('a missing count is not taken for 0', async () => {
  const config = ours('ReplicaCountTransformer', { replica: { name: 'cart' } });
  expect(await refusal(fn, config, [deployment('cart')])).toContain('replica.count: is required');
});
