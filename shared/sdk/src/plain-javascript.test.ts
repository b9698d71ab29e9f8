import assert from 'node:assert';
import { join } from 'node:path';
import { folderWith, run, runOnFiles } from '@krm-fleet/testing';
import { equal, parseValues } from '@krm-fleet/yaml';
import fc from 'fast-check';
import { configKind, defineFunction, ensureMap, schema } from './index.ts';

const HEAD = 'apiVersion: example.com/v1\nkind: Thing\nmetadata:\n  name: a\n';
const SPEC = `spec:
  version: 1.10 # not 1.1
  mode: 0644
  enabled: yes
  nothing: ~
  mask: 0x1F
  limit: 1e3
  id: 9007199254740993
  ports:
    "443": 1.50
    "80": 2.50
  list:
  - name: c # third
    title: 'C'
    weight: 3.0
  # about b
  - name: b
    flow: {a: 010, b: "x"}
  - name: a
    weight: 1.0 # light
  scalars:
  - 3.30 # x
  - "two" # y
  - 1.20
`;
const THING = HEAD + SPEC;
const CONFIG = 'apiVersion: example.com/v1\nkind: Edit\nvalues:\n  ratio: 7.70\n  umask: 0022\n';

function functionOf(edit) {
  return defineFunction({
    name: 'edit',
    summary: '',
    example: '',
    idempotent: false,
    configs: [
      configKind({
        apiVersion: 'example.com/v1',
        kind: 'Edit',
        description: '',
        fields: { values: schema.object('', {}, { open: true }) },
        toOptions: ({ values }) => ({ ...values }),
      }),
    ],
    run: (values, context) => {
      for (const resource of context.resources.editable) edit(resource, context, values);
    },
  });
}

/** What it prints standalone, which must also be what it returns to a host, with or without explanations. */
async function edited(edit, input = THING) {
  const fn = functionOf(edit);
  const folder = folderWith({ 'config.yaml': CONFIG, 'input.yaml': input });
  const { output, problems } = await runOnFiles(fn, join(folder, 'config.yaml'), [
    join(folder, 'input.yaml'),
  ]);
  expect(problems).toEqual([]);
  const hosted = await run(fn, `${CONFIG}explain: true\n`, input);
  const words = (text) => text.split(/\s+/).filter((word) => !/^-*$/.test(word));
  expect(words(/^items:(.*?)^functionConfig/ms.exec(hosted.output)[1])).toEqual(words(output));
  return output;
}

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const rebuild = (value) => {
  if (Array.isArray(value)) return value.map(rebuild);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, rebuild(inner)]));
};
const COPIES = {
  spread: (value) => ({ ...value }),
  assign: (value) => Object.assign({}, value),
  structuredClone: (value) => structuredClone(value),
  fromEntries: rebuild,
  JSON: viaJson,
};
const uncommented = (text) => text.replace(/^ *#.*\n| #.*/gm, '');
const anew = (text) =>
  uncommented(text)
    .replace("'C'", 'C')
    .replace('"two"', 'two')
    .replace(' {a: 010, b: "x"}', '\n      a: 010\n      b: x');

describe.each(Object.entries(COPIES))('a copy by %s', (_, copy) => {
  test('changes no byte when it is put back', async () => {
    expect(await edited((thing) => Object.assign(thing, copy(thing), { spec: copy(thing.spec) }))).toBe(
      THING,
    );
  });

  test('keeps its spellings under another key', async () => {
    const output = await edited((thing) => (thing.status = copy(thing.spec)));
    expect(output).toBe(THING + anew(SPEC).replace('spec', 'status'));
  });

  test('keeps its spellings as a new resource', async () => {
    const output = await edited((thing, { add }) => add({ ...copy(thing), metadata: { name: 'b' } }));
    expect(output).toBe(`${THING}---\n${anew(THING).replace('name: a', 'name: b')}`);
  });
});

test('a single value keeps its spelling, from a resource or from the config', async () => {
  const output = await edited((thing, _, { ratio, umask }) => {
    const { version, mode, mask, limit, id, enabled } = thing.spec;
    thing.status = { a: version, b: [mode, mask], c: limit, d: id, enabled, e: ratio, f: umask };
  });
  expect(output.slice(THING.length)).toBe(
    'status:\n  a: 1.10\n  b:\n  - 0644\n  - 0x1F\n  c: 1e3\n  d: 9007199254740993\n  enabled: yes\n  e: 7.70\n  f: 0022\n',
  );
});

test('a computed value takes the spelling of no field that was unread, or only copied with its map', async () => {
  const computed = { a: 420, b: 1000, c: 31, d: 1, e: true, f: null };
  const text = 'status:\n  a: 420\n  b: 1000\n  c: 31\n  d: 1\n  e: true\n  f: null\n';
  expect(await edited((thing) => (thing.status = computed))).toBe(THING + text);
  expect(await edited((thing) => Object.assign(thing, structuredClone(thing), { status: computed }))).toBe(
    THING + text,
  );
  expect(await edited((thing) => (thing.status = { paused: thing.spec.enabled === true }))).toBe(
    `${THING}status:\n  paused: true\n`,
  );
});

test('each copy has the spelling of its own source', async () => {
  const things = (more) =>
    ['1.10', '1.1', '1.100'].map((text) => `${HEAD.replace(': a\n', `: v${text}${more}\n`)}v: ${text}\n`);
  const input = things('').join('---\n');
  expect(await edited((thing) => (thing.w = thing.v), input)).toBe(input.replace(/^v: (.*)/gm, '$&\nw: $1'));
  const addCopy = (thing, { add }) => (add(structuredClone(thing)).metadata.name += '-b');
  expect(await edited(addCopy, input)).toBe([input, ...things('-b')].join('---\n'));
});

describe('a list', () => {
  const [c, b, a] = /( {2}- name: c.*?)( {2}# about.*?)( {2}- name: a.*?) {2}scalars/s.exec(SPEC).slice(1);

  test('that is filtered and mapped keeps the text of what is left', async () => {
    const output = await edited(({ spec }) => {
      spec.list = spec.list.filter(({ name }) => name !== 'c').map((item) => ({ ...item, more: 2 }));
      spec.scalars = [...spec.scalars.slice(1), 5];
    });
    expect(output).toBe(
      THING.replace(c + b + a, `${b}    more: 2\n${a}    more: 2\n`).replace('  - 3.30 # x\n', '') +
        '  - 5\n',
    );
  });

  test('that is sorted moves the text of its items', async () => {
    const output = await edited(({ spec }) => {
      spec.list = structuredClone(spec.list).sort((one, other) => one.name.localeCompare(other.name));
      spec.list[2].title = 'D';
      spec.scalars.reverse();
    });
    expect(output).toBe(
      THING.replace(c + b + a, a + b + c.replace('C', 'D')).replace(
        /- 3.30.*/s,
        '- 1.20\n  - "two" # y\n  - 3.30 # x\n',
      ),
    );
  });
});

test('maps are ordinary objects', async () => {
  const output = await edited((thing, { add }, values) => {
    for (const { metadata } of [thing, add({ ...thing, kind: 'Other' })]) {
      assert(metadata instanceof Object && metadata.hasOwnProperty('name'));
      assert.strictEqual(String(metadata), '[object Object]');
      assert.deepStrictEqual(metadata, { name: 'a' });
    }
    assert.deepStrictEqual(thing.spec.ports, { 80: 2.5, 443: 1.5 });
    assert.deepStrictEqual(thing.spec.scalars, [3.3, 'two', 1.2]);
    assert.deepStrictEqual(values, { ratio: 7.7, umask: 18 });
    assert.deepStrictEqual(ensureMap(thing, thing, 'status'), {});
  });
  expect(output).toContain(SPEC);
});

test.each(Object.keys(COPIES).filter((name) => name !== 'assign'))(
  "keys that are also an object's members stay data, through %s",
  async (name) => {
    const data = 'data:\n  __proto__: 1.10\n  constructor: a\n  toString: b\n  hasOwnProperty: c\n';
    const output = await edited((thing, { resources }) => {
      assert.deepStrictEqual(resources.select({ labelSelector: 'constructor' }), []);
      thing.more = COPIES[name]((thing.data = COPIES[name](thing.data)));
    }, `${HEAD}  labels: {a: b}\n${data}`);
    expect(output).toBe(`${HEAD}  labels: {a: b}\n${data}${data.replace('data', 'more')}`);
  },
);

test('what is not data is refused at its field', async () => {
  const messagesOf = async (edit) => (await run(functionOf(edit), CONFIG, THING)).messages.join();
  expect(await messagesOf(({ spec }) => (spec.a = new Set()))).toMatch(/spec\.a.*a Set cannot be written/);
  expect(await messagesOf(({ spec }) => (spec.a = [spec]))).toMatch(/spec\.a\[0\].*holds itself/);
  expect(await edited((thing) => (thing.at = new Date(0)))).toBe(`${THING}at: "1970-01-01T00:00:00.000Z"\n`);
});

test('a big integer that a library has only rounded stays exact', async () => {
  expect(await edited(({ spec }) => (spec.id = Number(spec.id)))).toBe(THING);
});

test('parts that change places keep their data, and so does a part that is used twice', async () => {
  const output = await edited(({ spec }) => {
    [spec.a, spec.b] = [spec.b, spec.a];
    spec.list = [spec.list[1], spec.list[1], spec.a.x];
  }, `${HEAD}spec:\n  a: {x: {v: 1}}\n  b: {x: {v: 2}}\n  list: [{v: 3}, {v: 4}, {v: 5}]\n`);
  expect(parseValues(output)[0].spec).toEqual({
    a: { x: { v: 2 } },
    b: { x: { v: 1 } },
    list: [{ v: 4 }, { v: 4 }, { v: 2 }],
  });
});

test('any copying changes nothing, and an edit beside it changes what it would have changed in place', async () => {
  const scalar = fc.constantFrom(
    ...'1.10 1.1 0644 420 yes true ~ null 0x1F 1e3 1000 1.0 1 18446744073709551615 "a" \'b\' c'.split(' '),
  );
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie('tree'), { minLength: 1, maxLength: 4 }),
      fc
        .uniqueArray(fc.tuple(fc.constantFrom('a', 'b', 'name', '9', '10', 'valueOf'), tie('tree')), {
          minLength: 1,
          selector: ([key]) => key,
        })
        .map((entries) => new Map(entries)),
    ),
  }));
  const textOf = (node, indent) => {
    if (typeof node === 'string') return ` ${node} # ${indent.length}\n`;
    const lead = (key) => (Array.isArray(node) ? '-' : `${key}:`);
    return `\n${[...node.entries()].map(([key, inner]) => indent + lead(key) + textOf(inner, `${indent}  `)).join('')}`;
  };
  const copies = fc.array(fc.constantFrom(...Object.values(COPIES)), { minLength: 1, maxLength: 3 });
  const spellings = (text) => uncommented(text).match(/(?<= )[\d~yt][\w.]*$/gm);

  const property = fc.asyncProperty(tree, copies, async (node, steps) => {
    const input = `${HEAD}spec:\n  inner:${textOf(node, '    ')}`;
    const copy = (value) => steps.reduce((each, step) => step(each), value);
    const outputOf = async (edit) => (await run(functionOf(edit), CONFIG, input)).output;
    expect(await outputOf((thing) => (thing.spec = { ...copy(thing.spec), added: 2.5 }))).toBe(
      await outputOf((thing) => (thing.spec.added = 2.5)),
    );
    const [before, after] = (await outputOf((thing) => (thing.status = copy(thing.spec))))
      .split('functionConfig')[0]
      .split('  status:');
    const [{ spec, status }] = parseValues(`${before}  status:${after}`)[0].items;
    expect(equal(spec, status)).toBe(true);
    expect(spellings(after)).toEqual(spellings(before));
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
});
