import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, folderWith, output } from '@krm-fleet/testing';
import { formatProblem } from '@krm-fleet/kubernetes';
import { parse } from 'yaml';
import { writeFiles } from '../files/write.ts';
import { migrate } from './migrate.ts';

const K = 'kustomization.yaml';
const object = (kind, name, rest = '', apiVersion = 'v1') =>
  `---\napiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;
const pod = (container) => object('Pod', 'app', `spec:\n  containers:\n  - name: app\n    ${container}\n`);
const variable = (name, path = `data.${name}`, kind = 'ConfigMap', source = 'params') =>
  `- name: ${name}\n  objref: {apiVersion: v1, kind: ${kind}, name: ${source}}\n  fieldref: {fieldPath: "${path}"}\n`;
const PARAMS = object('ConfigMap', 'params', 'data: {A: one, B: two.2, N: "80"}\n');
const VARS = `vars:\n${variable('A')}${variable('B')}`;
const simple = (resources, fields = VARS) => ({
  [K]: `resources: [r.yaml]\n${fields}`,
  'r.yaml': PARAMS + resources,
});
const inBase = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`base/${name}`, text]));
const overlay = (fields = '') => `resources: [../base]\n${fields}`;
const GENERATED = 'configMapGenerator:\n- name: gen\n  literals: ["URL=$(A)/x"]\n';
const DATA_PATH = {
  'paths.yaml': 'varReference:\n- {kind: ConfigMap, path: data}\n- {kind: Secret, path: stringData}\n',
};

async function run(files, named = '.', root = folderWith(files)) {
  const migration = await migrate(join(root, named), { withKustomize: false });
  await writeFiles(migration.changes);
  const read = (name) => readFileSync(join(root, name), 'utf8');
  return { ...migration, root, read, messages: migration.problems.map(formatProblem).join('\n') };
}

describeWith(['kustomize'], 'what stock kustomize builds', () => {
  /** Migrates the first folder, and expects all of them to build as before. */
  async function expectIntact(files, folders = ['.'], root = folderWith(files)) {
    const build = () => folders.map((folder) => output('kustomize', ['build', join(root, folder)]));
    const before = build();
    const result = await run(files, folders[0], root);
    expect(build()).toEqual(before);
    return result;
  }

  test.each([
    ['a whole value', pod('args: ["$(A)"]'), 'args: ["one"]'],
    ['several vars in one string', pod('args: ["$(A)/$(B)/x"]'), '["one/two.2/x"]'],
    ['a value that holds the delimiter', pod('args: ["$(B).$(A).svc"]'), '["B.A.svc"]'],
    ['different text on each side', pod('args: ["http://$(A):80/$(B)?"]'), '["http://one:80/two.2?"]'],
    ['a block scalar and no final line break', pod('args:\n    - |\n      run $(A)').trimEnd(), 'run one'],
    ['a var inside a word', pod('args: ["x$(A)z"]'), '["xonez"]'],
    ['$$', pod('args: ["$$(A) $$$$", "$$$(A)"]'), '["$(A) $$", "$one"]'],
    ['a name for the kubelet', pod('args: ["$(POD)/$(A)"]'), '["$(POD)/one"]'],
    ['a field where vars do not expand', pod('image: $(A)'), 'image: $(A)'],
    ['an alias from such a field', pod('image: &x $(A)\n    args: [*x]'), 'image: &x $(A)'],
    [
      'a name that is part of another',
      pod('env: [{name: H, value: $(A)}, {name: H2, value: x}]'),
      'value: one',
    ],
    [
      'a name in a comment',
      pod('env:\n    - {name: H, value: $(A)}\n    - name: Z # not H\n      value: x'),
      'value: one',
    ],
    [
      'a key with dots',
      object('Service', 'web', '  annotations: {a.b/c: $(A), a.b=c: $(B)}\n'),
      'a.b/c: one',
    ],
    [
      'two resources of one name',
      ['x', 'z']
        .map((ns) => object('Service', 'web', `  namespace: ${ns}\n  labels: {a: $(A)${ns}}\n`))
        .join(''),
      'a: onez',
    ],
    [
      'a List',
      `---\napiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Service, metadata: {name: s, labels: {a: $(A)}}}\n`,
      'a: one',
    ],
  ])('stays the same with %s', async (_, resources, expected) => {
    const { read } = await expectIntact(simple(resources));
    expect(read(K)).not.toContain('vars');
    expect(read('r.yaml')).toContain(expected);
  });

  test('keeps the type of a whole value', async () => {
    const ports = 'spec:\n  ports:\n  - port: 81\n  - port: $(PORT)\n    targetPort: $(N)\n';
    const vars = `vars:\n${variable('"N"', 'data.N')}${variable('PORT', 'spec.ports[0].port', 'Service', 'web')}`;
    const { read } = await expectIntact(simple(object('Service', 'web', ports), vars));
    expect(read('r.yaml')).toContain('  - port: 81\n    targetPort: "80"\n');
  });

  test('repeats a replacement only in the overlays that set its source', async () => {
    const merge = 'configMapGenerator:\n- {name: params, behavior: merge, literals: [A=other]}\n';
    const files = {
      ...inBase(simple(pod('args: ["$(A)", "$(B)"]'))),
      [`a/${K}`]: overlay(merge),
      [`b/${K}`]: overlay(),
    };
    const { read } = await expectIntact(files, ['b', 'a', 'base']);
    expect(parse(read(`a/${K}`)).replacements.map(({ source }) => source.fieldPath)).toEqual(['data.A']);
    expect(read(`b/${K}`)).toBe(overlay());
  });

  test.each([
    ['a namespace', 'namespace: shop\n', 'metadata.namespace'],
    ['a label', 'labels: [{pairs: {team: blue}}]\n', 'metadata.labels.team'],
    ['an image', 'images: [{name: nginx, newTag: v2}]\n', 'spec.containers[0].image'],
  ])('repeats a replacement in an overlay that sets %s to the same value', async (_, field, path) => {
    const vars = `vars:\n${variable('A', path, 'Pod', 'app')}`;
    const files = {
      ...inBase(simple(pod('image: nginx\n    args: ["$(A)"]'), field + vars)),
      [`a/${K}`]: overlay(field),
    };
    const { read } = await expectIntact(files, ['a', 'base']);
    expect(parse(read(`a/${K}`)).replacements).toEqual(parse(read(`base/${K}`)).replacements);
    expect(parse(read(`a/${K}`)).replacements).toHaveLength(1);
  });

  test('edits the configs of builtin plugins, and the options of generators', async () => {
    const operation = '[{"op": "add", "path": "/spec/containers/0/args/-", "value": "$(B)"}]';
    const target = 'target: {version: v1, kind: Pod, name: app}';
    const merge = JSON.stringify(pod('env: [{name: H, value: $(A)}]'));
    const fields = `generators: [g.yaml]\ntransformers: [t.yaml]\ngeneratorOptions: {labels: {a: $(A)}}\n`;
    const files = {
      ...simple(pod('args: [x]'), `${fields}configMapGenerator: [{name: own}]\n${VARS}`),
      'g.yaml': object('ConfigMapGenerator', 'g', 'options: {annotations: {b: $(B)}}\n', 'builtin'),
      't.yaml':
        object('PatchJson6902Transformer', 'j', `${target}\njsonOp: '${operation}'\n`, 'builtin') +
        object('PatchStrategicMergeTransformer', 'm', `patches: ${merge}\n`, 'builtin'),
    };
    const { read, messages } = await expectIntact(files);
    expect(messages).toBe('');
    expect(Object.keys(files).map(read).join('')).not.toContain('$(');
  });

  test('follows a default path that a component switches off', async () => {
    const files = {
      ...simple(object('Service', 'web', '  annotations: {a: $(A)}\n'), `components: [part]\n${VARS}`),
      [`part/${K}`]: 'kind: Component\nconfigurations: [paths.yaml]\n',
      'part/paths.yaml': 'varReference:\n- {kind: Pod, path: metadata/annotations}\n',
    };
    expect((await expectIntact(files)).vars).toEqual({ replaced: 0, unused: 2, kept: 0 });
  });

  test('fills in a base whose var an overlay declares, and says so', async () => {
    const { read, messages } = await expectIntact(
      { ...inBase(simple(pod('args: ["$(A)"]'), '')), [`a/${K}`]: overlay(VARS) },
      ['a'],
    );
    expect(read('base/r.yaml')).toContain('["one"]');
    expect(messages).toContain('now prints a value here');
  });

  test.each([
    ['another overlay prints it', 'args: ["$(A)"]', { [`b/${K}`]: overlay() }, ['b']],
    ['another overlay declares it', 'args: ["$(A)"]', { [`b/${K}`]: overlay(VARS) }, ['b']],
    [
      'the kubelet resolves it in the base',
      'args: ["$(A)"]\n    envFrom: [{configMapRef: {name: params}}]',
      {},
      [],
    ],
  ])('leaves a placeholder where %s', async (_, container, more, others) => {
    const files = { ...inBase(simple(pod(container), '')), [`a/${K}`]: overlay(VARS), ...more };
    const { read, vars } = await expectIntact(files, ['a', 'base', ...others]);
    expect([read('base/r.yaml'), vars.kept]).toEqual([files['base/r.yaml'], 0]);
  });

  test('leaves a merge key in a patch as written, if its base has to stay so', async () => {
    const mount = (rest) => pod(`volumeMounts: [{mountPath: /$(A), ${rest}}]`);
    const files = {
      ...inBase(simple(mount('name: data'), '')),
      [`middle/${K}`]: overlay(`patches: [{path: p.yaml}]\nvars:\n${variable('B')}`),
      'middle/p.yaml': mount('readOnly: true'),
      [`top/${K}`]: `resources: [../middle]\nvars:\n${variable('A')}`,
      [`other/${K}`]: overlay(),
    };
    const { read, vars } = await expectIntact(files, ['top', 'middle', 'other']);
    expect([read('middle/p.yaml'), vars.kept]).toEqual([files['middle/p.yaml'], 0]);
  });

  test('edits patches of each sort, in files and inline', async () => {
    const env = (name) => pod(`env: [{name: ${name}, value: $(A)}]`);
    const operation = '[{"op": "add", "path": "/spec/containers/0/args/-", "value": "$(B)"}]';
    const fields = [
      'patchesStrategicMerge: [merge.yaml]',
      `patches:\n- patch: |\n${env('INLINE').replace(/^(?=.)/gm, '    ')}- target: {kind: Pod}\n  patch: '${operation}'`,
      'patchesJson6902:\n- {target: {version: v1, kind: Pod, name: app}, path: operation.json}',
      'transformers: [labels.yaml]',
      VARS,
    ];
    const labels = object(
      'LabelTransformer',
      'l',
      'labels: {a: $(A)}\nfieldSpecs: [{path: metadata/labels, create: true}]\n',
      'builtin',
    );
    const files = {
      ...simple(pod('args: [x]'), fields.join('\n')),
      'merge.yaml': env('FILE'),
      'operation.json': operation,
      'labels.yaml': labels,
    };
    const { read, messages } = await expectIntact(files);
    expect(messages).toBe('');
    expect(Object.keys(files).map(read).join('')).not.toContain('$(');
  });

  test('migrates a component through the kustomization that uses it', async () => {
    const files = {
      ...simple(pod('args: ["$(A)"]'), 'components: [part]\n'),
      [`part/${K}`]: `kind: Component\n${VARS}`,
    };
    const { read } = await expectIntact(files);
    expect(read(`part/${K}`)).toBe('kind: Component\nresources: []\n');
    expect((await run(files, 'part')).read(K)).toBe(read(K));
  });

  test('follows a custom path that switches a default off', async () => {
    const files = {
      ...simple(
        object('Service', 'web', '  annotations: {a: $(A)}\n'),
        `configurations: [paths.yaml]\n${VARS}`,
      ),
      'paths.yaml': 'varReference:\n- {kind: Pod, path: metadata/annotations}\n',
    };
    expect((await expectIntact(files)).vars).toEqual({ replaced: 0, unused: 2, kept: 0 });
  });

  test('edits a literal of a generator that adds no hash', async () => {
    const fields = `${GENERATED}generatorOptions: {disableNameSuffixHash: true}\nconfigurations: [paths.yaml]\n${VARS}`;
    expect((await expectIntact({ ...simple('', fields), ...DATA_PATH })).read(K)).toContain('["URL=one/x"]');
  });

  test('adds to the replacements that are there', async () => {
    const old =
      'replacements:\n- source: {kind: Pod} # mine\n  targets: [{select: {kind: ConfigMap}, fieldPaths: [data.A]}]\n';
    const { read } = await expectIntact(simple(pod('args: ["$(A)"]'), old + VARS));
    expect([read(K).includes(old), read('r.yaml').includes('["app"]')]).toEqual([true, true]);
  });

  test('goes through a linked base, with and without the check by kustomize', async () => {
    const files = { ...inBase(simple(pod('args: ["$(A)"]'))), [`a/${K}`]: 'resources: [link]\n' };
    const root = folderWith(files);
    symlinkSync('../base', join(root, 'a/link'));
    expect((await migrate(join(root, 'a'), { withKustomize: true })).compared).toBe(2);
    expect((await expectIntact(files, ['a'], root)).vars.replaced).toBe(1);
  });

  test.each([
    [
      'touch',
      simple(pod('args: ["$(A)$(B)"]')),
      /r\.yaml:15: Pod\/app: spec\.containers\[0\]\.args\[0\]: var A stays: it touches/,
    ],
    [
      'read a hashed name',
      simple(
        pod('args: ["$(A)"]'),
        `${GENERATED}vars:\n${variable('A', 'metadata.name', 'ConfigMap', 'gen')}`,
      ),
      /whose hash is added/,
    ],
    [
      'feed a hash',
      { ...simple('', `${GENERATED}configurations: [paths.yaml]\n${VARS}`), ...DATA_PATH },
      /would change the hash/,
    ],
    [
      'stand in a selector',
      simple(object('Service', 'web'), `commonLabels: {a: $(A)}\n${VARS}`),
      /only by chance/,
    ],
    [
      'may be expanded twice',
      simple(object('Service', 'web'), `commonLabels: {a: $$(A)}\n${VARS}`),
      /expand this text twice/,
    ],
    [
      'another var reads',
      simple(
        object('Service', 'web', '  labels: {a: $(A), c: $(C)}\n'),
        VARS + variable('C', 'metadata.labels.a', 'Service', 'web'),
      ),
      /var C reads this field as it is written/,
    ],
    [
      'read a null',
      { ...simple(''), 'r.yaml': PARAMS.replace('one', 'null') + pod('args: ["x$(A)"]') },
      /reads an empty field/,
    ],
    [
      'share their text with a replacement',
      simple(
        pod('args: ["x$(A)z,old"]'),
        'replacements:\n- source: {kind: Pod}\n  targets:\n  - select: {kind: Pod}\n' +
          `    fieldPaths: [spec.containers.0.args.0]\n    options: {delimiter: ",", index: 1}\n${VARS}`,
      ),
      /another replacement writes into this text/,
    ],
    [
      'stand under a numeric key',
      simple(object('Service', 'web', '  labels: {"80": $(A)}\n')),
      /cannot single out/,
    ],
  ])('keeps vars that %s, with the place and the reason', async (_, files, reason) => {
    const { read, messages } = await expectIntact(files);
    expect(messages).toMatch(reason);
    expect(read(K)).toContain('vars:\n- name: A\n');
  });

  test('writes an annotation that a Deployment and its template share', async () => {
    const deployment = object('Deployment', 'web', 'spec: {template: {spec: {}}}\n', 'apps/v1');
    const { vars } = await expectIntact(simple(deployment, `commonAnnotations: {a: x.$(B).$(A)}\n${VARS}`));
    expect(vars.replaced).toBe(2);
  });

  test('keeps a number that a patch would put into old quotes', async () => {
    const ports = (target) =>
      object('Service', 'web', `spec:\n  ports:\n  - port: 81\n    targetPort: ${target}\n`);
    const fields = `patches: [{path: p.yaml}]\nvars:\n${variable('P', 'spec.ports[0].port', 'Service', 'web')}`;
    expect(
      (await expectIntact({ ...simple(ports('"http"'), fields), 'p.yaml': ports('$(P)') })).vars.kept,
    ).toBe(1);
  });

  test('drops the line break that kustomize trims off an inline patch', async () => {
    const patch = '    - op: add\n      path: /spec/containers/0/args/-\n      value: |\n        run $(A)\n';
    const fields = `patches:\n- target: {kind: Pod}\n  patch: |\n${patch}${VARS}`;
    expect((await expectIntact(simple(pod('args: [x]'), fields))).vars.replaced).toBe(1);
  });

  test('leaves $$ alone while one var stays', async () => {
    const { read } = await expectIntact(simple(pod('args: ["$(A)$(A)", "$$$$ $(B)"]')));
    expect(read('r.yaml')).toContain('["$(A)$(A)", "$$$$ two.2"]');
  });

  test("copies no Secret's data into another file", async () => {
    const secret = object(
      'Secret',
      'db',
      'stringData: {password: hunter2, url: "pg://me:hunter3@$(A)/db"}\n',
    );
    const fields = `configurations: [paths.yaml]\n${VARS}${variable('PASSWORD', 'stringData.password', 'Secret', 'db')}`;
    const files = {
      ...simple(
        pod('args: ["--password=$(PASSWORD)"]'),
        fields.replace('configurations', 'bases: [s.yaml]\n$&'),
      ),
      's.yaml': secret,
      ...DATA_PATH,
    };
    const { read, messages } = await expectIntact(files);
    expect(read('r.yaml')).toContain('--password=PASSWORD');
    expect(read(K) + messages).not.toContain('hunter');
    expect(messages).toContain('var A stays');
  });
});

describe('the text of a kustomization', () => {
  test.each([
    ['an empty field', 'vars:\n# - name: OLD\nnamespace: x\n', '# - name: OLD\nnamespace: x\n'],
    ['an empty list', 'vars: [] # none\n', '# none\n'],
    [
      'comments',
      `# above\nvars: # beside\n  # inside\n  - name: A # here\n    objref: {version: v1, kind: ConfigMap, name: params}\n# below\n`,
      '# above\n# beside\n# inside\n# here\n# below\n',
    ],
    ['another letter case', VARS.replace('vars', 'Vars').replaceAll('objref', 'objRef'), ''],
  ])('loses its vars and nothing else, with %s', async (_, fields, expected) => {
    expect((await run(simple('', fields))).read(K)).toBe(`resources: [r.yaml]\n${expected}`);
  });

  test('keeps its BOM and CRLF', async () => {
    const files = simple(pod('args: ["$(A)"]'));
    const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const [clean, saved] = [
      await run(files),
      await run({ [K]: windows(files[K]), 'r.yaml': windows(files['r.yaml']) }),
    ];
    for (const name of [K, 'r.yaml']) expect(saved.read(name)).toBe(windows(clean.read(name)));
  });

  test('stays JSON', async () => {
    const files = simple(pod('args: ["$(A)"]'));
    const { read } = await run({ ...files, [K]: JSON.stringify(parse(files[K]), null, 2) });
    expect(Object.keys(JSON.parse(read(K)))).toEqual(['resources', 'replacements']);
  });

  test('is not changed by a second run', async () => {
    const { root } = await run(simple(pod('args: ["$(A)$(A)", "$(B)"]')));
    expect((await run({}, '.', root)).changes).toEqual([]);
  });
});

describe('builds that cannot be followed', () => {
  const base = inBase(simple(pod('args: ["$(A)"]')));
  const using = object('Service', 'web', '  labels: {b: $(B)}\n');

  test.each([
    ['resources: [../base, "https://git.invalid/app"]\n', 'a remote resource'],
    [overlay('helmCharts: [{name: x}]\n'), '`helmCharts`'],
    [overlay('transformers: ["{apiVersion: a/v1, kind: B, metadata: {name: b}}"]\n'), 'a transformer plugin'],
  ])('keep their vars (%#)', async (text, what) => {
    const { changes, messages } = await run({ ...base, [`a/${K}`]: text }, 'a');
    expect(changes).toEqual([]);
    expect(messages).toContain(`has ${what}, which is not read`);
  });

  test('keep only the vars that they name, if the remote part is in another base', async () => {
    const files = {
      ...base,
      [`remote/${K}`]: 'resources: ["https://git.invalid/app"]\npatches: [{path: p.yaml}]\n',
      'remote/p.yaml': using,
      [`all/${K}`]: 'resources: [../base, ../remote]\n',
    };
    const { vars, messages } = await run(files, 'base');
    expect(vars).toEqual({ replaced: 1, unused: 0, kept: 1 });
    expect(messages).toMatch(/check that build yourself[^]*var B stays/);
  });

  test('still get their replacements, if the remote part is in another base', async () => {
    const patches = `patches:\n- path: gone.yaml\n- path: params.yaml\n`;
    const files = {
      ...base,
      [`remote/${K}`]: 'resources: ["https://git.invalid/app"]\n',
      [`all/${K}`]: `resources: [../base, ../remote]\n${patches}`,
      'all/gone.yaml': object('Service', 'remote'),
      'all/params.yaml': PARAMS.replace('one', 'other'),
    };
    const { read } = await run(files, 'base');
    expect(parse(read(`all/${K}`)).replacements.map(({ source }) => source.fieldPath)).toEqual(['data.A']);
  });

  test('keep the vars that they name, if their kustomization has a wrong field', async () => {
    const files = { ...base, [`a/${K}`]: 'resources: [../base, s.yaml]\nwrong: 1\n', 'a/s.yaml': using };
    expect((await run(files, 'base')).messages).toMatch(/var B stays: .* does not build/);
  });

  test('keep only the vars that they name, if they are broken', async () => {
    const files = { ...base, [`a/${K}`]: 'resources: [../base, s.yaml, gone.yaml]\n', 'a/s.yaml': using };
    expect((await run(files, 'base')).messages).toMatch(
      /var B stays: .* does not build \("gone\.yaml" does not exist\)/,
    );
  });
});

test.each([
  ['no kustomization', { 'r.yaml': '' }, /has no kustomization\.yaml/],
  ['a list for a kustomization', { [K]: '- a\n' }, /a kustomization must be a map/],
  [
    'a missing base',
    { [K]: 'resources:\n- ../gone\n' },
    /kustomization\.yaml:2: resources\[0\]: "\.\.\/gone" does not exist/,
  ],
  ['a cycle', { [K]: 'resources: [a]\n', [`a/${K}`]: 'resources: [..]\n' }, /use each other in a cycle/],
  ['broken YAML', simple('\tx: 1\n'), /r\.yaml:7: /],
  [
    'a file outside the folder',
    { [K]: 'resources: [a]\n', [`a/${K}`]: 'resources: [../r.yaml]\n', 'r.yaml': PARAMS },
    /outside the kustomization's folder; move it there$/m,
  ],
  ['vars that are no list', simple('', 'vars: {a: b}\n'), /:2: vars: must be a list/],
  ['a var without a source', simple('', 'vars: [{name: A}]\n'), /vars\[0\]\.objref: is required/],
  [
    'a source that is not there',
    simple('', `vars:\n${variable('A', 'x', 'Secret')}`),
    /:4: vars\[0\]\.objref: kustomize finds no resource/,
  ],
  [
    'a field that is not there',
    simple('', `vars:\n${variable('Z')}`),
    /ConfigMap\/params has no field data\.Z/,
  ],
  ['a var declared twice', simple('', VARS + variable('A')), /declared twice/],
])('refuses %s', async (_, files, message) => {
  await expect(run(files)).rejects.toThrow(message);
});
