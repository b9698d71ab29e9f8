import { parseReference } from './reference.ts';

const DIGEST = `sha256:${'a'.repeat(64)}`;

test.each([
  ['r.example/org/a:v1.2.3', 'r.example/org/a', { tag: 'v1.2.3' }],
  ['localhost:5000/foo', 'localhost:5000/foo', { tag: 'latest' }],
  ['[::1]:5000/foo:main', '[::1]:5000/foo', { tag: 'main' }],
  [`R.example/a@${DIGEST}`, 'r.example/a', { digest: DIGEST }],
  [`r.example/a:v1@${DIGEST}`, 'r.example/a', { tag: 'v1', digest: DIGEST }],
  ['r.example/a:>=v0.4.0, <v1', 'r.example/a', {}],
  ['r.example/a:1.x', 'r.example/a', {}],
  ['org/a:v1', 'xpkg.upbound.io/org/a', { tag: 'v1' }],
  ['index.docker.io/a:v1', 'docker.io/library/a', { tag: 'v1' }],
])('%s', (text, name, version) => {
  const { repository, wanted } = parseReference(text);
  expect(repository.name).toBe(name);
  expect({ tag: wanted.tag, digest: wanted.digest }).toEqual(version);
});

test.each([
  ':v0.4.0',
  'r.example/../a:v1',
  '../a:v1',
  '/etc/a:v1',
  'r.example/a:../../b',
  'r.example/a:..',
  'r.example//a',
  'r.example/A:v1',
  'r.example/a?x=1',
  'user@r.example/a',
  'https://r.example/a',
  'r.example:99999/a',
  'r.example/a@sha256:abc',
  'r.example/a:',
  'r.example/a\\b',
])('%s is refused', (text) => {
  expect(() => parseReference(text)).toThrow(/is no (package name|version)/);
});
