import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, folderWith, output } from '@krm-fleet/testing';
import { build, expectSameBuild, kustomize, treeWith, useFileServer } from './support/builds.ts';

const HELM = ['--enable-helm'];
const TEMPLATE = `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  namespace: {{ .Release.Namespace }}
  kube: {{ .Capabilities.KubeVersion.Version }}
  hasApi: {{ .Capabilities.APIVersions.Has "x.io/v1" | quote }}
  values: {{ toJson .Values | quote }}
`;
const hook = (name, when) =>
  `apiVersion: v1\nkind: Secret\nmetadata: {name: "{{ .Release.Name }}-${name}", annotations: {helm.sh/hook: ${when}}}\n`;
const chartAt = (folder) => ({
  [`${folder}/Chart.yaml`]: 'apiVersion: v2\nname: app\nversion: 1.2.3\n',
  [`${folder}/values.yaml`]: 'a: 1\nmap: {x: 1, z: 2}\nlist: [1, 2]\n',
  [`${folder}/templates/map.yaml`]: TEMPLATE,
  [`${folder}/templates/test.yaml`]: hook('test', 'test'),
  [`${folder}/templates/hook.yaml`]: hook('hook', 'pre-install'),
  [`${folder}/crds/crd.yaml`]:
    'apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: as.x.io}\n',
});
const withChart = (kustomization, more = {}) =>
  treeWith({ ...chartAt('charts/app'), 'kustomization.yaml': kustomization, ...more });

describeWith(['helm', 'kustomize'], 'charts in a build', () => {
  const repository = folderWith(chartAt('app'));
  const server = useFileServer(repository);

  test('each field, flag and way of merging values gives the same bytes', () => {
    const inline =
      'valuesFile: v.yaml, valuesInline: {a: 3, gone: null, map: {k: 1.10}, list: [], flag: yes}';
    const folder = withChart(
      `namespace: shop
buildMetadata: [originAnnotations]
helmCharts:
- {name: app, includeCRDs: true, skipTests: true}
- {name: app, releaseName: a, namespace: own, skipHooks: true, kubeVersion: 1.29.0, apiVersions: [x.io/v1], ${inline}}
- {name: app, releaseName: b, valuesMerge: merge, additionalValuesFiles: [more.yaml], ${inline}}
- {name: app, nameTemplate: c, valuesMerge: replace, ${inline}}
helmChartInflationGenerator:
- {chartName: app, releaseName: d, values: v.yaml}
generators: [generator.yaml]
`,
      {
        'v.yaml':
          'a: 2\ngone: 1\nblank:\nnothing: null\nmap: {z: null, day: 2001-01-02}\nlist: [3]\nword: off\nnew: {blank: }\n',
        'more.yaml': 'a: 9\n',
        'generator.yaml':
          'apiVersion: builtin\nkind: HelmChartInflationGenerator\nmetadata: {name: g}\nname: app\nreleaseName: e\nchartHome: charts\n',
      },
    );
    const flags = [...HELM, '--helm-kube-version', '1.30.0'];
    expect(expectSameBuild(folder, flags)).toContain('kube: v1.30.0');
  });

  test('a base takes the namespace of each overlay, and helm runs once for each input', () => {
    const folder = treeWith({
      ...chartAt('base/charts/app'),
      'base/charts/app/templates/random.yaml':
        'apiVersion: v1\nkind: Secret\nmetadata: {name: r}\nstringData: {r: x{{ randAlpha 20 }}}\n',
      'base/kustomization.yaml': 'helmCharts: [{name: app, releaseName: r}]',
      'a/kustomization.yaml': 'namespace: one\nresources: [../base]',
      'b/kustomization.yaml': 'namespace: two\nresources: [../base]',
      'c/kustomization.yaml': 'resources: [../b]',
      helm: '#!/bin/sh\necho "$1" >> calls\nexec helm "$@"\n',
    });
    const result = build(folder, [...HELM, '--helm-command', './helm', '--output-dir', 'out', 'a', 'b', 'c']);
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(read('calls')).toBe('version\ntemplate\ntemplate\n');
    expect(read('out/a/build.yaml')).toContain('namespace: one');
    expect(read('out/c/build.yaml')).toContain('namespace: two');
  });

  test('a chart is pulled into the chart home', () => {
    output('helm', ['package', 'app'], { cwd: repository });
    output('helm', ['repo', 'index', '.'], { cwd: repository });
    const folder = treeWith({
      'kustomization.yaml': `helmCharts: [{name: app, version: 1.2.3, repo: "${server.url}"}]`,
    });
    expect(expectSameBuild(folder, [...HELM, '--helm-api-versions', 'x.io/v1'])).toContain('hasApi: "true"');
    expect(existsSync(join(folder, 'charts/app-1.2.3/app/Chart.yaml'))).toBe(true);
  });

  test('values that only kustomize cannot merge get a notice', () => {
    const folder = withChart('helmCharts: [{name: app, valuesInline: {map: [1]}}]');
    expect(kustomize(folder, HELM).status).toBe(1);
    expect(build(folder, HELM)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/kustomize fails here: .* at the value map/),
    });
  });

  test.each([
    ['{name: app}', [], /kustomization.yaml:2.*--enable-helm/],
    ['{name: app, releaseName: --debug}', HELM, /releaseName: cannot start with "-"/],
    ['{name: other}', HELM, /no chart at charts\/other/],
    ['{name: app, valuesFile: /etc/passwd}', HELM, /outside the kustomization's folder/],
    ['{name: app, releaseName: Bad_Name}', HELM, /kustomization.yaml:2.*helm template failed.*Bad_Name/],
  ])('refuses %s', (chart, flags, message) => {
    expect(build(withChart(`helmCharts:\n- ${chart}`), flags)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
