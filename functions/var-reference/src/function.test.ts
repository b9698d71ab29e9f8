import { join } from 'node:path';
import { ours, refusal, resource, run, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const settings = resource('v1 ConfigMap settings', {
  data: { PORT: '8080', WORD: 'otter', DOLLAR: '$(WORD)$&' },
});
const fromSettings = (name) => ({
  name,
  objref: { apiVersion: 'v1', kind: 'ConfigMap', name: 'settings' },
  fieldref: { fieldpath: `data.${name}` },
});
const config = (names, fields = {}) =>
  ours('VarReferenceTransformer', { vars: names.map(fromSettings), ...fields });
const pod = (args) => resource('v1 Pod cart', { spec: { containers: [{ args }] } });
const service = (port) => resource('v1 Service cart', { spec: { ports: [{ port, targetPort: port }] } });

test('text is expanded in one pass; $$ escapes, and unknown names stay', async () => {
  const [result] = await transform(fn, config(['WORD', 'DOLLAR']), [
    pod(['$(WORD)-$(WORD)', '$$(WORD)', '$(OTHER)', 'a$(DOLLAR)', '$(']),
    settings,
  ]);
  expect(result).toEqual(pod(['otter-otter', '$(WORD)', '$(OTHER)', 'a$(WORD)$&', '$(']));
});

test('a whole value takes the type that the API needs', async () => {
  expect((await transform(fn, config(['PORT']), [service('$(PORT)'), settings]))[0]).toEqual(service(8080));
  expect(await refusal(fn, config(['WORD']), [service('$(WORD)'), settings])).toContain(
    'spec.ports[0].port: needs a value of type integer',
  );
});

test('an unused var is a warning', async () => {
  expect((await run(fn, config(['WORD']), [settings])).messages).toEqual([
    expect.stringMatching(/^warning.*WORD is never used/),
  ]);
});

test("an explanation does not show a Secret's value", async () => {
  const secret = resource('v1 Secret login', { stringData: { word: 'hunter2' } });
  const vars = [
    { name: 'WORD', objref: { kind: 'Secret', name: 'login' }, fieldref: { fieldPath: 'stringData.word' } },
  ];
  const { messages } = await run(fn, ours('VarReferenceTransformer', { vars, explain: true }), [
    pod(['--word=$(WORD)']),
    secret,
  ]);
  expect(messages).toEqual([expect.stringContaining('args[0]: (hidden) -> (hidden)')]);
});

test.each([
  [['WORD'], [], 'vars[0].objref: ConfigMap/settings is not in the input'],
  [['GONE'], [settings], 'ConfigMap/settings has no field data.GONE'],
  [['WORD', 'WORD'], [settings], 'vars[1].name: WORD is declared twice'],
  [['WORD'], [settings, resource('v1 ConfigMap shop/settings')], 'add a namespace'],
])('bad vars are refused: %#', async (names, input, message) => {
  expect(await refusal(fn, config(names), input)).toContain(message);
});
