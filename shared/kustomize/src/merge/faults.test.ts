import { applyOperations, readOperations } from '@krm-fleet/kubernetes/json-patch';
import { mergePatch } from '@krm-fleet/kubernetes/strategic-merge';
import { parseValues } from '@krm-fleet/yaml';
import { BUILD_MERGE, KUSTOMIZE_MERGE } from './index.ts';

const parse = (text) => parseValues(text, { schema: 'kustomize' })[0];
const pod = (fields) => parse(`{apiVersion: v1, kind: Pod, ${fields}}`);
const app = (fields) => `spec: {containers: [{name: app, ${fields}}]}`;

function outcome(old, patch, dialect, options) {
  const [resource, faults] = [pod(old), []];
  const observer = { fault: (reason) => faults.push(reason) };
  if (!patch.startsWith('[')) mergePatch(resource, pod(patch), { ...options, dialect, observer });
  else applyOperations(resource, readOperations(parse(patch)), { dialect: dialect.operations, observer });
  return { resource, faults };
}

test.each(
  [
    [
      'moves a variable',
      app('env: [{name: A}, {name: B}]'),
      app('env: [{name: B, value: $(A)}]'),
      app('env: [{name: A}, {name: B, value: $(A)}]'),
    ],
    [
      'moves a patched init container',
      'spec: {initContainers: [{name: a}, {name: b}]}',
      'spec: {initContainers: [{name: b}]}',
    ],
    [
      'keeps only one of the items',
      app('ports: [{containerPort: 1, name: a}, {containerPort: 1, name: b}]'),
      'spec: {}',
    ],
    ['keeps only one of the items', app('env: [{name: A, value: a}, {name: A, value: $(A)b}]'), 'spec: {}'],
    [
      'keeps only one of the items',
      'spec: {hostAliases: [{ip: a, hostnames: [a]}, {ip: a, hostnames: [b]}]}',
      'spec: {}',
    ],
    [
      'ignores or loses an item',
      app('ports: [{containerPort: 1, protocol: TCP}]'),
      app('ports: [{containerPort: 1, $patch: delete}]'),
      app('ports: []'),
    ],
    ['drops other items', 'spec: {imagePullSecrets: [{name: ""}, {name: a}]}', 'spec: {}'],
    ['ignores "$patch: replace" in an item', app('tty: true'), app('$patch: replace'), app('')],
    ['prints a directive', app(''), app('env: [{name: A}, {$patch: replace}]'), app('env: [{name: A}]')],
    ['prints $retainKeys', app('tty: true'), app('$retainKeys: [name]'), app('')],
    ['gives the new value the quotes', 'spec: {priority: "1"}', 'spec: {priority: 2}', 'spec: {priority: 2}'],
    [
      'sets the text "null"',
      'metadata: {labels: {a: b}}',
      'metadata: {labels: {a: null}}',
      'metadata: {labels: {}}',
      { targeted: true },
    ],
    ['ignores a patch', app(''), '$patch: replace, spec: {}', 'spec: {}'],
    [
      'knows only the lists of Kubernetes 1.21',
      'spec: {schedulingGates: [{name: a}]}',
      'spec: {schedulingGates: []}',
    ],
    [
      'forgets the built-in kinds',
      app('image: a'),
      app(''),
      app('image: a'),
      { schema: { document: {}, isFirst: true } },
    ],
    ['skips the first field', 'spec: {}', '[{op: add, path: spec/a, value: b}]', 'spec: {a: b}'],
    ['rounds an integer', 'spec: {a: 9007199254740993}', '[{op: test, path: /kind, value: Pod}]'],
  ].map(([reason, old, patch, expected = old, options = {}]) => [reason, old, patch, expected, options]),
)('kustomize %s: %s', (reason, old, patch, expected, options) => {
  const theirs = outcome(old, patch, KUSTOMIZE_MERGE, options);
  expect(theirs.faults).toEqual([expect.stringContaining(`kustomize ${reason as string}`)]);
  expect(theirs.resource).not.toEqual(pod(expected));
  expect(outcome(old, patch, BUILD_MERGE, options)).toEqual({ resource: pod(expected), faults: [] });
});

test.each([
  ['a key with no value goes', 'spec: {a: , b: null}', 'spec: {}', 'spec: {b: null}'],
  [
    'a repeated variable is folded',
    app('env: [{name: A, value: a}, {name: A, value: b}]'),
    'spec: {}',
    app('env: [{name: A, value: b}]'),
  ],
  ['a number over a quoted text is text', app('image: "a"'), app('image: 1.10'), app('image: "1.10"')],
])('in both dialects %s', (_, old, patch, expected) => {
  for (const dialect of [KUSTOMIZE_MERGE, BUILD_MERGE])
    expect(outcome(old, patch, dialect, {})).toEqual({ resource: pod(expected), faults: [] });
});
