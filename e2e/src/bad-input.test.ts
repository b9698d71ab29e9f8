import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import {
  deployment,
  exec,
  executable,
  folderWith,
  kustomization,
  ours,
  resource,
  resourceList,
} from '@krm-fleet/testing';
import { parseValues, toJson, toYaml } from '@krm-fleet/yaml';
import { describeStatic } from './support/engines.ts';
import { ENTRANCES, SMALL_ENTRANCES, SMALL_HEAP } from './support/entrances.ts';

const CLEAN =
  'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: menu\ndata:\n  dish: crème brûlée 🍮\n  steps: |\n    whisk\n    bake\n';
const MENU = resource('v1 ConfigMap menu', { data: { dish: 'crème brûlée 🍮', steps: 'whisk\nbake\n' } });
const LABELLED = { ...MENU, metadata: { name: 'menu', labels: { team: 'shop' } } };
const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

function expectRefusal({ status, stderr }, ...texts) {
  for (const text of texts) expect(stderr).toContain(text);
  expect(stderr).not.toMatch(/^\s+at |internal error/m);
  expect(status).toBe(1);
}

const labelling = (fields) =>
  ours('LabelTransformer', { labels: { constructor: 'a', toString: 'b' }, ...fields });
const replacing = (replacements) => ours('ReplacementTransformer', { replacements });

/** The configs that name a file. */
const FILE_FIELDS = {
  configurations: (path) => labelling({ configurations: [path] }),
  crds: (path) => labelling({ crds: [path] }),
  replacements: (path) => replacing([{ path }]),
  targetFilePath: (path) => ours('ValueAddTransformer', { value: 'x', targetFilePath: path }),
};
const FILE_FIELDS_ON_NODE = {
  ...FILE_FIELDS,
  configurations: (path) => kustomization({ configurations: [path] }),
  crds: (path) => kustomization({ crds: [path] }),
  replacements: (path) => kustomization({ replacements: [{ path }] }),
  schemas: (path) => ours('Validate', { schemas: [path] }),
};

describe.each(ENTRANCES)('through %s', (_, entrance) => {
  testBadInput(entrance, FILE_FIELDS_ON_NODE);
});
describeStatic('on both engines', () => {
  describe.each(SMALL_ENTRANCES)('through %s', (_, entrance) => {
    testBadInput(entrance, FILE_FIELDS);
  });
});

function testBadInput(entrance, fields: typeof FILE_FIELDS) {
  const { isWire } = entrance;
  const result = (input, attempt?) => {
    const { status, stdout, stderr } = entrance.run(input, attempt);
    expect([status, stderr]).toEqual([0, '']);
    return entrance.resources(stdout).flatMap((item) => item.items ?? item);
  };

  test.each([
    ['a BOM', (text) => `\uFEFF${text}`],
    ['UTF-16 from PowerShell', utf16],
    ['big-endian UTF-16', (text) => utf16(text).swap16()],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['no final newline', (text) => text.trimEnd()],
    ['empty documents', (text) => `---\n# Source: a.yaml\n---\n\n---\n${text}---\n# Source: b.yaml\n`],
    ['... markers', (text) => `%YAML 1.1\n---\n${text}...\n`],
    ['JSON', (text) => toJson(parseValues(text)[0], '\t')],
  ])('a file with %s gives the clean result', (_, encode) => {
    expect(result(CLEAN, { encode, file: 'menü 一.yaml' })).toEqual([LABELLED]);
  });

  test('a List gives the clean result', () => {
    expect(
      result(toYaml({ apiVersion: 'v1', kind: 'List', metadata: { resourceVersion: '' }, items: [MENU] })),
    ).toEqual([LABELLED]);
  });

  test('bytes that do not decode are refused', () => {
    const exit = entrance.run(CLEAN, { encode: (text) => Buffer.from(text, 'latin1') });
    expectRefusal(exit, 'is not valid UTF-8');
    expect(exit.stdout).toBe('');
  });

  const pod = 'apiVersion: v1\nkind: Pod\n';
  test.each([
    ['a tab', `${pod}metadata:\n\tname: a\n`, 4],
    ['duplicate key "name"', `${pod}metadata:\n  name: a\n  name: b\n`, 5],
    ['never closed', `${pod}metadata:\n  name: "a\nspec: {}\n`, 4],
    ['merge-conflict', `${pod}<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> main\n`, 3],
    ['unrendered', `${pod}metadata:\n  name: {{ .Release.Name }}\n`, 4],
    ['metadata: must be a map', `${pod}metadata: [a]\n`, 3],
    [
      'spec.containers: must be a list',
      `${pod}metadata: {name: a}\nspec:\n  containers:\n    name: app\n`,
      5,
    ],
    ['metadata.name: is missing', `${pod}metadata: {}\n`, 3],
    [
      'kind: is not a kind; did you mean "Service"?',
      'apiVersion: v1\nkind: service\nmetadata: {name: a}\n',
      2,
    ],
    ['kind: is not a kind', 'apiVersion: v1\nkind: Pod.\nmetadata: {name: a}\n', 2],
    ['no-break space', 'apiVersion:\u00a0v1\nkind: Pod\n', 1],
    ['code fence', `\`\`\`yaml\n${pod}\`\`\`\n`, 1],
    ['is unknown', `${pod}metadata: *common\n`, 3],
    ['is circular', `${pod}metadata: &m\n  labels: *m\n`, 4],
    ['needs apiVersion and kind', 'replicas: 3\n', 1],
    ['limit of 200 levels', `${pod}metadata: {name: a}\nspec: ${nested(200)}\n`, 4],
    [
      'aliases expand past',
      `${pod}l0: &l0 x\n${Array.from({ length: 9 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]\n`).join('')}`,
      10,
    ],
  ])('a broken file gets its line and cause: %s', (cause, input, line) => {
    const exit = entrance.run(input);
    expectRefusal(exit, `${entrance.place('app.yaml', line)}:`, cause);
    // A host gets its items back whole, or no list at all.
    if (isWire && exit.stdout === '') return;
    expect(isWire ? parseValues(exit.stdout)[0].items : exit.stdout).toEqual(
      isWire ? parseValues(input) : '',
    );
  });

  test('nesting up to the limit is kept', () => {
    expect(toJson(result(`${CLEAN}deep: ${nested(199)}\n`)[0].deep)).toBe(nested(199));
  });

  test('a pattern that would take a backtracking engine years is matched at once', () => {
    const config = ours('PrefixTransformer', { prefix: 'eu-', exclude: [{ name: '(a+)+b' }] });
    expect(result(toYaml(resource(`v1 Secret ${'a'.repeat(200)}`)), { config })[0].metadata.name).toMatch(
      /^eu-a+$/,
    );
  });

  test('keys are only keys', () => {
    const [replacement] = parseValues(
      '{source: {kind: ConfigMap, fieldPath: data.__proto__}, targets: [{select: {}, fieldPaths: [data.toString], options: {create: true}}]}',
    );
    const [labelled] = result(
      'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {9: x, 1: z, __proto__: p}\n',
      {
        config: labelling({
          configurations: [{ commonLabels: [{ path: '__proto__/constructor', create: true }] }],
        }),
      },
    );
    const [item] = result(toYaml(labelled), { config: replacing([replacement]) });
    const labels = '{"constructor":"a","toString":"b"}';
    expect(toJson(item)).toBe(
      `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a","labels":${labels}},"data":{"9":"x","1":"z","__proto__":"p","toString":"p"},"__proto__":{"constructor":${labels}}}`,
    );
  });

  describe("a file outside the config's folder", () => {
    const files = { 'outside.yaml': 'namePrefix: []\n' };

    test.each(Object.entries(fields))('is not read for %s', (_, configFor) => {
      expectRefusal(
        entrance.run(CLEAN, { config: configFor('../outside.yaml'), files }),
        "is outside the config's folder",
      );
    });

    test('is not read by its absolute path', () => {
      const config = fields.configurations(join(folderWith(files), 'outside.yaml'));
      expectRefusal(entrance.run(CLEAN, { config }), "is outside the config's folder");
    });
  });
}

describe.each([['pipeline'], ['krm-fleet', 'run']])('%s', (program, ...args) => {
  const run = (cwd, ...files) =>
    exec(executable(program), [...args.filter((arg) => typeof arg === 'string'), ...files], {
      cwd,
      env: SMALL_HEAP,
    });

  test('does not follow a link out of the folder', () => {
    const cwd = folderWith({ 'outside.yaml': CLEAN, 'in/kustomization.yaml': 'resources: [link.yaml]\n' });
    symlinkSync('../outside.yaml', join(cwd, 'in/link.yaml'));
    expectRefusal(run(cwd, 'in/kustomization.yaml'), "is outside the config's folder");
  });

  test('refuses files that are too large together, before it reads one', () => {
    const cwd = folderWith({ 'kustomization.yaml': 'namePrefix: a-\n', 'a.yaml': '', 'b.yaml': '' });
    for (const file of ['a.yaml', 'b.yaml']) truncateSync(join(cwd, file), 65 * 2 ** 20);
    expectRefusal(run(cwd, 'kustomization.yaml', 'a.yaml', 'b.yaml'), 'larger than the limit of 128 MiB');
  });

  test('prints nothing when one of its files is missing', () => {
    const cwd = folderWith({
      'kustomization.yaml': 'namePrefix: a-\n',
      'a.yaml': toYaml(deployment('cart')),
    });
    const exit = run(cwd, 'kustomization.yaml', 'a.yaml', 'b.yaml');
    expect(exit).toMatchObject({ stdout: '', stderr: expect.stringContaining('b.yaml') });
    expect(exit.status).not.toBe(0);
  });
});

test('a chain of links does not lead out of the folder when the input is a pipe', () => {
  const folder = folderWith({ 'outside.yaml': 'namePrefix: []\n', 'in/.keep': '' });
  symlinkSync('../outside.yaml', join(folder, 'in/second.yaml'));
  symlinkSync('second.yaml', join(folder, 'in/first.yaml'));
  const input = resourceList(kustomization({ configurations: ['first.yaml'] }), CLEAN);
  expectRefusal(
    exec(executable('pipeline'), [], { cwd: join(folder, 'in'), input }),
    "is outside the config's folder",
  );
});

test('an endless pipe is refused at the limit', () => {
  expectRefusal(
    exec('sh', ['-c', 'yes | "$0"', executable('set-labels')], { env: SMALL_HEAP }),
    'stdin: the input is larger than the limit',
  );
});
