import { nodeHost } from '@krm-fleet/host-node';
import { Builder } from '@krm-fleet/kustomize';
import { engines } from '@krm-fleet/pipeline';
import { folderWith } from '@krm-fleet/testing';

const REMOTE = 'http://127.0.0.1:1';
const folder = folderWith({
  'kustomization.yaml': `namePrefix: p-
resources:
- local.yaml
- ${REMOTE}/org/repo//base
components: ["file:///nowhere//part"]
configurations: [${REMOTE}/c.yaml]
configMapGenerator:
- {name: theirs, behavior: merge}
- {name: fetched, files: ["${REMOTE}/a.txt"]}
helmCharts: [{name: app}]
patches:
- path: ${REMOTE}/patch.yaml
- patch: '{apiVersion: apps/v1, kind: Deployment, metadata: {name: theirs}}'
- patch: '{apiVersion: v1, kind: Service, metadata: {name: local}, spec: {type: NodePort}}'
replicas: [{name: theirs, count: 2}]
replacements: [{source: {kind: Deployment}, targets: [{select: {kind: Service}, fieldPaths: [spec.type]}]}]
transformers:
- '{apiVersion: x.io/v1, kind: Fn, metadata: {name: f}}'
vars: [{name: THEIRS, objref: {apiVersion: apps/v1, kind: Deployment, name: theirs}}]
`,
  'local.yaml': '{apiVersion: v1, kind: Service, metadata: {name: local}}',
});
const programs = new Proxy({}, { get: () => () => expect('a program').toBe('not run') });
const build = (options) =>
  new Builder(Object.create(nodeHost, { programs: { value: programs } }), engines, options).build(folder);

test.each(['kustomize', 'krm-fleet'])(
  'a partial build in the dialect %s names what it may not do, and builds the rest',
  async (dialect) => {
    const { problems, items } = await build({ dialect, partial: true });
    expect(problems.map(({ severity, code, line }) => `${line} ${severity} ${code}`).sort()).toEqual([
      '10 info needs-helm',
      '12 info needs-network',
      '18 info needs-plugins',
      '4 info needs-network',
      '5 info needs-network',
      '6 info needs-network',
      '9 info needs-network',
    ]);
    expect(items.map(({ value }) => value)).toContainEqual(
      expect.objectContaining({ metadata: { name: 'p-local' }, spec: { type: 'NodePort' } }),
    );
  },
);

test('any other build fails with the same codes', async () => {
  const { failed, problems } = await build({});
  expect([failed, ...new Set(problems.map(({ code }) => code))]).toEqual([true, 'needs-network']);
});
