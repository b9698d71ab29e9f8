import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import {
  highestTag,
  parseConstraint,
  versionOfTag,
} from '../../../shared/crossplane/src/packages/constraint.ts';

/** npm's own reading of ranges is the second opinion, on the syntax that the two share. */
const { satisfies } = createRequire(require.resolve('../../../shared/crossplane/package.json'))('semver') as {
  satisfies: (version: string, range: string) => boolean;
};

const small = fc.nat(3);
const release = fc.tuple(small, small, small).map((numbers) => numbers.join('.'));
const partial = fc
  .tuple(
    fc.constantFrom('', 'v'),
    fc.array(small, { minLength: 1, maxLength: 3 }),
    fc.constantFrom('', '.x', '.*'),
  )
  .map(([prefix, numbers, wildcard]) => prefix + numbers.join('.') + (numbers.length < 3 ? wildcard : ''));
const term = fc
  .tuple(fc.constantFrom('', '=', '>', '<', '>=', '<=', '~', '~>', '^', '>= '), partial)
  .map((parts) => parts.join(''))
  .filter((text) => !/^~>?v?0\.0\.0$/.test(text));
const group = fc.oneof(
  fc.array(term, { minLength: 1, maxLength: 3 }).map((terms) => terms.join(' ')),
  fc.tuple(partial, partial).map((ends) => ends.join(' - ')),
);
const range = fc.array(group, { minLength: 1, maxLength: 3 }).map((groups) => groups.join(' || '));
const noise = fc.string({
  unit: fc.constantFrom(
    ...'0 1 27 . x * v - + rc ! = > < ~ ^ , | || é'.split(' '),
    ' ',
    ' - ',
    '\n',
    '1.2.3',
  ),
});

function allows(text: string, tag: string): boolean | undefined {
  const version = versionOfTag(tag);
  return version && parseConstraint(text)?.(version);
}

export default function fuzz(numRuns: number, seed: number): void {
  const releases = fc.array(release, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(range, partial, noise, releases, (text, version, junk, tags) => {
      for (const tag of tags) {
        assert.equal(allows(text, tag), satisfies(tag, text));
        assert.equal(allows(text, `${tag}-rc.1`), false);
        assert.equal(allows(`!=${version}`, tag), !allows(version, tag));
        const fromJunk = allows(junk, tag);
        if (fromJunk !== undefined)
          assert.equal(allows(`${junk} || ${text}`, tag), fromJunk || allows(text, tag));
      }
      const constraint = parseConstraint(text);
      assert.ok(constraint);
      const best = highestTag(tags, [constraint]);
      const matching = tags.filter((tag) => satisfies(tag, text));
      assert.ok(
        best
          ? matching.includes(best) && matching.every((tag) => satisfies(tag, `<=${best}`))
          : matching.length === 0,
      );
    }),
    { numRuns, seed },
  );
}
