import { withoutCredentials } from './credentials.ts';
import { parseGitUrl } from './git-url.ts';

test.each([
  ['github.com/org/repo/a/b?ref=v1', 'https://github.com/org/repo', 'a/b'],
  ['git::GitHub.com:org/repo.git/a', 'https://github.com/org/repo.git', 'a'],
  ['ssh://git@github.com/org/repo//a', 'git@github.com:org/repo', 'a'],
  ['git@example.com:group/sub/repo.git/a', 'git@example.com:group/sub/repo.git', 'a'],
  ['ssh://git@example.com:22/org/repo/a', 'ssh://git@example.com:22/org/repo', 'a'],
  ['https://example.com/org/project/_git/repo/a/b', 'https://example.com/org/project/_git/repo', 'a/b'],
  ['file:///srv/deep/repo', 'file:///srv/deep/repo', ''],
])('%s is split as kustomize splits it', (text, repo, folder) => {
  expect(parseGitUrl(text)).toMatchObject({ repo, folder });
});

test.each(['../base', 'example.com/org/repo', 'https://example.com/file.yaml', 'a@b', '/srv/repo.git'])(
  '%s is no git URL',
  (text) => expect(parseGitUrl(text)).toBeUndefined(),
);

test('the query gives the ref, the time and whether submodules are fetched', () => {
  const at = (query) => parseGitUrl(`file:///repo?${query}`);
  expect(at('version=a&ref=b%2Fc&timeout=1m30s&submodules=false')).toMatchObject({
    ref: 'b/c',
    seconds: 90,
    submodules: false,
  });
  expect(at('version=a&timeout=soon')).toMatchObject({ ref: 'a', seconds: 27, submodules: true });
});

test('logins and tokens are hidden, and the rest of a URL stays', () => {
  expect(
    withoutCredentials('at "https://me:p@ss@example.com/a@b?ref=v1&token=t": ssh://git@example.com/r'),
  ).toBe('at "https://example.com/a@b?ref=v1&token=***": ssh://git@example.com/r');
});
