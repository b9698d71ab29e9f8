import { describeWith, exec, folderWith, output } from '@krm-fleet/testing';
import { clone, parseValues, printAsKustomize } from '@krm-fleet/yaml';
import fc from 'fast-check';
import { distort, settle, throughJson } from './index.ts';

const SEED = Number(process.env.SEED ?? 1);
const COUNT = Number(process.env.COUNT ?? 150);

// prettier-ignore
const PLAIN = [
  'yes', 'No', 'on', 'y', 'True', '~', 'Null', 'null', '0644', '089', '0x1F', '0X1f', '0o17', '0b11', '-0b11', '0b-1', '1_000', '_1', '+1', '-0', '-0.0',
  '1.0', '1.10', '.5', '._5', '.5_0', '.5_', '5.', '1e6', '12e03', '1e-5', '0.0001', '1234567.5', '1e21', '1e19', '2e19', '1e999', '1000000', '9007199254740993',
  '18446744073709551615', '18446744073709551616', '+18446744073709551615', '-9223372036854775808', '-9223372036854775809', '0x1FFFFFFFFFFFFFFFF',
  '07777777777777777777777777', '1:30', '1:60', '190:20:30.15', '=', '2001-01-02', '2001-1-2', '2001-02-29', '2000-02-29', '2001-13-45',
  '2001-01-02T03:04:05', '2001-01-02T03:04:05Z', '2001-01-02t3:4:5.1200-05:30', '2001-01-02T03:04:05+00:00', '2001-01-02 03:04:05', '2001-01-02  03:04:05.0',
  '2001-01-02 03:04:05Z', '2001-01-02T24:00:00Z', '2001-01-02T03:04:05.1234567891Z', '1.2.3', '-x', '---x', 'a#b', 'a:b', 'é',
];
// prettier-ignore
const PIECES = [
  ' ', ' ', ' ', '  ', 'word', 'a few more words', 'a much longer run of words that soon reaches past the edge', 'x'.repeat(70), '\n', '\n', '\n\n', '\t', '\r',
  ':', '#', '-', '?', "'", '"', '\\', ',', '[', '{', '&', '*', '!', '|', '>', '%', '@', '`', '---', '...', '<<', 'é', '漢', '😀', '\xa0', '\x85', '\x1b', '\0', '\ufeff', '\u2028',
];

const pick = (options) => fc.constantFrom(...options);
const joined = (options, maxLength, separator = '') =>
  fc.array(pick(options), { maxLength, size: 'max' }).map((parts) => parts.join(separator));
const quoted = (text) =>
  JSON.stringify(text).replace(
    /[\x85\ufeff\u2028]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
const text = fc.oneof(pick(PLAIN), joined(PIECES, 3), joined(PIECES, 12), joined(PIECES.slice(0, 8), 14));
// Keys with a digit before a letter are left out: go-yaml's order is not transitive for them, and so varies.
const key = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(joined('aBé_-./'.split(''), 2), joined('0019'.split(''), 3))
      .map((parts) => parts.join('')),
  },
  { weight: 1, arbitrary: text.filter((each) => !/[\x85\d]|^\t/.test(each)) },
);

/** Each is a function from an indent to the text after a colon or a dash. */
const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc
      .oneof(
        pick([...PLAIN, '', '{}', '[]', '{a: }', '!!binary aMOp4oL/', '!!str 1', '!x 1', '! 1', '!!float 1']),
        pick(PLAIN).map((each) => `[${each}]`),
        text.map(quoted),
      )
      .map((each) => () => ` ${each}`),
    text.map((each) => () => ` ${quoted(each)}`),
    fc
      .tuple(
        pick(['|2', '|2-', '|2+', '>2', '>2-', '>2+']),
        joined(['one', 'two words', '', '', '  deep', 'end ', 'a\tb', '😀'], 5, '\n'),
      )
      .map(
        ([header, body]) =>
          (indent) =>
            ` ${header}${`\n${body}`.replace(/\n(?=.)/g, `\n${indent}`)}`,
      ),
    fc
      .array(tie('node'), { minLength: 1, maxLength: 3 })
      .map((items) => (indent) => items.map((item) => `\n${indent}-${item(`${indent}  `)}`).join('')),
    tie('map'),
  ),
  map: fc
    .uniqueArray(fc.tuple(key, tie('node')), { minLength: 1, maxLength: 6, selector: ([name]) => name })
    .map(
      (entries) => (indent) =>
        entries.map(([name, value]) => `\n${indent}${quoted(name)}:${value(`${indent}  `)}`).join(''),
    ),
}));

function ours(source, patched) {
  const [resource] = parseValues(source, { schema: 'kustomize' });
  if (patched) throughJson(resource);
  settle(resource);
  const right = clone(resource);
  distort(resource);
  return { printed: printAsKustomize(resource), right };
}

const documents = fc
  .sample(fc.tuple(node, node, node), { seed: SEED, numRuns: COUNT })
  .map(
    ([a, b, c], index) =>
      `kind: Thing\nmetadata:\n  name: t${index}\n  annotations:\n    a:${a('      ')}\nspec:${b('  ')}\nstatus:${c('  ')}\n`,
  );

function refuses(source, patched) {
  try {
    return !ours(source, patched);
  } catch (error) {
    if (!error.message.startsWith('kustomize cannot')) throw error;
    return true;
  }
}

const plain = (value) =>
  JSON.parse(JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? Number(each) : each)));

function tree(sources, patched) {
  const patch = 'patchesJson6902: [{target: {name: t.*}, patch: "- {op: test, path: /kind, value: Thing}"}]';
  return folderWith({
    'kustomization.yaml': `resources: [all.yaml]\nsortOptions: {order: fifo}\n${patched ? patch : ''}`,
    'all.yaml': sources.join('---\n'),
  });
}

describeWith(['kustomize'], 'beside kustomize', () => {
  test.each([false, true])(
    'awkward scalars, keys and long lines give the same bytes (JSON patch: %s)',
    (patched) => {
      const sources = documents.filter((source) => !refuses(source, patched));
      expect(sources.length).toBeGreaterThan(COUNT * 0.8);
      const theirs = output('kustomize', ['build', tree(sources, patched)]).split(
        /(?<=[\n\u2028])---\n(?=kind: Thing)/,
      );
      sources.forEach((source, index) =>
        expect({ source, printed: ours(source, patched).printed }).toEqual({
          source,
          printed: theirs[index],
        }),
      );
    },
  );

  test.each([
    '{8080: a}',
    '{true: a}',
    '{~: a}',
    '{2001-01-02: a}',
    '.inf',
    '"\\x7f"',
    '"\\uffff"',
    '{"\\x85": a}',
    '|2\n  \ta\n',
    `\n  ? ${'k'.repeat(1023)}\n  : a`,
  ])('both refuse input %#', (spec) => {
    const source = `kind: Thing\nmetadata: {name: t}\nspec: ${spec}\n`;
    expect([refuses(source, false), exec('kustomize', ['build', tree([source], false)]).status]).toEqual([
      true,
      1,
    ]);
  });
});

test('what is not distorted prints so that it reads back', () => {
  for (const source of documents.filter((each) => !refuses(each, false) && !each.includes('\\u2028'))) {
    const { right } = ours(source, false);
    expect(plain(parseValues(printAsKustomize(right))[0])).toEqual(plain(right));
  }
});
