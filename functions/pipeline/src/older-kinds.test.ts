import setAnnotations from '@krm-fleet/set-annotations';
import setLabels from '@krm-fleet/set-labels';
import setNamespace from '@krm-fleet/set-namespace';
import { ours, resource, transform } from '@krm-fleet/testing';
import pipeline from './function.ts';

describe.each([
  ['SetAnnotationConfig', setAnnotations, 'annotations', { team: 'shop' }, 'additionalAnnotationFields'],
  ['SetLabelConfig', setLabels, 'labels', { team: 'shop' }, 'additionalLabelFields'],
  ['SetNamespaceConfig', setNamespace, 'namespace', 'prod', 'additionalNamespaceFields'],
])('%s', (kind, fn, key, value, newerName) => {
  test.each(['fieldSpecs', newerName])('works alone and as a step, and %s adds fields', async (name) => {
    const step = { kind, [key]: value, [name]: [{ kind: 'Pool', path: 'spec/extra', create: true }] };
    const input = [resource('zoo.example.com/v1 Pool a')];
    const expected = [
      resource('zoo.example.com/v1 Pool a', { metadata: { [key]: value }, spec: { extra: value } }),
    ];
    expect(await transform(fn, { apiVersion: 'fn.kpt.dev/v1alpha1', ...step }, input)).toEqual(expected);
    expect(await transform(pipeline, ours('Pipeline', { steps: [step] }), input)).toEqual(expected);
  });
});
