import { ours, resource, transform } from '@krm-fleet/testing';
import fn from './function.ts';

async function reached(target, names) {
  const targets = [{ ...target, fieldPaths: ['data.hit'], options: { create: true } }];
  const config = ours('ReplacementTransformer', { replacements: [{ sourceValue: 'x', targets }] });
  const items = await transform(
    fn,
    config,
    names.map((name) => resource(`v1 ConfigMap ${name}`)),
  );
  return items.filter(({ data }) => data).map(({ metadata }) => metadata.name);
}

test.each([
  ['is a pattern if no resource has that very name', ['c-1', 'cx1', 'c-2'], ['c-1', 'cx1']],
  ['is a name if a resource has it', ['c-1', 'c.1', 'c-2'], ['c.1']],
])('c.1 %s', async (_, names, matched) => {
  expect(await reached({ select: { name: 'c.1' } }, names)).toEqual(matched);
  expect(await reached({ select: { kind: 'ConfigMap' }, reject: [{ name: 'c.1' }] }, names)).toEqual(
    names.filter((name) => !matched.includes(name)),
  );
});
