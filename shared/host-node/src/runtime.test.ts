import { nodeHost } from './host.ts';
import { formatProblem } from '@krm-fleet/kubernetes';
import { parseValues, toJson } from '@krm-fleet/yaml';
import {
  API_VERSION,
  InputError,
  configKind,
  configMap,
  defineFunction,
  helpFor,
  runResourceList,
  schema as s,
} from '@krm-fleet/runtime';

let logic;
const fn = defineFunction({
  name: 'probe',
  summary: 'Does what each test says.',
  example: 'kind: Probe\n',
  idempotent: true,
  configs: [
    configKind({
      apiVersion: API_VERSION,
      kind: 'Probe',
      description: 'The first version.',
      anyCase: true,
      fields: {
        tag: s.optional(s.text('A tag.')),
        size: s.withDefault(s.choice('How big.', ['small', 'large']), 'small'),
        ports: s.optional(
          s.list('Ports.', s.integer('', { minimum: 1 }), {
            check: (ports, fault) => ports.includes(22) && fault('must not open 22', [ports.indexOf(22)]),
          }),
        ),
      },
      toOptions: ({ tag, size }) => ({ tag, size }),
    }),
    configMap({ name: 'probe', data: s.object('', {}), toOptions: () => ({}) }),
  ],
  run: (options, context) => logic(options, context),
});

const ITEMS = `items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: a # the first
    annotations:
      internal.config.kubernetes.io/path: 'keys/a.yaml'
      internal.config.kubernetes.io/index: '2'
  stringData: {word: hunter2}
`;
const list = (config = '') =>
  `apiVersion: config.kubernetes.io/v1\nkind: ResourceList\n${ITEMS}functionConfig:\n  apiVersion: ${API_VERSION}\n  kind: Probe\n${config}`;

async function run(input, work = (_options, _context) => {}) {
  logic = work;
  const { output, problems, failed } = await runResourceList(fn, input, nodeHost);
  return { output, failed, messages: problems.map(formatProblem), results: parseValues(output)[0].results };
}

test('a function that changes nothing gives the same bytes', async () => {
  expect((await run(list())).output).toBe(list());
});

test('the logic gets defaults, text as written, and fields in any case', async () => {
  const work = jest.fn();
  await run(list('  TAG: 1.10\n  size:\n'), work);
  expect(work.mock.calls[0][0]).toEqual({ tag: '1.10', size: 'small' });
});

test("every fault of a config is reported, a check's beside the schema's", async () => {
  expect((await run(list('  tog: a\n  size: smal\n  ports: [0, x, 22]\n'))).messages.sort()).toEqual([
    'error: stdin:15: Probe: tog: unknown field; did you mean "tag"?',
    'error: stdin:16: Probe: size: must be one of small, large; did you mean "small"?',
    'error: stdin:17: Probe: ports[0]: must be at least 1',
    'error: stdin:17: Probe: ports[1]: must be a whole number, but is a string',
    'error: stdin:17: Probe: ports[2]: must not open 22',
  ]);
});

test('an unknown kind of config lists the known ones', async () => {
  expect((await run(list().replace('kind: Probe', 'kind: Prob'))).messages).toEqual([
    expect.stringContaining(`the known ones are ${API_VERSION} Probe, v1 ConfigMap; did you mean "Probe"?`),
  ]);
});

test('a result names its resource, field and file', async () => {
  const { results, failed } = await run(list(), (_, { resources, report }) =>
    report.warning('is weak', resources.all[0], ['stringData', 'word']),
  );
  expect(failed).toBe(false);
  expect(results).toEqual([
    {
      message: 'is weak',
      severity: 'warning',
      resourceRef: { apiVersion: 'v1', kind: 'Secret', name: 'a' },
      field: { path: 'stringData.word' },
      file: { path: 'keys/a.yaml', index: 2 },
    },
  ]);
});

test.each([
  ['throws', () => JSON.parse('{'), 'internal error'],
  ['rejects', () => Promise.reject(new InputError('is wrong')), 'is wrong'],
  ['reports an error', ({ report }) => report.error('is wrong'), 'is wrong'],
])('a function that %s halfway returns its items as they came', async (_, fail, message) => {
  const { output, failed, results } = await run(list(), (_, context) => {
    context.resources.all[0].metadata.name = 'b';
    context.add({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'new' } });
    context.remove([context.resources.all[0]]);
    return fail(context);
  });
  expect([failed, output.startsWith(list())]).toEqual([true, true]);
  expect(results).toMatchObject([{ severity: 'error', message: expect.stringContaining(message) }]);
});

test('a line break in a name does not break the line of a message', async () => {
  const { messages } = await run(list('  "a\\n::error::b": 1\n'));
  expect(messages).toEqual([expect.stringContaining('[a\\n::error::b]: unknown field')]);
});

test('JSON in gives JSON out', async () => {
  const { output } = await run(toJson(parseValues(list())[0], '  '), (_, context) => {
    context.add({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'no' } });
    context.report.info('two\nlines');
  });
  expect(JSON.parse(output)).toMatchObject({
    items: [{}, { metadata: { name: 'no' } }],
    results: [{ message: 'two\nlines' }],
  });
});

test("an explanation does not show a Secret's data", async () => {
  const { messages } = await run(
    list('  explain: true\n'),
    (_, { resources }) => void (resources.editable[0].stringData.word = 'swordfish'),
  );
  expect(messages).toEqual(['info: keys/a.yaml: Secret/a: stringData.word: (hidden) -> (hidden) (Probe)']);
});

test.each(['', 'apiVersion: v1\nkind: Pod\n', `${list()}---\n${list()}`])(
  'input %# is no ResourceList, so there is no output',
  async (input) => {
    await expect(run(input)).rejects.toThrow('expected one ResourceList');
  },
);

test('the help lists each field with its type and default', () => {
  expect(helpFor(fn)).toMatch(/size +How big\. \(small \| large; default "small"\)/);
});
