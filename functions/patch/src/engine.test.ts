import { API_VERSION, configKind, defineFunction } from '@krm-fleet/runtime';
import { ours, refusal, transform } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import {
  applyPatches,
  loadPatches,
  loadPatchesJson6902,
  loadPatchesStrategicMerge,
  patchFields,
} from './engine.ts';

/** Loads as a build does. */
const fn = defineFunction({
  name: 'patches',
  summary: '',
  example: '',
  idempotent: false,
  configs: [
    configKind({
      apiVersion: API_VERSION,
      kind: 'Patches',
      description: '',
      fields: patchFields,
      toOptions(config, context) {
        const options = { parse: { schema: 'kustomize' as const } };
        return [
          ...loadPatchesStrategicMerge(config.patchesStrategicMerge, context, options),
          ...loadPatches(config.patches, context, options),
          ...loadPatchesJson6902(config.patchesJson6902, context, options),
        ];
      },
    }),
  ],
  run: (patches, context) => void applyPatches(patches, context),
});

const pool = (spec, name = 'a') =>
  `apiVersion: zoo/v1\nkind: Pool\nmetadata: {name: ${name}}\nspec: ${spec}\n`;
const target = { name: 'a' };

test('each field reads its scalars as kustomize does, and a patch finds a resource by its earlier name', async () => {
  const config = ours('Patches', {
    patchesStrategicMerge: [pool('{a: yes}')],
    patches: [
      { target, patch: '- {op: replace, path: /metadata/name, value: b}' },
      { patch: pool('\n  text: |\n    line') },
    ],
    patchesJson6902: [{ target, patch: '- {op: add, path: /spec/b, value: yes}' }],
  });
  expect(await transform(fn, config, pool('{}'))).toEqual(
    parseValues(pool('{a: "yes", b: true, text: line}', 'b')),
  );
});

test.each([
  [{ patches: [{ patch: '- {op: remove, path: /spec}' }] }, 'a JSON patch needs a "target"'],
  [{ patches: [{ target, patch: 'op: remove\npath: /spec' }] }, 'put a dash before each operation'],
  [{ patches: [{ target, patch: '[{op: remove, path: /spec}]' }] }, 'must be JSON'],
  [{ patches: [{ target, patch: 'spec: {}' }] }, 'needs a kind and a metadata.name'],
  [{ patches: [{ target, patch: `${pool('{}')}---\n${pool('{}')}` }] }, 'there can be only one'],
  [{ patches: [{ target, patch: 'a: b\n c: d' }] }, 'line 2 of this text'],
  [{ patches: [{ target }] }, 'needs "patch" or "path"'],
  [{ patches: [{ target, patch: '- {op: remove, path: /kind}' }] }, 'leaves Pool/a without'],
  [{ patchesStrategicMerge: ['# nothing\n'] }, 'holds no patch'],
  [{ patchesJson6902: [{ patch: '- {op: remove, path: /spec}' }] }, 'target'],
])('%j is refused', async (fields, message) => {
  expect(await refusal(fn, ours('Patches', fields), pool('{}'))).toContain(message);
});
