import { parseValues } from '@krm-fleet/yaml';
import { findField, formatFieldPath, parseFieldPath, parseVarPath } from './index.ts';

const key = (name) => ({ type: 'key', key: name });

describe('parseFieldPath', () => {
  test.each([
    ['.a.0', [key('a'), key('0')]],
    [String.raw`a\.b.c`, [key('a.b'), key('c')]],
    ['a.[b.c/d]', [key('a'), { ...key('b.c/d'), quoted: true }]],
    ['[*].*', [{ ...key('*'), quoted: true }, { type: 'every' }]],
    ['[name=a.b].c', [{ type: 'match', key: 'name', value: 'a.b' }, key('c')]],
    ['[=--port=80]', [{ type: 'match', key: '', value: '--port=80' }]],
    ['hosts[0]', [key('hosts[0]')]],
  ])('reads %s', (text, segments) => expect(parseFieldPath(text)).toEqual(segments));

  test.each([
    ['', 'empty part'],
    ['a..b', 'empty part'],
    ['a.', 'empty part'],
    [`${'a.'.repeat(100)}a`, 'at most 100 parts'],
    ['a.[name=b.c', 'no ]'],
  ])('refuses "%s"', (text, message) => expect(() => parseFieldPath(text)).toThrow(message));
});

test('a var path may attach an index to its key', () => {
  expect(parseVarPath('spec.ports[10].port')).toEqual(['spec', 'ports', '10', 'port'].map(key));
});

test('formatFieldPath protects dots', () => {
  expect(formatFieldPath(['data', 'a.b', 0, 'c.d=e'])).toBe(String.raw`data.[a.b].0.c\.d=e`);
});

describe('findField', () => {
  const [root] = parseValues('{l: [{v: 1.10, w: a}, {v: 1.10, w: b}, x], m: {80: web, "-": dash}}');

  test.each([
    ['l.[v=1.10].w', ['l', 0, 'w']],
    ['l.[=x]', ['l', 2]],
    ['l.-', ['l', 2]],
    ['m.80', ['m', '80']],
    ['m.-', ['m', '-']],
    ['l.[v=1.1]', undefined],
    ['l.3', undefined],
    ['l.length', undefined],
    ['m.constructor', undefined],
  ])('%s', (text, path) => expect(findField(root, parseFieldPath(text))?.path).toEqual(path));
});
