import assert from 'node:assert/strict';
import fc from 'fast-check';
import { PullError, apiUrl, formatReference } from '../../../shared/oci/src/index.ts';
import { parseReference, type Reference } from '../../../shared/crossplane/src/packages/reference.ts';

const DIGEST = `sha256:${'0a'.repeat(32)}`;
const HOSTS = ['', 'r.example/', 'localhost/', '127.0.0.1:5000/', '[::1]/', 'docker.io/', 'R.Example:443/'];
const PIECES = [
  '/',
  '/',
  ':',
  '@',
  '.',
  '..',
  '-',
  '_',
  '\\',
  '%2e',
  '?',
  '#',
  ' ',
  '\n',
  'A',
  'é',
  '>=',
  '*',
  'x',
  DIGEST,
];
const piece = fc.oneof(
  { arbitrary: fc.constantFrom('a', 'b/c', '1', 'v1.2.3', ':v1'), weight: 3 },
  fc.constantFrom(...PIECES),
);
const reference = fc
  .tuple(fc.constantFrom(...HOSTS), fc.string({ unit: piece, maxLength: 6 }))
  .map((parts) => parts.join(''));

function parse(text: string): Reference | undefined {
  try {
    return parseReference(text);
  } catch (error) {
    assert.ok(error instanceof PullError && !error.message.includes('\n'));
    return undefined;
  }
}

/** Only text is built here: nothing is contacted. */
export default function fuzz(numRuns: number, seed: number): void {
  fc.assert(
    fc.property(reference, (text) => {
      const parsed = parse(text);
      if (!parsed) return;
      const { repository, wanted } = parsed;
      const again = parseReference(formatReference(repository, wanted.text));
      assert.deepEqual(
        [again.repository, again.wanted.digest, again.wanted.tag],
        [repository, wanted.digest, wanted.tag],
      );

      // No name leaves its repository's part of the API, or its folder in the cache.
      const version = wanted.digest ?? wanted.tag ?? 'latest';
      const url = new URL(`manifests/${version}`, apiUrl(repository));
      assert.equal(
        url.pathname + url.search + url.hash + url.username,
        `/v2/${repository.path}/manifests/${version}`,
      );
      assert.ok([...repository.path.split('/'), version].every((step) => /^\w[\w.:-]*$/.test(step)));
    }),
    { numRuns, seed },
  );
}
