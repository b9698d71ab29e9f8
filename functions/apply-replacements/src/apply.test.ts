import { folderWith, refusal, run, transform } from '@krm-fleet/testing';
import { parseValues, valueAt } from '@krm-fleet/yaml';
import fn from './function.ts';

const config = (entries, more = '') =>
  `apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: ReplacementTransformer\n${more}\nreplacements: [${entries}]`;
const resource = (apiVersion, kind, name, body = '', metadata = '') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: ${name}${metadata && `, ${metadata}`}}\n${body}\n---\n`;
const pool = (body, name = 'north', metadata = '') => resource('zoo/v1', 'Pool', name, body, metadata);
const pod = (spec) => resource('v1', 'Pod', 'cart', `spec: ${spec}`);
const configMap = (data, name = 'app') => resource('v1', 'ConfigMap', name, `data: ${data}`);
const secret = (body) => resource('v1', 'Secret', 'db', body);
const to = (path, options = '', select = '') =>
  `targets: [{select: {${select}}, fieldPaths: ['${path}'], options: {${options}}}]`;
const put = (value, path, options = '', select = '') =>
  `{sourceValue: ${value}, ${to(path, options, select)}}`;
const first = async (entries, input, more = '') => (await transform(fn, config(entries, more), input))[0];
const data = (text) => parseValues(text)[0];
const base64 = (text) => Buffer.from(text).toString('base64');

describe('types', () => {
  const service = resource('v1', 'Service', 's', 'spec: {ports: [{port: PORT, targetPort: http}]}');
  const limits = (cpu) => pod(`{overhead: {cpu: ${cpu}}}`);

  test.each([
    ['"80"', 'spec.ports.0.port', service, 80],
    ['"80\\n"', 'spec.ports.0.port', service, 80],
    ['"80"', 'spec.ports.0.targetPort', service, 80],
    ['web', 'spec.ports.0.targetPort', service, 'web'],
    ['"true"', 'spec.publishNotReadyAddresses', service, true],
    ['1.10', 'spec.selector.release', service, '1.10'],
    ['yes', 'metadata.labels.ready', service, 'yes'],
    ['12345678901234567890', 'metadata.labels.id', service, '12345678901234567890'],
    ['"2"', 'spec.overhead.cpu', limits('500m'), '2'],
    ['"0.5"', 'spec.overhead.cpu', limits(1), 0.5],
    ['500m', 'spec.overhead.cpu', limits(1), '500m'],
    ['"0644"', 'spec.volumes.0.secret.defaultMode', pod('{}'), 0o644],
    ['{name: A, value: 1}', 'spec.containers.0.env.0', pod('{}'), { name: 'A', value: '1' }],
    ['"7"', 'spec.size', pool('spec: {size: 1}'), 7],
    ['7', 'spec.size', pool('spec: {size: big}'), '7'],
    ['"7"', 'spec.size', pool(''), '7'],
    ['7', 'spec.size', pool('spec: {size: null}'), 7],
    ['SE', 'spec.country', pool('spec: {country: NO}'), 'SE'],
    ['[a]', 'spec.fish', pool('spec: {fish: {}}'), ['a']],
    ['"9007199254740993"', 'spec.id', pool('spec: {id: 1}'), 9007199254740993n],
  ])('%s into %s', async (value, path, input, expected) => {
    const keys = path.split('.').map((key) => (key === '0' ? 0 : key));
    expect(valueAt(await first(put(value, path, 'create: true'), input), keys)).toEqual(expected);
  });

  test.each([
    ['1.5', 'spec.ports.0.port', service, 'must be an integer'],
    ['1', 'spec.publishNotReadyAddresses', service, 'must be true or false'],
    ['lots', 'spec.overhead.cpu', limits(1), 'must be a quantity'],
    ['{a: b}', 'metadata.labels.x', service, 'must be a string, but the new value is a map'],
    ['[{port: web}]', 'spec.ports', service, 'spec.ports[0].port'],
    ['big', 'spec.size', pool('spec: {size: 1}'), 'set options.type'],
    ['big', 'spec', pool('spec: {size: 1}'), 'must be a map'],
    ['""', 'kind', service, 'cannot be made empty'],
  ])('%s into %s is refused', async (value, path, input, message) => {
    expect(await refusal(fn, config(put(value, path, 'create: true')), input)).toContain(message);
  });

  test('options.type beats the schema', async () => {
    const result = await first(put(80, 'spec.ports.0.port', 'type: string'), service);
    expect(result.spec.ports[0].port).toBe('80');
  });

  test('a CRD in the input beats the existing value, and takes no fraction as a quantity', async () => {
    const properties =
      "{size: {type: integer}, cpu: {x-kubernetes-int-or-string: true, pattern: '[KMGTPE]i'}}";
    const versions = `[{name: v1, schema: {openAPIV3Schema: {properties: {spec: {properties: ${properties}}}}}}]`;
    const spec = `spec: {group: zoo, names: {kind: Pool}, versions: ${versions}}`;
    const crd = resource('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'pools.zoo', spec);
    const entries = [put('"3"', 'spec.size', '', 'kind: Pool'), put(0.5, 'spec.cpu', '', 'kind: Pool')];
    expect((await first(entries, pool('spec: {size: TODO, cpu: 1}') + crd)).spec).toEqual({
      size: 3,
      cpu: '0.5',
    });
  });

  test('the key of a created item has its type, and digits name a key where the schema has a map', async () => {
    const result = await first(put('web', 'spec.ports.[port=81].name', 'create: true'), service);
    expect(result.spec.ports[1]).toEqual({ port: 81, name: 'web' });
    const tcp = await first(put('shop/cart:80', 'data.9000', 'create: true'), configMap('null'));
    expect(tcp.data).toEqual({ 9000: 'shop/cart:80' });
  });
});

describe('paths', () => {
  const items = pool('l: [{k: DB}, {k: DB_RO}, {k: "*.a"}, {k: "$(X)"}]');
  const marked = async (match) =>
    (await first(put(1, `l.[k=${match}].v`, 'create: true'), items)).l.filter(({ v }) => v).map(({ k }) => k);

  test.each([
    ['DB', ['DB']],
    ['RO', ['RO']],
    ['^DB$', ['DB']],
    ['^NEW$', ['NEW']],
    ['^DB', ['DB', 'DB_RO']],
    ['.*_RO|X', ['DB_RO']],
    ['*.a', ['*.a']],
    ['*.b', ['*.b']],
    ['$(X)', ['$(X)']],
  ])('[k=%s] means %j', async (match, keys) => expect(await marked(match)).toEqual(keys));

  test.each([
    ['l.[k=RO].k', '', 'write a pattern such as [k=.*RO.*]'],
    ['l.[k=X.*].v', 'create: true', 'no item matches'],
    ['l[0].k', 'create: true', 'is written l.0'],
    ['l.k', 'create: true', 'this is a list'],
    ['l.5.k', 'create: true', 'the list has 4 item(s)'],
    ['l.0.k.deeper', 'create: true', 'holds no JSON or YAML'],
    ['metadata.*', '', 'this is a map'],
    ['metadata.labels.example.com/a', 'create: true', 'a key with dots is written [a.b]'],
    ['metadata.annotations.[config.kubernetes.io/path]', 'create: true', 'belongs to kpt and kustomize'],
    ['l.0.k', 'delimiter: /, indexFromEnd: 2', 'the field has 1 part(s)'],
    ['l', 'delimiter: /', 'the field is a list'],
  ])('%s {%s} is refused', async (path, options, message) => {
    expect(await refusal(fn, config(put('x', path, options)), items)).toContain(message);
  });

  test('a path that is skipped leaves nothing half made', async () => {
    const input = pool('l: []');
    const entries = ['a.b.*.c', 'l.[k=v].m.3'].map((path) => put(1, path, 'create: true, ifMissing: skip'));
    expect(await first(entries, input)).toEqual(data(input));
  });

  test('keys are only keys', async () => {
    const result = await first(put('x', '__proto__.constructor.toString', 'create: true'), pool(''));
    expect(JSON.stringify(result)).toContain('"__proto__":{"constructor":{"toString":"x"}}');
  });

  test('two targets of one map do not share it', async () => {
    const entries = [put('{a: 1}', 'spec', 'create: true'), put(2, 'spec.a', '', 'name: north')];
    const results = await transform(fn, config(entries), pool('') + pool('', 'south'));
    expect(results.map(({ spec }) => spec.a)).toEqual([2, 1]);
  });

  test("kubebuilder's way of building namespace/name", async () => {
    const path = '.metadata.annotations.[cert-manager.io/inject-ca-from]';
    const entries = ['shop', 'cert'].map((part, n) =>
      put(part, path, `delimiter: /, index: ${n}, create: true`),
    );
    expect((await first(entries, pool(''))).metadata.annotations).toEqual({
      'cert-manager.io/inject-ca-from': 'shop/cert',
    });
  });
});

describe('embedded documents', () => {
  const edit = async (text, value, path, options = '') =>
    (await first(put(value, `data.f.${path}`, options), configMap(JSON.stringify({ f: text })))).data.f;

  test.each([
    ['# top\nz:   1 # why\r\n\r\na: [x]\n', '"2"', 'z', '', '# top\nz:   2 # why\r\n\r\na: [x]\n'],
    ['{\n\t"z": "<a>",\n\t"a": 1.50\n}\n', '\'a "b"\'', 'z', '', '{\n\t"z": "a \\"b\\"",\n\t"a": 1.50\n}\n'],
    ['{"a":1}', 'x', 'b.c', 'create: true', '{"a":1,"b":{"c":"x"}}'],
    ['{}', 'x', 'a', 'create: true', '{"a": "x"}'],
    ['[]', 'x', '0.a', 'create: true', '[{"a": "x"}]'],
    ['{"a": null}', 'x', 'a', '', '{"a": "x"}'],
    ['{"a": 1}', 'x', 'a', 'type: string', '{"a": "x"}'],
    ['{"a": [1]}', '[b]', 'a', '', '{"a": ["b"]}'],
    ['# none\n', 'x', 'a', 'create: true', '# none\na: x\n'],
    ['a: 1\n---\nb: 2\n', 3, 'a', '', 'a: 3\n---\nb: 2\n'],
    ['a: x\n', '"b: c # d"', 'a', '', 'a: "b: c # d"\n'],
    [`a: '{"b": 1}'\n`, 2, 'a.b', '', `a: '{"b": 2}'\n`],
    [base64('a: x:1 # c\n'), 2, 'a', 'encoding: base64, delimiter: ":", index: 1', base64('a: x:2 # c\n')],
    ['a: old\n', 'new', 'a', 'encoding: base64', `a: ${base64('new')}\n`],
  ])('%j takes %s at %s', async (text, value, path, options, expected) => {
    expect(await edit(text, value, path, options)).toBe(expected);
  });

  test('one can be a source, also in base64', async () => {
    const input = pool('') + secret(`data: {db.json: ${base64('{"urls": ["a:1", "b:5432"]}')}}`);
    const options = '{encoding: base64, delimiter: ":", indexFromEnd: 1}';
    const source = `{kind: Secret, fieldPath: 'data.[db.json].urls.-', options: ${options}}`;
    const entry = `{source: ${source}, ${to('port', 'create: true, type: integer', 'kind: Pool')}}`;
    expect((await first(entry, input)).port).toBe(5432);
  });

  test('a broken one is refused with its line', async () => {
    const input = configMap(JSON.stringify({ f: 'a: 1\na: 2\n' }));
    expect(await refusal(fn, config(put(1, 'data.f.a')), input)).toMatch(/data\.f: .*line 2/);
  });
});

describe('selection', () => {
  const pools = pool('v: 0', 'north', 'labels: {tier: a}') + pool('v: 0', 'south', 'namespace: shop');
  const written = async (entries, input = pools, more = '') =>
    (await transform(fn, config(entries, more), input))
      .filter(({ v }) => v)
      .map(({ metadata }) => metadata.name);
  const mark = (select) => put(1, 'v', '', select);

  test.each([
    ['name: "(nor|wes)th"', ['north']],
    ['name: ".*th", kind: "P.+"', ['north', 'south']],
    ['name: orth', []],
    ['namespace: default', ['north']],
    ['labelSelector: "tier in (a,b)"', ['north']],
    ['labelSelector: "!tier"', ['south']],
  ])('{%s}', async (select, names) => expect(await written(mark(select))).toEqual(names));

  test('an empty reject entry rejects nothing', async () => {
    const entry = '{sourceValue: 1, targets: [{select: {}, reject: [{}, {name: s.*}], fieldPaths: [v]}]}';
    expect(await written(entry)).toEqual(['north']);
  });

  test('later entries see new names and labels', async () => {
    const relabel = put('b', 'metadata.labels.tier', '', 'labelSelector: tier=a');
    const rename = put('east', 'metadata.name', '', 'name: north');
    expect(await written([relabel, mark('labelSelector: tier=b')])).toEqual(['north']);
    expect(await written([relabel, mark('labelSelector: tier=a')])).toEqual([]);
    expect(await written([rename, mark('name: east')])).toEqual(['east']);
    expect(await written([rename, mark('name: north')])).toEqual(['east']);
    const takeOver = put('north', 'metadata.name', '', 'name: south');
    expect(await written([rename, takeOver, mark('name: north')])).toEqual(['north']);
  });

  test("a name from kustomize's bases selects", async () => {
    const input = pool(
      'v: 0',
      'eu-north',
      'annotations: {internal.config.kubernetes.io/previousNames: north}',
    );
    expect(await written(mark('name: north'), input)).toEqual(['eu-north']);
  });

  test('references follow a rename', async () => {
    const input = pod('{volumes: [{configMap: {name: app}}]}') + configMap('{}');
    const result = await first(put('eu', 'metadata.name', '', 'kind: ConfigMap'), input);
    expect(result.spec.volumes[0].configMap.name).toBe('eu');
  });

  test('a Kptfile is a source but never a target', async () => {
    const input = pool('') + resource('kpt.dev/v1', 'Kptfile', 'shop');
    const results = await transform(
      fn,
      config(`{source: {kind: Kptfile}, ${to('v', 'create: true')}}`),
      input,
    );
    expect(results.map(({ v }) => v)).toEqual(['shop', undefined]);
  });

  test('a missing source can be skipped', async () => {
    const entries = ['name: west', 'name: north, fieldPath: w'].map(
      (source) => `{source: {${source}, options: {ifMissing: skip}}, ${to('v')}}`,
    );
    expect(await written(entries)).toEqual([]);
  });

  test('exclude spares resources and fields, also within a map that is replaced', async () => {
    expect(await written(mark(''), pools, 'exclude: [{name: north}]')).toEqual(['south']);
    expect(await written(mark(''), pools, 'exclude: [{name: south, path: v}]')).toEqual(['north']);
    const exclude = 'exclude: [{path: metadata/labels/tier}]';
    const result = await first(put('{tier: b, x: z}', 'metadata.labels', 'create: true'), pools, exclude);
    expect(result.metadata.labels).toEqual({ tier: 'a', x: 'z' });
  });

  test('host annotations are neither copied nor lost', async () => {
    const annotated = (name) =>
      pool('', name, `annotations: {config.kubernetes.io/path: ${name}, ${name}: x}`);
    const targets =
      'targets: [{select: {name: a}, fieldPaths: [metadata.annotations, copy], options: {create: true}}]';
    const entry = `{source: {name: b, fieldPath: metadata.annotations}, ${targets}}`;
    const { metadata, copy } = await first(entry, annotated('a') + annotated('b'));
    expect([metadata.annotations, copy]).toEqual([{ 'config.kubernetes.io/path': 'a', b: 'x' }, { b: 'x' }]);
  });
});

describe('secrets', () => {
  const input =
    secret(`data: {p: ${base64('hun"ter2:xyzzy')}}\nstringData: {broken: "a: *hunter2"}`) +
    configMap(`{a: '', b: '', f: '{"p": "", "q": ""}'}`) +
    pod('{priority: 1}');
  const read = (options = '') => `{kind: Secret, fieldPath: data.p, options: {encoding: base64, ${options}}}`;
  const intoMap = (path, options = '') => to(path, options, 'kind: ConfigMap');
  const part = '{kind: ConfigMap, fieldPath: data.a, options: {delimiter: ":", index: 1}}';

  test.each([
    ['plain', `{source: ${read()}, ${intoMap('data.a')}}`],
    ['encoded', `{source: {kind: Secret, fieldPath: data}, ${intoMap('data')}}`],
    ['embedded', `{source: ${read()}, ${intoMap('data.f.p')}}, ${put(1, 'data.f.q', '', 'kind: ConfigMap')}`],
    ['formatted', `{sources: {p: ${read()}}, format: "u:{p}", ${intoMap('data.a', 'encoding: base64')}}`],
    ['at second hand', `{source: ${read()}, ${intoMap('data.a')}}, {source: ${part}, ${intoMap('data.b')}}`],
    [
      'on its way in',
      `${put('xyzzy', 'data.a', '', 'kind: ConfigMap')}, ${put('xyzzy', 'data.p', '', 'name: db')}`,
    ],
  ])('an explanation hides one that is copied %s', async (_, entries) => {
    const { failed, messages } = await run(fn, config(entries, 'explain: true'), input);
    expect(failed).toBe(false);
    expect(messages.join()).toContain('(hidden)');
    expect(messages.join()).not.toMatch(/ter2|xyzzy|aHVu|dTpo/);
  });

  test.each([
    `{source: ${read()}, ${to('spec.priority', '', 'kind: Pod')}}`,
    `{source: ${read('delimiter: ":", index: 5')}, ${intoMap('data.a')}}`,
    put(1, 'stringData.broken.a', '', 'kind: Secret'),
  ])('an error hides one: %s', async (entry) => {
    expect(await refusal(fn, config(entry), input)).not.toMatch(/ter2|xyzzy|aHVu/);
  });

  test('plain text in data draws a warning', async () => {
    const { messages } = await run(fn, config(put('a b', 'data.p', '', 'kind: Secret')), input);
    expect(messages).toEqual([expect.stringContaining('set options.encoding to base64')]);
  });

  test('bytes that are not text are refused, not mangled', async () => {
    const entry = `{source: ${read()}, ${to('data.p', 'encoding: base64')}}`;
    expect(await refusal(fn, config(entry), secret('data: {p: /w==}'))).toContain('is not base64 of text');
  });
});

describe('config', () => {
  test('a format keeps spellings and gives braces', async () => {
    const entry = `{sources: {v: {fieldPath: v}}, format: '{{"v": {v}}}', ${to('w', 'create: true')}}`;
    expect((await first(entry, pool('v: 1.10'))).w).toBe('{"v": 1.10}');
  });

  test('a file holds one entry, a list or a resource', async () => {
    const append = (part) => put(part, 'v', 'delimiter: /, index: 9');
    const folder = folderWith({
      a: append('a'),
      b: `[${append('b')}, ${append('c')}]`,
      d: config(append('d')),
    });
    const [result] = await transform(fn, config('{path: a}, {path: b}, {path: d}'), pool('v: x'), folder);
    expect(result.v).toBe('x/a/b/c/d');
  });

  test.each([
    ['{targets: []}', 'needs one of'],
    ['{source: {}, sourceValue: a, targets: []}', 'keep one'],
    ['{source: {}}', 'needs `targets`'],
    ['{path: a, targets: []}', '`path` stands alone'],
    ['{path: gone.yaml}', 'replacements[0].path: cannot find'],
    ['{path: ../up.yaml}', 'outside'],
    ['{path: empty}', 'is empty'],
    ['{path: nested}', 'unknown field'],
    ['{source: {fieldPath: a.*}, targets: []}', 'cannot have `*`'],
    ['{source: {options: {indexFromEnd: 1}}, targets: []}', 'needs a `delimiter`'],
    ['{source: {options: {delimiter: /, index: -1}}, targets: []}', 'write indexFromEnd: 1'],
    ['{source: {}, format: a, targets: []}', 'go together'],
    ['{sources: {host: {}}, format: "{hots}", targets: []}', '{hots} is not among the sources'],
    ['{sources: {a: {}}, format: "{a}}", targets: []}', 'lone }'],
    ['{sources: {a: {fieldPath: metadata}}, format: "{a}", targets: []}', 'metadata is a map'],
    ['{source: {name: west}, targets: []}', '{name: west} matches no resource'],
  ])('%s is refused', async (entry, message) => {
    const folder = folderWith({ empty: '# none\n', nested: 'path: nested' });
    expect(await refusal(fn, config(entry), pool(''), folder)).toContain(message);
  });
});
