import { formatPath, parseValues, pathTo, toYaml } from '@krm-fleet/yaml';
import { patchContainer, patchResource } from './index.ts';

const parse = (text) => parseValues(text)[0];
const patched = (container, patch) => patchContainer(parse(container), parse(patch));

// What agrees with kubectl is compared with kubectl itself, in e2e/src/strategic-merge.test.ts.
test.each([
  ['new items go last', 'env: [{name: b}]', 'env: [{name: a}, {name: b}]', 'env: [{name: b}, {name: a}]'],
  [
    'a deleted map is gone, not empty',
    'readinessProbe: {exec: {}}',
    'readinessProbe: {$patch: delete}',
    '{}',
  ],
  [
    'a port over another protocol is another port',
    'ports: [{containerPort: 53}]',
    'ports: [{containerPort: 53, protocol: UDP}, {containerPort: 53, protocol: TCP, name: tcp}]',
    'ports: [{containerPort: 53, protocol: TCP, name: tcp}, {containerPort: 53, protocol: UDP}]',
  ],
  [
    'two new ports of one number are both kept',
    '{}',
    'ports: [{containerPort: 53, protocol: UDP}, {containerPort: 53}]',
    'ports: [{containerPort: 53, protocol: UDP}, {containerPort: 53}]',
  ],
  [
    'an old port is found by its number alone',
    'ports: [{containerPort: 53, protocol: UDP}]',
    'ports: [{containerPort: 53, name: dns}]',
    'ports: [{containerPort: 53, protocol: UDP, name: dns}]',
  ],
  [
    'new parts lose their nulls and directives',
    '{}',
    '{env: [{name: a, value: null}, {name: b, $patch: delete}], envFrom: [{$patch: replace}, {prefix: a}]}',
    '{env: [{name: a}], envFrom: [{prefix: a}]}',
  ],
  ['so do lists in lists', '{}', 'rows: [[{a: b, $patch: replace}]]', 'rows: [[{a: b}]]'],
  [
    'an item can be replaced where it stands',
    'env: [{name: a, valueFrom: {}}, {name: b}]',
    'env: [{name: a, value: x, $patch: replace}]',
    'env: [{name: a, value: x}, {name: b}]',
  ],
])('%s', (_, container, patch, expected) => {
  expect(patched(container, patch)).toEqual(parse(expected));
});

test('a custom kind has its lists replaced, but its metadata is known', () => {
  const pool = (finalizer, size) =>
    parse(`{apiVersion: zoo/v1, kind: Pool, metadata: {finalizers: [${finalizer}]}, env: [{name: ${size}}]}`);
  expect(patchResource(pool('a', 'small'), pool('b', 'large'))).toEqual(pool('a, b', 'large'));
});

test('keys are only keys, and keep their order and spelling', () => {
  const patch = '{__proto__: {a: 1}, constructor: {b: 2}, "9": 0644, "1": 9007199254740993}';
  expect(toYaml(patched('toString: x', patch))).toBe(
    'toString: x\n__proto__:\n  a: 1\nconstructor:\n  b: 2\n"9": 0644\n"1": 9007199254740993\n',
  );
});

test.each([
  ['{$patch: remove}', '$patch', 'must be one of merge, replace, delete'],
  ['{env: x}', 'env', 'must be a list, but is a string'],
  ['{env: [A=b]}', 'env[0]', 'needs a "name"'],
  ['{ports: [{name: http}]}', 'ports[0]', 'needs a "containerPort"'],
  ['{envFrom: [{prefix: a, $patch: delete}]}', 'envFrom[0].$patch', 'this list is replaced as a whole'],
  ['{$retainKeys: name}', '$retainKeys', 'must be a list'],
  ['{$retainKeys: [name], tty: true}', 'tty', 'is set, but not in $retainKeys'],
])('%s is refused at %s', (text, field, message) => {
  const patch = parse(text);
  let fault;
  try {
    patchContainer(parse('name: app'), patch);
  } catch (error) {
    fault = [formatPath([...pathTo(patch, error.where), ...error.path]), error.message];
  }
  expect(fault).toEqual([field, expect.stringContaining(message)]);
});
