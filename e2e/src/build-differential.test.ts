import { describeWith, exec, folderWith } from '@krm-fleet/testing';
import { isContainer, parseValues, toYaml } from '@krm-fleet/yaml';
import { KRM_FLEET, filesIn } from './support/cli.ts';
import { randomTrees } from './support/trees.ts';

const count = Number(process.env.DIFFERENTIAL_RUNS ?? 80);
const tops = Array.from({ length: count }, (_, n) => `${n}/top`);

/** The fields that name a resource of the same build. Not an autoscaler's, which kustomize points at the wrong kind. */
function namingFields(output) {
  const resources = parseValues(output, { schema: 'kustomize' });
  const names = new Set(resources.map(({ metadata }) => metadata.name));
  const within = (value, path) =>
    isContainer(value)
      ? Object.entries(value).flatMap(([key, inner]) => within(inner, `${path}.${key}`))
      : names.has(value) && /(?<!scaleTargetRef\.)name$/i.test(path)
        ? [path]
        : [];
  return resources.flatMap(({ kind, metadata: _, ...body }) => within(body, kind));
}

describeWith(['kustomize'], 'build, on generated trees', () => {
  let cwd, theirs;
  beforeAll(() => {
    cwd = folderWith(randomTrees(count, Number(process.env.DIFFERENTIAL_SEED ?? 12)));
    theirs = tops
      .map((top) => exec('kustomize', ['build', top], { cwd }))
      .map(({ status, stdout }) => (status === 0 ? stdout : undefined));
  }, 1000 * count);

  function buildAll(dialect) {
    const { stderr } = exec(KRM_FLEET, ['build', '--dialect', dialect, '--output-dir', dialect, ...tops], {
      cwd,
    });
    expect(stderr).not.toContain('internal error');
    const files = filesIn(`${cwd}/${dialect}`);
    return { outputs: tops.map((top) => files[`${top}/build.yaml`]), stderr };
  }

  test("gives kustomize's bytes in its dialect, and fails where it fails", () => {
    const { outputs } = buildAll('kustomize');
    for (const [n, top] of tops.entries())
      expect({ top, output: outputs[n] }).toEqual({ top, output: theirs[n] });
    expect(theirs.filter(Boolean).length).toBeGreaterThan(count / 2);
  });

  test('by default keeps each reference that works in kustomize, and has a notice for each build that differs', () => {
    const { outputs, stderr } = buildAll('krm-fleet');
    for (const [n, top] of tops.entries()) {
      if (outputs[n] === undefined || theirs[n] === undefined) continue;
      const working = namingFields(outputs[n]);
      const lost = namingFields(theirs[n]).filter((field) => !working.includes(field));
      expect({ top, lost }).toEqual({ top, lost: [] });
    }
    const noticed = tops.filter((top) => stderr.includes(`the build of ${top} differs from kustomize: `));
    expect(noticed).toEqual(tops.filter((_, n) => outputs[n] !== theirs[n]));
    expect(noticed.length).toBeGreaterThan(0);
  });
});

describeWith(['kustomize'], 'a number that a replacement created in a base', () => {
  const pool = { apiVersion: 'example.com/v1', kind: 'Pool', metadata: { name: 'pool' } };
  const merge = { patch: toYaml({ ...pool, spec: { merged: 1 } }) };
  const json = { target: { kind: 'Pool' }, patch: '- {op: add, path: /spec/added, value: 1}' };
  const targets = [{ select: { kind: 'Pool' }, fieldPaths: ['spec.size'], options: { create: true } }];

  test.each([
    ['becomes text in a merge patch', [merge], '"80"'],
    ['stays a number once a JSON patch has typed it', [json, merge], '80'],
  ])('%s', (_, patches, size) => {
    const cwd = folderWith({
      'base/pool.yaml': toYaml(pool),
      'base/kustomization.yaml': toYaml({
        resources: ['pool.yaml'],
        replacements: [{ sourceValue: '80', targets }],
      }),
      'top/kustomization.yaml': toYaml({ resources: ['../base'], patches }),
    });
    const theirs = exec('kustomize', ['build', 'top'], { cwd }).stdout;
    expect(theirs).toContain(`size: ${size}`);
    for (const dialect of ['kustomize', 'krm-fleet'])
      expect(exec(KRM_FLEET, ['build', '--dialect', dialect, 'top'], { cwd }).stdout).toBe(theirs);
  });
});
