import { applyPatch } from 'diff';
import fc from 'fast-check';
import picocolors from 'picocolors';
import { alignLines } from './align.ts';
import { unifiedDiff } from './unified.ts';

const numbered = (count, label) => Array.from({ length: count }, (_, index) => `${label} ${index}`);
const edits = (before, after) => alignLines(before, after).filter((mark) => mark !== ' ').length;

test('applying the diff gives the new text', () => {
  const text = fc
    .tuple(
      fc.array(fc.constantFrom('a', 'b', 'c', '', '-- d'), { maxLength: 300, size: 'max' }),
      fc.boolean(),
    )
    .map(([lines, ended]) => lines.join('\n') + (ended ? '\n' : ''));
  const property = fc.property(text, text, (before, after) => {
    fc.pre(before !== after);
    expect(applyPatch(before, unifiedDiff({ name: 'a.yaml', before, after }))).toBe(after);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});

test('a long file with edits all through gets no more edits than were made', () => {
  const before = numbered(20_000, 'line');
  expect(
    edits(
      before,
      before.map((line, index) => (index % 4 ? line : `${line}!`)),
    ),
  ).toBe(10_000);
});

test('so does one with a removal longer than the first window', () => {
  const rest = numbered(3000, 'line');
  expect(edits([...numbered(500, 'gone'), ...rest], rest)).toBe(500);
});

test('a changed secret shows as a change, but not its value', () => {
  const secret = (value) => `kind: Secret\ndata:\n  key: ${value}\n`;
  expect(unifiedDiff({ name: './s.yaml', before: secret('old'), after: secret('new') })).toBe(
    '--- a/s.yaml\n+++ b/s.yaml\n@@ -1,3 +1,3 @@\n kind: Secret\n data:\n-  key: (hidden)\n+  key: (hidden)\n',
  );
});

test('new and removed files, in colour', () => {
  const colors = picocolors.createColors(true);
  expect(unifiedDiff({ name: 'a', before: undefined, after: 'x\n' })).toBe(
    '--- /dev/null\n+++ b/a\n@@ -0,0 +1,1 @@\n+x\n',
  );
  expect(unifiedDiff({ name: 'a', before: 'x\n', after: undefined }, { colors })).toContain(colors.red('-x'));
});

test('a line that GitHub Actions would obey starts with a sign, and the diff still applies', () => {
  const [before, after] = ['a', 'b'].map(
    (value) => `x: ${value}\r\nrun: |\r\n  ::error::boom\r\n  ::1 localhost\r\n`,
  );
  const diff = unifiedDiff({ name: 'a', before, after });
  expect(diff).toContain('\n-  ::error::boom\r\n+  ::error::boom\r\n   ::1 localhost\r\n');
  expect(applyPatch(before, diff)).toBe(after);
});

test('control characters and other commands are spelt out, in the header as git reads them', () => {
  expect(unifiedDiff({ name: '\x1b"##[a]', before: undefined, after: '\x1b[0m\r::a:: ##[error]\n' })).toBe(
    '--- /dev/null\n+++ "b/\\033\\"##\\133a]"\n@@ -0,0 +1,1 @@\n+\\x1b[0m\\x0d::a:: ##\\x5berror]\n',
  );
});
