import { join } from 'node:path';
import { ours, refusal, resource, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const xr = (name, spec) => ({ ...resource(`shop.example.org/v1 XShop ${name}`), spec });
const composition = (name, ...templates) => ({
  apiVersion: 'apiextensions.crossplane.io/v1',
  kind: 'Composition',
  metadata: { name, labels: { tier: name } },
  spec: {
    compositeTypeRef: { apiVersion: 'shop.example.org/v1', kind: 'XShop' },
    resources: templates.map((kind) => ({
      name: kind.toLowerCase(),
      base: { apiVersion: 'cloud.example.org/v1', kind },
      patches: [{ fromFieldPath: 'spec.size' }],
    })),
  },
});
const config = (...definitions) => ours('RenderComposition', { definitions });

test('a second run updates its results, and removes those that are no longer composed', async () => {
  const [, ...first] = await transform(fn, config(composition('a', 'Disk', 'Queue')), [
    xr('demo', { size: 1 }),
  ]);
  const [, ...second] = await transform(fn, config(composition('a', 'Disk')), [
    xr('demo', { size: 2 }),
    ...first,
  ]);
  expect(first.map(({ kind }) => kind)).toEqual(['Disk', 'Queue']);
  expect(second).toEqual([{ ...first[0], spec: { size: 2 } }]);
});

test('each composite chooses among the Compositions of its type', async () => {
  const both = config(composition('a', 'Disk'), composition('b', 'Queue'));
  const output = await transform(fn, both, [
    xr('one', { compositionRef: { name: 'b' } }),
    xr('two', { crossplane: { compositionSelector: { matchLabels: { tier: 'a' } } } }),
  ]);
  expect(output.slice(2).map(({ kind, metadata }) => [metadata.generateName, kind])).toEqual([
    ['one-', 'Queue'],
    ['two-', 'Disk'],
  ]);
  expect(await refusal(fn, both, [xr('three', {})])).toContain('more than one of the Compositions a, b');
});
