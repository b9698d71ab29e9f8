import { decimalText, sprintf } from './go-format.ts';

test.each([
  ['%.0f %.0f %.1f %.2f', [0.5, 1.5, 0.25, 2.675], '0 2 0.2 2.67'],
  ['%e %.1e %.3g %.3g %g', [1234.5678, 9.96, 1234.5, 100, 1e-5], '1.234568e+03 1.0e+01 1.23e+03 100 1e-05'],
  ['%05d|%-4d|%+d|%#x|%08.3f', [-42n, 7n, 7n, 255n, -3.14159], '-0042|7   |+7|0xff|-003.142'],
  ['%5s|%.2s|%q|%x', ['é', 'héllo', 'a"\n\u00a0', 'hi'], '    é|hé|"a\\"\\n\\u00a0"|6869'],
  ['%s %v', [['a', 1], { b: null, a: true }], '[a %!s(float64=1)] map[a:true b:<nil>]'],
  ['%[2]s %[1]s %s %[3]s', ['a', 'b'], 'b a b %!s(BADINDEX)'],
  ['100%', ['a'], '100%!(NOVERB)%!(EXTRA string=a)'],
])('formats %s as Go does', (format, values, expected) => {
  expect(sprintf(format, values)).toBe(expected);
});

test('a converted number has no exponent', () => {
  expect([1e21, -1.5e-7, 0].map(decimalText)).toEqual(['1000000000000000000000', '-0.00000015', '0']);
});
