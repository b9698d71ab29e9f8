import { join } from 'node:path';
import { patchResource } from '@krm-fleet/kubernetes/strategic-merge';
import { describeWith, folderWith, output } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import fc from 'fast-check';

const parse = (text) => parseValues(text)[0];

function byKubectl(resource, patch) {
  const file = join(folderWith({ 'resource.json': JSON.stringify(resource) }), 'resource.json');
  const args = ['patch', '--local', '--filename', file, '--patch', JSON.stringify(patch), '--output=json'];
  return JSON.parse(output('kubectl', args));
}

/** kubectl puts new list items first, and we put them last. */
function sorted(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value))
    return value.map(sorted).sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(value[key])]));
}

const deployment = parse(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, labels: {a: b, c: d}, finalizers: [x, z]}
spec:
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}
  template:
    spec:
      tolerations: [{key: old}]
      volumes: [{name: data, emptyDir: {}}]
      containers:
      - name: app
        args: [one, two]
        env: [{name: A, value: a}, {name: B, value: b}]
        ports: [{containerPort: 80, name: http}]
        volumeMounts: [{name: data, mountPath: /data}]
        resources: {limits: {cpu: "1"}, requests: {cpu: "1"}}
      - name: proxy
`);
const pod = (spec) => `spec: {template: {spec: {${spec}}}}`;
const app = (fields) => pod(`containers: [{name: app, ${fields}}]`);

describeWith(['kubectl'], 'strategic merge agrees with kubectl patch --local', () => {
  test.each([
    'metadata: {labels: {a: null, e: f, absent: null}}',
    'metadata: {labels: {$patch: replace, e: f}}',
    'metadata: {$deleteFromPrimitiveList/finalizers: [x]}',
    'metadata: {$setElementOrder/finalizers: [z, w, x], finalizers: [w]}',
    'spec: {strategy: {$retainKeys: [type], type: Recreate}}',
    pod('tolerations: [{key: new}], volumes: null'),
    pod('volumes: [{name: data, $retainKeys: [name, secret], secret: {secretName: s}}]'),
    pod('containers: [{name: proxy, $patch: delete}, {name: absent, $patch: delete}]'),
    pod('containers: [{name: only}, {$patch: replace}]'),
    pod('$setElementOrder/containers: [{name: proxy}, {name: app}]'),
    app('args: [three], env: []'),
    app('env: [{name: A, value: null, valueFrom: {fieldRef: {fieldPath: x}}}]'),
    app('ports: [{containerPort: 80, protocol: TCP}], volumeMounts: [{mountPath: /data, readOnly: true}]'),
    app('resources: {$patch: replace, limits: {memory: 1Gi}}'),
  ])('exactly, on %s', (text) => {
    expect(patchResource(deployment, parse(text))).toEqual(byKubectl(deployment, parse(text)));
  });

  test.each([
    ['v1, kind: Service', 'spec: {ports: [{port: 80, name: a}]}', 'spec: {ports: [{port: 80}, {port: 81}]}'],
    ['v1, kind: ServiceAccount', 'secrets: [{name: a}]', 'secrets: [{name: b}]'],
    ['v1, kind: ServiceAccount', 'imagePullSecrets: [{name: a}]', 'imagePullSecrets: [{name: b}]'],
    ['networking.k8s.io/v1, kind: Ingress', 'spec: {rules: [{host: a}]}', 'spec: {rules: [{host: b}]}'],
    [
      'policy/v1, kind: PodDisruptionBudget',
      'spec: {selector: {matchLabels: {a: b}}}',
      'spec: {selector: {matchLabels: {c: d}}}',
    ],
    [
      'batch/v1, kind: CronJob',
      `spec: {jobTemplate: {${app('image: a')}}}`,
      `spec: {jobTemplate: {${pod('containers: [{name: b}]')}}}`,
    ],
  ])('but for order, on %s with %s', (type, fields, text) => {
    const resource = parse(`{apiVersion: ${type}, metadata: {name: a}, ${fields}}`);
    expect(sorted(patchResource(resource, parse(text)))).toEqual(sorted(byKubectl(resource, parse(text))));
  });

  test('but for order, on 500 random containers and patches', () => {
    const word = fc.constantFrom('a', 'b', 'c');
    const keyed = (key, item) => fc.uniqueArray(item, { selector: (value) => value[key], maxLength: 3 });
    const container = fc.record({
      image: word,
      args: fc.array(word, { maxLength: 2 }),
      env: keyed('name', fc.record({ name: word, value: word })),
      volumeMounts: keyed('mountPath', fc.record({ mountPath: word, name: word })),
      resources: fc.record({ limits: fc.dictionary(word, word) }),
    });
    const listPatch = (key, field) =>
      fc.oneof(
        keyed(
          key,
          fc.oneof(
            fc.record({ [key]: word, [field]: word }),
            fc.record({ [key]: word, $patch: fc.constant('delete') }),
          ),
        ),
        keyed(key, fc.record({ [key]: word })).map((items) => [...items, { $patch: 'replace' }]),
        fc.constant(null),
      );
    const patch = fc.record(
      {
        image: fc.option(word),
        args: fc.option(fc.array(word, { maxLength: 2 })),
        env: listPatch('name', 'value'),
        volumeMounts: listPatch('mountPath', 'subPath'),
        resources: fc.record({ limits: fc.dictionary(word, fc.option(word)) }),
      },
      { requiredKeys: [] },
    );
    const podOf = (arbitrary) => ({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'a' },
      spec: {
        containers: fc
          .sample(arbitrary, { numRuns: 500, seed: 1 })
          .map((fields, index) => ({ name: `c${index}`, ...fields })),
      },
    });
    const [resource, changes] = [podOf(container), podOf(patch)];
    expect(sorted(patchResource(resource, changes))).toEqual(sorted(byKubectl(resource, changes)));
  });
});
