import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith } from '@krm-fleet/testing';
import { build, expectSameBuild, kustomize, treeWith } from './support/builds.ts';

describeWith(['kustomize'], 'build metadata', () => {
  test('each top has its own paths, though they share a base', () => {
    const long = 'a long name '.repeat(9).trim();
    const top = (asked, base) => `buildMetadata: [${asked}]
resources: [${base}]
namespace: shop
labels: [{pairs: {a: b}}]
images: [{name: a, newTag: b}, {name: c, newTag: d}]
configMapGenerator: [{name: merged, behavior: merge}, {name: replaced, behavior: replace}]
`;
    const folder = treeWith({
      'base/kustomization.yaml': `resources: [./${long}.yaml, "1.0"]\nnameSuffix: -s\nconfigMapGenerator: [{name: merged}, {name: replaced}]`,
      [`base/${long}.yaml`]: '{apiVersion: v1, kind: Service, metadata: {name: a}}',
      'base/1.0': '{apiVersion: v1, kind: Service, metadata: {name: b}}',
      'a/kustomization.yaml': top('originAnnotations, transformerAnnotations, managedByLabel', '../base/'),
      'b/c/kustomization.yaml': top('originAnnotations', '../../base'),
      'd/kustomization.yaml': top('transformerAnnotations', '../base'),
      'e/kustomization.yaml': top('', '../base'),
    });
    const tops = ['e', 'a', 'b/c', 'd', 'base'];
    expect(build(folder, ['--output-dir', 'out', ...tops])).toMatchObject({ status: 0, stderr: '' });
    for (const name of tops)
      expect(readFileSync(join(folder, 'out', name, 'build.yaml'), 'utf8')).toBe(
        kustomize(folder, [name]).stdout,
      );
  });

  test('the paths of an openapi document say which kinds have no namespace', () => {
    const get = (kind) => ({
      get: { 'x-kubernetes-group-version-kind': { group: 'x.io', version: 'v1', kind } },
    });
    const paths = {
      '/wides': get('Wide'),
      '/narrows': get('Narrow'),
      '/namespaces/{namespace}/narrows': get('Narrow'),
    };
    const folder = treeWith({
      'kustomization.yaml':
        'openapi: {path: api.json}\nnamespace: shop\nnamePrefix: p-\nresources: [r.yaml]\nconfigurations: [c.yaml]',
      'api.json': JSON.stringify({ definitions: {}, paths }),
      'c.yaml': 'nameReference: [{kind: Wide, fieldSpecs: [{kind: Narrow, path: spec/wide}]}]',
      'r.yaml':
        '{apiVersion: x.io/v1, kind: Wide, metadata: {name: w}}\n---\n{apiVersion: x.io/v1, kind: Narrow, metadata: {name: a}, spec: {wide: w}}',
    });
    expect(expectSameBuild(folder).match(/namespace: shop|wide: p-w/g)).toHaveLength(2);
  });
});
