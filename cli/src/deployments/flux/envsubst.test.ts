import { describeWith, exec } from '@krm-fleet/testing';
import { evaluate, parseTemplate } from './envsubst.ts';

const VALUES = { A: 'Shop.example.com/a/b', B: 'low', E: '' };
const expand = (text) =>
  parseTemplate(text)
    .map((part) => (typeof part === 'string' ? part : evaluate(part, ({ name }) => VALUES[name] ?? '')))
    .join('');

// prettier-ignore
const CASES = [
  ['${B} $B $$B $${B} $$${B} $', 'low $B $B ${B} $low $'],
  ['${U:=a}${E:-b}${U=c}${B:=d}${U:+e}${U:=${B}-${U:=f}}${U:=}', 'abclowelow-f'],
  ['${#B} ${A,} ${B^} ${B^^} ${A,,}', '3 shop.example.com/a/b Low LOW shop.example.com/a/b'],
  ['${A:5} ${A:0:4} ${A:x} ${B:9}', 'example.com/a/b Shop Shop.example.com/a/b '],
  ['${A#*.} ${A##*/} ${A%/*} ${A%%.*} ${B#?} ${B#[k-m]}', 'example.com/a/b b Shop.example.com/a Shop ow ow'],
  ['${A/./-} ${A//./-} ${A//\\//_} ${B/#l/n} ${B/%w/g} ${B/o/}', 'Shop-example.com/a/b Shop-example-com/a/b Shop.example.com_a_b now log lw'],
];
const UNREADABLE = ['${}', '${B', '${list[0]}', '${a.b}', '${B-x}', '${ B}', '${B/o}'];

test.each(CASES)('%s', (text, expected) => expect(expand(text)).toBe(expected));
test.each(UNREADABLE)('%s is refused', (text) => expect(() => expand(text)).toThrow('Flux cannot read'));

describeWith(['flux'], 'flux envsubst', () => {
  const run = (input) => exec('flux', ['envsubst'], { input, env: { PATH: process.env.PATH, ...VALUES } });
  test('gives the same', () =>
    expect(run(CASES.map(([text]) => `${text}\n`).join('')).stdout).toBe(
      CASES.map(([, text]) => `${text}\n`).join(''),
    ));
  test('refuses the same', () => expect(UNREADABLE.filter((text) => run(text).status === 0)).toEqual([]));
});
