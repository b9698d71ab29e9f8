import { describeWith, deployment, exec, folderWith, output } from '@krm-fleet/testing';
import { parseValues, toYaml } from '@krm-fleet/yaml';
import { KRM_FLEET, filesIn } from './support/cli.ts';

const [labels, annotations] = [{ env: 'prod' }, { note: 'prod' }];
const merge = (fields) => ({
  patch: toYaml({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    ...fields,
    metadata: { name: 'web', ...fields.metadata },
  }),
});
const replace = (...fieldPaths) => ({
  replacements: [
    { source: { kind: 'Deployment' }, targets: [{ select: { kind: 'Deployment' }, fieldPaths }] },
  ],
});
const jsonPatch = { target: { kind: 'Deployment' }, patch: '- {op: add, path: /spec/replicas, value: 2}' };
const onTemplate = { patches: [merge({ spec: { template: { metadata: { labels, annotations } } } })] };

const SAME = {
  labels: { labels: [{ pairs: labels }] },
  templates: { labels: [{ pairs: labels, includeTemplates: true }] },
  removal: { patches: [merge({ metadata: { labels: { env: null } } })] },
  'after-json-patch': { labels: [{ pairs: labels }], patches: [jsonPatch] },
  'template-patch': onTemplate,
  'after-rename': { resources: ['../renamed'], ...onTemplate },
  'with-origins': { buildMetadata: ['originAnnotations'], ...onTemplate },
  'selector-replacement': replace('spec.selector.matchLabels.env'),
  vars: { vars: [{ name: 'APP', objref: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' } }] },
};
const LEAKS = {
  'own-patch': { patches: [merge({ metadata: { labels, annotations } })] },
  'own-replacement': replace('metadata.labels.env', 'metadata.annotations.note'),
};
const overlays = Object.entries({ ...SAME, ...LEAKS });

describeWith(['kustomize'], "a later write to a base's common label or annotation", () => {
  let cwd;
  const builds = {};
  beforeAll(() => {
    const common = { commonLabels: { env: 'base', of: '$(APP)' }, commonAnnotations: { note: 'base' } };
    cwd = folderWith({
      'base/web.yaml': toYaml(deployment('web', { containers: [{ name: 'app', image: 'a:1' }] })),
      'base/kustomization.yaml': toYaml({ resources: ['web.yaml'], ...common }),
      'renamed/kustomization.yaml': toYaml({ resources: ['../base'], namePrefix: 'eu-' }),
      ...Object.fromEntries(
        overlays.map(([name, fields]) => [
          `${name}/kustomization.yaml`,
          toYaml({ resources: ['../base'], ...fields }),
        ]),
      ),
    });
    for (const dialect of ['kustomize', 'krm-fleet']) {
      const args = [
        'build',
        '--dialect',
        dialect,
        '--output-dir',
        dialect,
        ...overlays.map(([name]) => name),
      ];
      builds[dialect] = { ...exec(KRM_FLEET, args, { cwd }), files: filesIn(`${cwd}/${dialect}`) };
    }
  });

  test.each(overlays)('reaches the places that it does in kustomize: %s', (name) => {
    const theirs = output('kustomize', ['build', name], { cwd }).trim();
    for (const dialect of name in SAME ? ['kustomize', 'krm-fleet'] : ['kustomize'])
      expect(builds[dialect].files[`${name}/build.yaml`].trim()).toBe(theirs);
  });

  test.each(Object.keys(LEAKS))('by default stays in the metadata that it names: %s', (name) => {
    const { files, stderr } = builds['krm-fleet'];
    const [{ metadata, spec }] = parseValues(files[`${name}/build.yaml`]);
    expect(metadata.labels.env).not.toBe('base');
    expect([spec.selector.matchLabels.env, spec.template.metadata.labels.env]).toEqual(['base', 'base']);
    expect(stderr).toContain(`the build of ${name} differs from kustomize: kustomize changes this too`);
  });
});
