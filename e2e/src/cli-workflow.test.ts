import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY, describeWith, exec, folderWith, output } from '@krm-fleet/testing';

describeWith(['actionlint'], 'GitHub Actions', () => {
  const clean = { status: 0, stdout: '', stderr: '' };

  test('our own workflow passes actionlint', () => {
    expect(exec('actionlint', [join(REPOSITORY, '.github/workflows/ci.yaml')])).toEqual(clean);
  });

  test('so do those in the docs, and the action', () => {
    const page = readFileSync(join(REPOSITORY, 'docs/ci.md'), 'utf8');
    const workflows = page.split(/```(?:yaml)?\n/).filter((block) => block.includes('runs-on:'));
    const cwd = folderWith({
      '.git/HEAD': '',
      'action.yml': readFileSync(join(REPOSITORY, 'action.yml'), 'utf8'),
      '.github/workflows/0.yaml': workflows[0].replace('OWNER/krm-fleet@COMMIT', './'),
      '.github/workflows/1.yaml': workflows[1],
    });
    expect(exec('actionlint', [], { cwd })).toEqual(clean);
  });
});

describeWith(['git'], 'image tags', () => {
  const cwd = folderWith();
  const tagsFor = (version) => exec(join(REPOSITORY, '.github/image-tags.sh'), [version], { cwd });
  beforeAll(() => {
    const git = (...args) =>
      output('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd });
    git('init');
    git('commit', '--allow-empty', '-m', 'Start');
    for (const version of ['1.2.3', '1.2.10', '1.10.0', '2.0.0', '2.1.0-rc.1']) git('tag', `v${version}`);
  });

  test.each([
    ['2.0.0', '2.0.0,2.0,2,latest'],
    ['1.10.0', '1.10.0,1.10,1'],
    ['1.2.10', '1.2.10,1.2'],
    ['1.2.3', '1.2.3'],
    ['2.1.0-rc.1', '2.1.0-rc.1'],
  ])('%s moves no floating tag backwards', (version, tags) => {
    expect(tagsFor(version).stdout).toBe(`${tags}\n`);
  });

  test('a tag that is no version is refused', () => {
    expect(tagsFor('next')).toMatchObject({ status: 1, stdout: '' });
  });
});
