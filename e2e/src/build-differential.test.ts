import { describeWith, exec, folderWith } from '@krm-fleet/testing';
import { KRM_FLEET, filesIn } from './support/cli.ts';
import { randomTrees } from './support/trees.ts';

const count = Number(process.env.DIFFERENTIAL_RUNS ?? 80);
const tops = Array.from({ length: count }, (_, n) => `${n}/top`);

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

  test('has by default a notice for each build that differs, and for no other', () => {
    const { outputs, stderr } = buildAll('krm-fleet');
    const noticed = tops.filter((top) => stderr.includes(`the build of ${top} differs from kustomize: `));
    expect(noticed).toEqual(tops.filter((_, n) => outputs[n] !== theirs[n]));
    expect(noticed.length).toBeGreaterThan(0);
  });
});
