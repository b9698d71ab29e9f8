import { once } from 'node:events';
import { createServer } from 'node:net';
import { send } from './http.ts';
import { proxyFor } from './proxy.ts';

beforeEach(() => Object.assign(process.env, { HTTPS_PROXY: '127.0.0.1:3128', NO_PROXY: '', no_proxy: '' }));

test.each([
  ['', 'far.example', true],
  ['', 'localhost', false],
  ['*', 'far.example', false],
  ['x.test, near.example', 'a.b.near.example', false],
  ['near.example', 'near.example', false],
  ['near.example', 'notnear.example', true],
  ['.near.example', 'near.example', true],
  ['*.near.example', 'a.near.example', false],
  ['near.example:443', 'near.example', false],
  ['near.example:5000', 'near.example', true],
  ['192.0.2.0/24', '192.0.2.7', false],
  ['192.0.2.0/24', 'far.example', true],
])('with NO_PROXY=%s, %s has a proxy: %s', (exempt, host, isProxied) => {
  process.env.NO_PROXY = exempt;
  expect(proxyFor(new URL(`https://${host}`))?.href).toBe(isProxied ? 'http://127.0.0.1:3128/' : undefined);
});

test.each([
  ['', 'no answer for 0.3 seconds'],
  ['HTTP/1.1 403 Forbidden\r\n\r\n', 'the proxy answered 403'],
])('a proxy that says %j is blamed, and let go', async (answer, reason) => {
  const proxy = createServer((socket) => socket.resume().write(answer));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${proxy.address().port}`;
  process.env.HTTPS_PROXY = `ann:sesame@${host}`;
  await expect(send({ url: new URL('https://r.example/'), maxBytes: 1, timeoutMs: 300 })).rejects.toThrow(
    `cannot reach r.example through the proxy ${host}: ${reason}`,
  );
  await once(proxy.close(), 'close');
});
