import { isDateTime, parseUrl, requestUriFault } from './index.ts';

test.each([
  ['2024-02-29T10:00:00.5+01:00', true],
  ['0000-01-01t00:00:00z', true],
  ['2023-02-29T10:00:00Z', false],
  ['2024-01-01T24:00:00Z', false],
  ['2024-01-01', false],
])('%s as a datetime is %s', (text, expected) => expect(isDateTime(text)).toBe(expected));

test('a URL is absolute, with a sound host and sound escapes', () => {
  const urls = ['https://[::1]:8/a', '/a?b', 'mailto:a', 'a/b', 'https://a:b/', 'https://[a]/', '/%zz'];
  expect(urls.filter((url) => requestUriFault(url) === undefined)).toEqual(urls.slice(0, 3));
  expect(parseUrl('https://u@a/b?c#d')).toMatchObject({
    userInfo: 'u',
    host: 'a',
    query: 'c',
    fragment: 'd',
  });
});
