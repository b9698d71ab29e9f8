import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { apiUrl, follow, parseRepository } from '@krm-fleet/oci';
import { folderWith } from '@krm-fleet/testing';
import { TestRegistry, useRegistry } from '../testing/index.ts';

const bench = useRegistry();
const LOADED = ['a:v1.0.0'];
const BASIC = Buffer.from('ann:open:sesame').toString('base64');
const load = (options?) => bench.load('a:>=1', options);
const isBlob = (request) => request.url.includes('/blobs/');
let elsewhere;

beforeEach(async () => {
  await bench.registry.publish('a:v1.0.0');
  elsewhere = await new TestRegistry().start();
});
afterEach(() => elsewhere.stop());

function useDockerConfig(config) {
  process.env.DOCKER_CONFIG = folderWith({
    'config.json': typeof config === 'string' ? config : JSON.stringify(config),
  });
}

function demandBasic(otherwise?) {
  bench.registry.intercept = (request, response) =>
    request.headers.authorization === `Basic ${BASIC}`
      ? otherwise?.(request, response)
      : response.writeHead(401, { 'www-authenticate': 'Basic realm="registry"' }).end();
}

/** Each token is good for two requests. */
function demandToken(accepts) {
  let [serial, uses] = [0, 0];
  elsewhere.intercept = async (request, response) => {
    const form = new URLSearchParams(await text(request));
    uses = 0;
    if (accepts(request, form)) response.end(JSON.stringify({ access_token: `t${++serial}` }));
    else response.writeHead(401).end();
  };
  const challenge = `Bearer realm="http://${elsewhere.host}/token",service="the, registry",scope="repository:a:pull"`;
  bench.registry.intercept = (request, response) =>
    (request.headers.authorization !== `Bearer t${serial}` || ++uses > 2) &&
    response.writeHead(401, { 'www-authenticate': challenge }).end();
}

function installHelper(answer) {
  const folder = folderWith({
    'docker-credential-test': `#!/bin/sh\ncat >> "$0.asked"\necho '${JSON.stringify(answer)}'\n`,
  });
  chmodSync(join(folder, 'docker-credential-test'), 0o755);
  process.env.PATH = folder + delimiter + process.env.PATH;
  return () => readFileSync(join(folder, 'docker-credential-test.asked'), 'utf8');
}

describe('logins', () => {
  test('a token is fetched without a login, and again when it runs out', async () => {
    demandToken(() => true);
    expect(await load()).toEqual(LOADED);
    const request = { url: '/token?service=the%2C+registry&scope=repository%3Aa%3Apull' };
    expect(elsewhere.requests).toEqual([request, request]);
  });

  test.each([
    ['auth', (host) => ({ [host]: { auth: BASIC } })],
    ['a URL as the key', (host) => ({ [`https://${host}/v1/`]: { auth: `${BASIC}\n` } })],
    ['username and password', (host) => ({ [host]: { username: 'ann', password: 'open:sesame' } })],
  ])('basic auth, from %s', async (_, auths) => {
    useDockerConfig({ auths: auths(bench.registry.host) });
    demandBasic();
    expect(await load()).toEqual(LOADED);
  });

  test("a host's own helper wins, is asked once, and its login buys the token", async () => {
    const asked = installHelper({ Username: 'ann', Secret: 'open:sesame' });
    useDockerConfig({ credsStore: 'absent', credHelpers: { [bench.registry.host]: 'test' } });
    demandToken((request) => request.headers.authorization === `Basic ${BASIC}`);
    expect(await load()).toEqual(LOADED);
    expect(asked()).toBe(bench.registry.host);
  });

  test('an identity token is exchanged', async () => {
    installHelper({ Username: '<token>', Secret: 'refresh' });
    useDockerConfig({ credsStore: 'test' });
    demandToken((request, form) => request.method === 'POST' && form.get('refresh_token') === 'refresh');
    expect(await load()).toEqual(LOADED);
  });

  test('a token service that has no POST is asked with GET', async () => {
    useDockerConfig({ auths: { [bench.registry.host]: { auth: BASIC, identitytoken: 'refresh' } } });
    demandToken((request) => request.headers.authorization === `Basic ${BASIC}`);
    const serve = elsewhere.intercept;
    elsewhere.intercept = (request, response) =>
      request.method === 'POST' ? response.writeHead(404).end() : serve(request, response);
    expect(await load()).toEqual(LOADED);
  });

  test.each([
    ['DOCKER_AUTH_CONFIG', (json) => json],
    ['REGISTRY_AUTH_FILE', (json) => join(folderWith({ file: json }), 'file')],
    ['XDG_RUNTIME_DIR', (json) => folderWith({ 'containers/auth.json': json })],
    ['XDG_CONFIG_HOME', (json) => folderWith({ 'containers/auth.json': json })],
  ])("a login is found through %s, beside Docker's for another host", async (name, valueOf) => {
    useDockerConfig({ auths: { 'other.example': { auth: 'eDp5' } } });
    process.env[name] = valueOf(JSON.stringify({ auths: { [bench.registry.host]: { auth: BASIC } } }));
    demandBasic();
    expect(await load()).toEqual(LOADED);
  });

  test('each repository gets its own login, and no other', async () => {
    const { host, requests } = bench.registry;
    await bench.registry.publish('ab:v1.0.0');
    await bench.registry.publish('team/c:v1.0.0');
    useDockerConfig({
      auths: {
        [`${host}/a`]: { auth: 'YTph' },
        [host]: { auth: 'aDpo' },
        [`${host}/team`]: { auth: 'dDp0' },
      },
    });
    bench.registry.intercept = (request, response) =>
      !request.headers.authorization && response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    await bench.load(['a:v1.0.0', 'ab:v1.0.0', 'team/c:v1.0.0']);
    const sent = requests
      .filter((each) => each.authorization)
      .map(({ url, authorization }) => `${url.split('/')[2]} ${authorization}`);
    expect(new Set(sent)).toEqual(new Set(['a Basic YTph', 'ab Basic aDpo', 'team Basic dDp0']));
  });

  test('a helper that is missing does not stand in the way of a public package', async () => {
    useDockerConfig({ credsStore: 'absent' });
    demandToken(() => true);
    expect(await load()).toEqual(LOADED);
  });

  test.each([
    [() => ({ auths: { 'other.example': { auth: BASIC } } }), 'no login was found'],
    [
      (host) => ({ auths: { [host]: { username: 'ann', password: 'sesame' } } }),
      'the login was not accepted',
    ],
    [() => ({ credsStore: 'absent' }), 'docker-credential-absent is not on PATH'],
    [() => '{"auths": sesame', 'config.json cannot be read as JSON'],
  ])('refusal %# says why, and shows no secret', async (config, cause) => {
    useDockerConfig(config(bench.registry.host));
    demandBasic();
    const { message } = await load().catch((error) => error);
    expect(message).toContain(`${cause}; check the name, or run "docker login ${bench.registry.host}"`);
    expect(message).not.toContain('sesame');
  });

  test('a login follows neither a redirect nor a page link to another origin', async () => {
    useDockerConfig({ auths: { [bench.registry.host]: { auth: BASIC } } });
    elsewhere.intercept = (request, response) => (bench.registry.serve(request, response), true);
    demandBasic((request, response) => {
      const url = `http://${elsewhere.host}${request.url}`;
      if (request.url.includes('/tags/'))
        return response.writeHead(200, { link: `<${url}>; rel="next"` }).end('{"tags":null}');
      return isBlob(request) && response.writeHead(307, { location: url }).end();
    });
    expect(await load()).toEqual(LOADED);
    expect(elsewhere.requests.map(({ authorization }) => authorization)).toEqual([undefined, undefined]);
  });

  test('the challenge of a host that we were redirected to is not answered', async () => {
    useDockerConfig({ auths: { [bench.registry.host]: { auth: BASIC } } });
    bench.registry.intercept = (_, response) =>
      response.writeHead(302, { location: `http://${elsewhere.host}/` }).end();
    elsewhere.intercept = (_, response) =>
      response.writeHead(401, { 'www-authenticate': 'Bearer realm="/token"' }).end();
    await expect(load()).rejects.toThrow('answered 401');
    expect(elsewhere.requests).toEqual([{ url: '/' }]);
  });
});

describe('faults', () => {
  const cut = (response) =>
    response.writeHead(200, { 'content-length': 100 }).write('half', () => response.destroy());

  test('408, 429, 5xx and a cut connection are tried again', async () => {
    const faults = [
      (response) => response.writeHead(408).end(),
      (response) => response.writeHead(429).end(),
      (response) => response.writeHead(503).end(),
      cut,
    ];
    bench.registry.intercept = (request, response) =>
      isBlob(request) && faults.length > 0 && (faults.shift()(response), true);
    expect(await load({ timeoutMs: 2000 })).toEqual(LOADED);
    expect(faults).toEqual([]);
  });

  test.each([
    [cut, 'the connection was cut', 5],
    [
      (response) => response.writeHead(500).end('{"errors":[{"message":"oh\\nno"}]}'),
      'answered 500 "oh\\nno"',
      5,
    ],
    [(response) => response.end('other bytes'), 'the layer that was sent does not match its digest', 1],
    [(response) => response.end('x'.repeat(1e5)), 'bytes expected', 1],
    [
      (response) => response.writeHead(307, { location: '/blobs/again' }).end(),
      'redirects more than 10 times',
      11,
    ],
    [(response) => response.write('slow'), 'no answer for 1 seconds', 1],
  ])('lasting fault %# ends the run', async (fault, reason, requests) => {
    bench.registry.intercept = (request, response) => isBlob(request) && (fault(response), true);
    await expect(load({ timeoutMs: 1000 })).rejects.toThrow(reason);
    expect(bench.registry.requests.filter(isBlob)).toHaveLength(requests);
  });

  test('a manifest must match the digest that was asked for, or that came with it', async () => {
    const digest = `sha256:${'0'.repeat(64)}`;
    bench.registry.intercept = (_, response) => response.end('{"layers":[]}');
    await expect(bench.load(`a@${digest}`)).rejects.toThrow('the manifest that was sent does not match');
    bench.registry.intercept = (_, response) =>
      response.writeHead(200, { 'docker-content-digest': digest }).end('{}');
    await expect(bench.load('a:main')).rejects.toThrow('the manifest that was sent does not match');
  });

  test('a web page is no list of tags', async () => {
    bench.registry.intercept = (_, response) => response.end('<html>');
    await expect(load()).rejects.toThrow('is it a registry?');
  });

  test('pages that never end are given up', async () => {
    bench.registry.intercept = (request, response) =>
      response.writeHead(200, { link: `<${request.url}>; rel=next` }).end('{}');
    await expect(load()).rejects.toThrow('more than 1000 pages');
  });

  test('a registry that is down is named, with who needs it', async () => {
    await bench.registry.stop();
    const { host } = bench.registry;
    await expect(load()).rejects.toThrow(
      `cannot load the package ${host}/a: cannot reach ${host}: the connection was refused (>=1 is needed by Provider/a)`,
    );
  });
});

describe('addresses, none of which is contacted', () => {
  test.each([
    ['localhost:5000/a', 'http://localhost:5000/v2/a/'],
    ['[::1]/a', 'http://[::1]/v2/a/'],
    ['localhost.example/a', 'https://localhost.example/v2/a/'],
    ['127.0.0.1.example:80/a', 'https://127.0.0.1.example:80/v2/a/'],
    ['docker.io/a/b', 'https://registry-1.docker.io/v2/a/b/'],
  ])('%s is at %s', (name, url) => expect(apiUrl(parseRepository(name)).href).toBe(url));

  test.each([
    ['https://r.example', 'http://r.example/blob'],
    ['https://r.example', 'http://127.0.0.1/blob'],
    ['http://127.0.0.1', 'http://r.example/token'],
    ['http://127.0.0.1', 'file:///blob'],
  ])('%s may not lead to %s', (from, to) => expect(() => follow(to, new URL(from))).toThrow('not HTTPS'));
});
