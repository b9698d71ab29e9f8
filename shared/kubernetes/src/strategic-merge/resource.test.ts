import { clone, formatPath, parseValues, parseYaml, pathTo, renderDocument } from '@krm-fleet/yaml';
import { mergePatch } from './index.ts';

const parse = (text) => parseValues(text)[0];
const resourceOf = (type, fields) => parse(`{apiVersion: ${type}, metadata: {name: a}, ${fields}}`);
const pod = (spec) => resourceOf('v1, kind: Pod', `spec: {${spec}}`);

/** Also checks that the patch stays as it is, and that a second run changes nothing. */
function patched(resource, patch, options?) {
  const before = clone(patch);
  expect(mergePatch(resource, patch, options)).toBe(true);
  const again = clone(resource);
  mergePatch(again, patch, options);
  expect([again, patch]).toEqual([resource, before]);
  return resource;
}

/** `B=$(A)` is a variable with a value. */
const items = (text) =>
  text
    .split(' ')
    .map((item) => ({ name: item.split('=')[0], ...(item.includes('=') && { value: item.split('=')[1] }) }));
const names = (list) => list.map(({ name }) => name).join(' ');

test.each([
  ["the patch's variables come first", 'A B C', 'C N', 'C N A B'],
  ['one that uses an earlier one stays', 'A B C=$(A) D', 'C D', 'D A B C'],
  ['so does one that comes to use it', 'A B C', 'C=$(A)', 'A B C'],
  ['a new one follows what it uses', 'A B C', 'N=$(B) M=$(N) O', 'O A B N M C'],
  ['an old one waits for a new one that it uses', 'U=$(N) A', 'N=$(A)', 'A N U'],
  ['both may move', 'A B C=$(B)', 'B C', 'B C A'],
  ['an escaped reference is none', 'A B=$$(A)', 'B', 'B A'],
  ['nor is one that the patch takes away', 'A B=$(A)', 'B=x', 'B A'],
])('%s', (_, old, patch, expected) => {
  const withEnv = (text) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    spec: { containers: [{ name: 'app', env: items(text) }] },
  });
  expect(names(patched(withEnv(old), withEnv(patch)).spec.containers[0].env)).toBe(expected);
});

test.each([
  ['a b c', 'n', 'n a b c'],
  ['a b c', 'b', 'a b c'],
  ['a b c', 'b n', 'a b n c'],
  ['a b c', 'n c', 'n a b c'],
  ['a b', 'b a', 'b a'],
])('init containers %s, patched with %s, start as %s', (old, patch, expected) => {
  const withInit = (text) => ({ apiVersion: 'v1', kind: 'Pod', spec: { initContainers: items(text) } });
  expect(names(patched(withInit(old), withInit(patch)).spec.initContainers)).toBe(expected);
});

test.each([
  ['{port: 80, protocol: TCP}', '{port: 80, name: a}', '{port: 80, protocol: TCP, name: a}'],
  ['{port: 80}', '{port: 80, protocol: UDP}', '{port: 80, protocol: UDP}, {port: 80}'],
  ['{port: 53, protocol: UDP}', '{port: 53, targetPort: 5}', '{port: 53, protocol: UDP, targetPort: 5}'],
  [
    '{port: 53, protocol: UDP, name: a}',
    '{port: 53, name: b}',
    '{port: 53, name: b}, {port: 53, protocol: UDP, name: a}',
  ],
  [
    '{port: 53, protocol: UDP}, {port: 53, protocol: TCP}',
    '{port: 53, $patch: delete}',
    '{port: 53, protocol: UDP}',
  ],
  [
    '{port: 1, protocol: TCP}',
    '{port: 1, protocol: TCP}, {port: 2}, {port: 2, protocol: UDP}',
    '{port: 1, protocol: TCP}, {port: 2}, {port: 2, protocol: UDP}',
  ],
])('the ports %s, patched with %s', (old, patch, expected) => {
  const service = (ports) => resourceOf('v1, kind: Service', `spec: {ports: [${ports}]}`);
  expect(patched(service(old), service(patch))).toEqual(service(expected));
});

test.each([
  [
    'policy/v1, kind: PodDisruptionBudget',
    'spec: {minAvailable: "50%"}',
    'spec: {minAvailable: 2}',
    'spec: {minAvailable: 2}',
  ],
  ['v1, kind: ConfigMap', 'data: {a: x, b: "1"}', 'data: {a: 1.10, b: true}', 'data: {a: "1.10", b: "true"}'],
  ['zoo/v1, kind: Pool', 'a: "1", b: "5%"', 'a: 2, b: 2', 'a: "2", b: 2'],
  ['zoo/v1, kind: Pool', 'a: [x]', 'a: [{b: null}, {$patch: replace}]', 'a: [{b: null}]'],
  [
    'zoo/v1, kind: Pool',
    'a: []',
    'a: [{apiVersion: v1, kind: Pod, $patch: delete}]',
    'a: [{apiVersion: v1, kind: Pod, $patch: delete}]',
  ],
  ['v1, kind: ConfigMap', 'data: {a: b}, immutable: true', '$patch: replace, data: {c: d}', 'data: {c: d}'],
])('%s with %s, patched with %s', (type, old, patch, expected) => {
  expect(patched(resourceOf(type, old), resourceOf(type, patch))).toEqual(resourceOf(type, expected));
});

test('a resource keeps its identity, but for what the options allow', () => {
  const patch = parse('{apiVersion: b/v1, kind: B, metadata: {$patch: replace, name: b, namespace: b}}');
  const resource = () => parse('{apiVersion: a/v1, kind: A, metadata: {name: a, namespace: a}}');
  expect(patched(resource(), patch)).toEqual(resource());
  expect(patched(resource(), parse('metadata: null'))).toEqual(resource());
  expect(patched(resource(), patch, { allowNameChange: true, allowKindChange: true })).toEqual(
    parse('{apiVersion: a/v1, kind: B, metadata: {name: b, namespace: a}}'),
  );
  expect(mergePatch(resource(), parse('$patch: delete'))).toBe(false);
});

test('a Swagger document keys the lists of a custom kind, and may use built-in types', () => {
  const document = parse(`
definitions:
  Loop: {$ref: '#/definitions/Loop'}
  Kiln:
    x-kubernetes-group-version-kind: [{group: zoo, version: v1, kind: Kiln}]
    properties:
      loop: {$ref: '#/definitions/Loop'}
      pod: {$ref: '#/definitions/io.k8s.api.core.v1.PodSpec'}
      stages: {type: array, items: {}, x-kubernetes-patch-strategy: merge, x-kubernetes-patch-merge-key: id}`);
  const kiln = (stages, volumes) =>
    resourceOf('zoo/v1, kind: Kiln', `loop: {}, stages: [${stages}], pod: {volumes: [${volumes}]}`);
  expect(
    patched(kiln('{id: a}', '{name: a}'), kiln('{id: b}', '{name: b}'), { schema: { document } }),
  ).toEqual(kiln('{id: b}, {id: a}', '{name: b}, {name: a}'));
});

test('comments stay, and the observer learns where each new value came from', () => {
  const text = (image, env) =>
    `apiVersion: v1\nkind: Pod\nspec:\n  nodeName:\n  containers:\n  # the app\n  - name: app\n    image: ${image} # pinned\n${env}`;
  const [document] = parseYaml(text('a', ''));
  const patch = parse('spec: {containers: [{name: app, image: b, args: [x]}]}');
  const written = [];
  const wrote = (container, key, from, fromKey) =>
    written.push([container, key, formatPath([...pathTo(patch, from), fromKey])]);
  mergePatch(document.value, patch, { observer: { wrote } });
  expect(renderDocument(document)).toBe(text('b', '    args:\n    - x\n'));
  const [app] = document.value.spec.containers;
  expect(written).toContainEqual([app, 'image', 'spec.containers[0].image']);
  expect(written).toContainEqual([app.args, 0, 'spec.containers[0].args[0]']);
});

test.each([
  ['containers: [{image: b}]', 'needs a "name"'],
  ['containers: {name: app}', 'must be a list, as it is in the resource, but is a map'],
])('%s is refused', (patch, message) => {
  expect(() => mergePatch(pod('containers: [{name: app}]'), pod(patch))).toThrow(message);
});
