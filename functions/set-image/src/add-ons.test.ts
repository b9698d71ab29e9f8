import { ours, resource, run, transform } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import fn from './function.ts';

const rule = (imageTag) => ours('ImageTagTransformer', { imageTag: { name: 'a.io/app', ...imageTag } });
const yaml = (text) => parseValues(text)[0];
const release = (values) =>
  resource('helm.toolkit.fluxcd.io/v2 HelmRelease app', { spec: { values: yaml(values) } });

// `IT` must change, and `a.io/app` must not.
// prettier-ignore
test.each([
  ['monitoring.coreos.com/v1 Prometheus', '{image: IT, thanos: {image: IT}, externalLabels: {image: a.io/app}}'],
  ['argoproj.io/v1alpha1 CronWorkflow', '{workflowSpec: {templates: [{sidecars: [{image: IT}], containerSet: {containers: [{image: IT}]}}]}}'],
  ['tekton.dev/v1 Pipeline', '{tasks: [{taskSpec: {steps: [{image: IT}], stepTemplate: {image: IT}}}]}'],
  ['postgresql.cnpg.io/v1 Cluster', '{imageName: IT}'],
  ['pkg.crossplane.io/v1 Provider', '{package: IT}'],
  ['image.openshift.io/v1 ImageStream', '{tags: [{from: {kind: DockerImage, name: IT}}, {from: {kind: ImageStreamTag, name: a.io/app}}]}'],
  ['argoproj.io/v1alpha1 Application', '{sources: [{helm: {valuesObject: {image: IT}}}]}'],
  ['zoo.example.com/v1 Pool', '{image: a.io/app}'],
])('a %s with %s', async (type, spec) => {
  const withImage = (image) => resource(`${type} a`, { spec: yaml(spec.replaceAll('IT', `"${image}"`)) });
  expect(await transform(fn, rule({ tagSuffix: '-x' }), [withImage('a.io/app:1')])).toEqual([withImage('a.io/app:1-x')]);
});

// prettier-ignore
test.each([
  [{ newTag: '2' }, '{repository: a.io/app, tag: 1.10}', '{repository: a.io/app, tag: "2"}'],
  [{ newTag: 'v2' }, '{repository: a.io/app}', '{repository: a.io/app, tag: v2}'],
  [{ newTag: 'v2' }, '{repository: a.io/app, tag: "v1@sha256:1"}', '{repository: a.io/app, tag: v2}'],
  [{ newTag: 'v2' }, '{repository: a.io/app, tag: v1, digest: "sha256:1"}', '{repository: a.io/app, tag: v2, digest: ""}'],
  [{ newTag: 'v2' }, '{repository: a.io/other, tag: v1}', '{repository: a.io/other, tag: v1}'],
  [{ digest: 'sha256:2' }, '{repository: a.io/app, tag: v1}', '{repository: a.io/app, tag: "v1@sha256:2"}'],
  [{ digest: 'sha256:2' }, '{repository: a.io/app, tag: v1, digest: ""}', '{repository: a.io/app, tag: v1, digest: "sha256:2"}'],
  [{ newName: 'b.io/x/app' }, '{repository: a.io/app, tag: 1.10}', '{repository: b.io/x/app, tag: 1.10}'],
  [{ newName: 'b.io/x/app' }, '{registry: a.io, repository: app, tag: v1}', '{registry: b.io, repository: x/app, tag: v1}'],
])('in Helm values, %j changes %s to %s', async (change, before, after) => {
  const within = (image) => release(`{web: {image: ${image}}}`);
  expect(await transform(fn, rule(change), [within(before)])).toEqual([within(after)]);
});

test('a rule that matches nothing names the nearest image, unless its work is already done', async () => {
  const input = [release('{a: {image: "apt:1"}, b: {image: "b.io/team/app:1"}}')];
  expect((await run(fn, rule({ name: 'app', newTag: 'v2' }), input)).messages).toEqual([
    expect.stringMatching(
      /^warning: .*imageTag.name: "app" matches no image; the nearest is "b.io\/team\/app"/,
    ),
  ]);
  expect((await run(fn, rule({ name: 'app', newName: 'b.io/team/app' }), input)).messages).toEqual([]);
});
