import { escapes } from './files.ts';

test.each([
  ['/repo', '/repo/a.yaml', false],
  ['/repo', '/repo/a/../b.yaml', false],
  ['/repo', '/repo/../a.yaml', true],
  ['/repo', '/repository/a.yaml', true],
  ['', 'a.yaml', false],
  ['', '/elsewhere/a.yaml', true],
])('escapes(%j, %j) is %j', (folder, path, expected) => {
  expect(escapes(folder, path)).toBe(expected);
});
