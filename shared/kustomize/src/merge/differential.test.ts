import { InputError } from '@krm-fleet/kubernetes';
import { applyOperations, readOperations } from '@krm-fleet/kubernetes/json-patch';
import { mergePatch } from '@krm-fleet/kubernetes/strategic-merge';
import { describeWith, exec, folderWith } from '@krm-fleet/testing';
import { equal, parseValues, toJson } from '@krm-fleet/yaml';
import { settle } from '../output/index.ts';
import { BUILD_MERGE, KUSTOMIZE_MERGE } from './index.ts';
import { randomCases } from './random-cases.ts';

const BATCH = 100;
const cases = randomCases(Number(process.env.RUNS ?? 300), Number(process.env.SEED ?? 1));

/** The patched resource, or undefined if a patch is refused, and the faults that the dialect reported. */
function patched({ resource: text, patches }, dialect) {
  const [resource] = parseValues(text, { schema: 'kustomize' });
  const faults = [];
  const observer = { fault: (reason) => faults.push(reason) };
  try {
    for (const { text, isJson, targeted } of patches) {
      const [patch] = parseValues(text, { schema: isJson ? 'kubernetes' : 'kustomize' });
      if (isJson) applyOperations(resource, readOperations(patch), { dialect: dialect.operations, observer });
      else mergePatch(resource, patch, { dialect, observer, targeted });
    }
  } catch (error) {
    if (error instanceof InputError) return { resource: undefined, faults };
    throw error;
  }
  settle(resource);
  return { resource, faults };
}

function byKustomize(batch) {
  const patches = batch.flatMap(({ name, patches }) =>
    patches.map(({ text, targeted }) => ({ patch: text, target: targeted ? { name } : undefined })),
  );
  const folder = folderWith({
    'kustomization.yaml': JSON.stringify({
      resources: ['all.yaml'],
      patches,
      sortOptions: { order: 'fifo' },
    }),
    'all.yaml': batch.map(({ resource }) => resource).join('---'),
  });
  const { status, stdout } = exec('kustomize', ['build', folder]);
  if (status === 0) return parseValues(stdout);
  if (batch.length === 1) return [undefined];
  return [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)].flatMap(byKustomize);
}

function expectNone(differences) {
  const size = ({ resource, patches }) => resource.length + JSON.stringify(patches).length;
  const shown = differences
    .sort(([a], [b]) => size(a) - size(b))
    .slice(0, 3)
    .map(([{ resource, patches }, ...results]) =>
      [
        resource,
        ...patches.map(({ text, targeted }) => `# targeted: ${targeted}${text}`),
        ...results.map((result) => toJson(result ?? 'refused').replace(/\s+/g, '')),
      ].join('\n'),
    );
  expect([differences.length, ...shown].join('\n')).toBe('0');
}

const results = cases.map((one) => [one, patched(one, KUSTOMIZE_MERGE)]);

describeWith(['kustomize'], "kustomize's dialect", () => {
  test("gives kustomize's data", () => {
    const built = results.filter(([, { resource }]) => resource);
    expect(built.length).toBeGreaterThan(cases.length / 2);
    const differences = [];
    for (let start = 0; start < built.length; start += BATCH) {
      const batch = built.slice(start, start + BATCH);
      const expected = byKustomize(batch.map(([one]) => one));
      for (const [index, [one, { resource }]] of batch.entries())
        if (!equal(resource, expected[index])) differences.push([one, expected[index], resource]);
    }
    expectNone(differences);
  }, 600_000);

  test('refuses only what kustomize refuses', () => {
    const refused = results.filter(([, { resource }]) => !resource).slice(0, cases.length / 40);
    expect(refused.length).toBeGreaterThan(0);
    expectNone(refused.map(([one]) => [one, ...byKustomize([one])]).filter(([, resource]) => resource));
  }, 600_000);
});

test('the default differs only where a fault is reported', () => {
  const sound = results.filter(([, { faults }]) => faults.length === 0);
  expect(sound.length).toBeGreaterThan(cases.length / 3);
  expectNone(
    sound
      .map(([one, { resource }]) => [one, resource, patched(one, BUILD_MERGE).resource])
      .filter(([, a, b]) => !equal(a, b)),
  );
});
