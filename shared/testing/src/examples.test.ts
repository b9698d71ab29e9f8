import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configMap, defineFunction, schema as s } from '@krm-fleet/runtime';
import { folderWith, testExamples } from './index.ts';

const CONFIG = 'apiVersion: v1\nkind: ConfigMap\ndata: {size: big}\n';
const widget = (size) => `apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nsize: ${size}\n`;
const EXAMPLE = {
  'one/config.yaml': CONFIG,
  'one/input.yaml': widget('small'),
  'one/expected.yaml': widget('big'),
};

const functionThat = (edit = (resource, size) => (resource.size = size), more = {}) =>
  defineFunction({
    name: 'resize',
    summary: '',
    example: CONFIG,
    idempotent: true,
    configs: [configMap({ name: 'resize', data: s.object('', { size: s.string('') }), toOptions: (d) => d })],
    run: ({ size }, { resources }) => resources.editable.forEach((resource) => edit(resource, size)),
    ...more,
  });

beforeEach(() => void jest.replaceProperty(process, 'env', { ...process.env, UPDATE_EXAMPLES: '' }));

/** What the tests of these examples throw. */
async function failures(fn, folder) {
  const tests = [];
  testExamples(fn, folder, (_title, body) => tests.push(async () => body()));
  expect(tests).toHaveLength(2);
  const results = await Promise.allSettled(tests.map((body) => body()));
  return results.flatMap(({ reason }) => reason?.stack ?? []).join('\n');
}

test('a right example passes, beside files that are no examples', async () => {
  expect(await failures(functionThat(), folderWith({ ...EXAMPLE, '.DS_Store': '' }))).toBe('');
});

test.each([
  [
    { 'one/expected.yaml': widget('huge') },
    /expected\.yaml .*UPDATE_EXAMPLES=1\n[^]*-size: huge\n\+size: big\n/,
  ],
  [{ 'one/expected.yaml': widget('big\r') }, /-size: big\\r\n/],
  [{ 'one/expected.yaml': undefined }, /expected\.yaml is missing.*UPDATE_EXAMPLES=1/],
  [{ 'one/input.yaml': undefined }, /input\.yaml is missing/],
  [{ 'one/config.yaml': CONFIG.replace('size', 'sise') }, /config\.yaml:3: .*data\.sise: unknown field/],
  [{ 'one/expected-error.txt': 'no' }, /should have failed/],
  [{ 'one/config.yaml': 'kind: X', 'one/expected-error.txt': '\n' }, /must hold a part of the message/],
  [{ 'one/config.yaml': 'kind: X', 'one/expected-error.txt': 'apiVersion\r\nsun\r\n' }, /lack:\nsun\n\n/],
])('an example with %j fails, and says why', async (changes, message) => {
  const files = Object.entries({ ...EXAMPLE, ...changes }).filter(([, text]) => text !== undefined);
  expect(await failures(functionThat(), folderWith(Object.fromEntries(files)))).toMatch(message);
});

test('a function that changes its own result fails, unless it says so', async () => {
  const append = (resource) => (resource.size += 'er');
  const folder = folderWith({ ...EXAMPLE, 'one/expected.yaml': widget('smaller') });
  expect(await failures(functionThat(append), folder)).toMatch(/second run[^]*\+ +size: smallerer/);
  expect(await failures(functionThat(append, { idempotent: false }), folder)).toBe('');
});

test('the example in the help is checked', async () => {
  const fn = functionThat(undefined, { example: CONFIG.replace('big', '[]') });
  expect(await failures(fn, folderWith(EXAMPLE))).toMatch(
    /example of resize.*\n.*data\.size: must be a string/,
  );
});

test.each([{}, { 'one/expected-error.txt': 'error' }])('a bug shows its stack, with %j', async (more) => {
  const faulty = (resource) => resource.spec.size;
  expect(await failures(functionThat(faulty), folderWith({ ...EXAMPLE, ...more }))).toMatch(
    /TypeError.*\n +at .*examples\.test\.ts/,
  );
});

test('UPDATE_EXAMPLES=1 writes what is expected', async () => {
  const folder = folderWith({ ...EXAMPLE, 'one/expected.yaml': 'old' });
  process.env.UPDATE_EXAMPLES = '1';
  expect(await failures(functionThat(), folder)).toBe('');
  expect(readFileSync(join(folder, 'one/expected.yaml'), 'utf8')).toBe(widget('big'));
});

test('a folder with no example is an error', () => {
  expect(() => testExamples(functionThat(), folderWith(), () => {})).toThrow('has no example');
});
