import { highestTag, parseConstraint, versionOfTag } from './constraint.ts';

test.each([
  // constraint, allowed, refused
  ['>=v1.3.1', '1.3.1 v2.0.0', '1.3.0 v2.0.0-rc.1'],
  ['>= v0.0.0', '0.0.0 9.9.9', '1.0.0-rc.1'],
  ['=>1.2, =<1.4', '1.2.0 1.4.9', '1.1.9 1.5.0'],
  ['>1.2 <2', '1.3.0 1.9.9', '1.2.9 2.0.0'],
  ['>1', '2.0.0', '1.9.0'],
  ['!=1.2.3', '1.2.4', '1.2.3'],
  ['!=1.x', '0.9.0 2.0.0', '1.0.0 1.5.2'],
  ['1.2.3', 'v1.2.3', '1.2.4'],
  ['=v1.2.3+build', '1.2.3', '1.2.2'],
  ['1.2', '1.2.0 1.2.9', '1.3.0'],
  ['v1.X', '1.0.0 1.9.0', '2.0.0'],
  ['*', '0.0.0 3.1.4', '1.0.0-a'],
  ['~1.2.3', '1.2.3 1.2.9', '1.2.2 1.3.0'],
  ['~> 1.2', '1.2.0', '1.3.0'],
  ['~1', '1.9.0', '2.0.0'],
  ['~0.0.0', '0.0.0 5.0.0', '5.0.0-a'],
  ['^1.2.3', '1.2.3 1.9.0', '1.2.2 2.0.0'],
  ['^0.2.3', '0.2.9', '0.3.0 1.2.3'],
  ['^0.0.3', '0.0.3', '0.0.4 0.1.3'],
  ['^0.0', '0.0.9', '0.1.0'],
  ['^0', '0.9.0', '1.0.0'],
  ['1.2 - 1.4.5', '1.2.0 1.4.5', '1.1.9 1.4.6'],
  ['v1 - v2, !=1.5.0', '1.0.0 2.9.0', '1.5.0 3.0.0'],
  ['<1 || >=2.1 <3', '0.5.0 2.1.0', '1.0.0 2.0.0 3.0.0'],
  ['>=1.0.0-0 <3', '1.0.0-rc.1 2.5.0-beta 2.5.0', '0.9.0-rc.1'],
  ['>=1.0.0-0 <2 || >=2', '1.5.0-rc.1 2.5.0', '2.5.0-rc.1'],
])('%s allows %s and refuses %s', (text, allowed, refused) => {
  const tags = `${allowed} ${refused}`.split(' ');
  expect(tags.filter((tag) => parseConstraint(text)(versionOfTag(tag))).join(' ')).toBe(allowed);
});

test.each([
  '',
  'latest',
  '>=',
  '1.2.3.4',
  '>=1,,<2',
  '1 ||',
  '>>1',
  '1 - ',
  '~1 - 2',
  '9'.repeat(30),
  '1 '.repeat(1e5),
])('case %# is no constraint', (text) => expect(parseConstraint(text)).toBeUndefined());

test('the highest tag is found by number, and tags that are no full version are passed over', () => {
  const tags = ['latest', 'v2', 'v1.9.0', 'v1.10.0', '1.10.0', 'v1.11', 'v1.12.0-rc.1', 'sha256-abc.sig'];
  expect(highestTag(tags, [parseConstraint('>=1')])).toBe('v1.10.0');
  expect(highestTag(tags.toReversed(), [parseConstraint('>=1')])).toBe('v1.10.0');
  expect(highestTag(tags, [parseConstraint('>=1'), parseConstraint('<1.10')])).toBe('v1.9.0');
});
