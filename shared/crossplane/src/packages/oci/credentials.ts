// Logins from Docker's config.json and its credential helpers.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, readText } from '@krm-fleet/host-node';
import { isText } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import { child, isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { expandHome } from '../home.ts';
import { DOCKER_HUB } from '../reference.ts';
import { parseObject } from './json.ts';

export interface Login {
  /** `user:password` in base64. */
  basic?: string | undefined;
  /** To be exchanged for an access token. */
  identityToken?: string | undefined;
  /** An access token. */
  registryToken?: string | undefined;
  /** Why there is no login. It matters only if the registry then refuses us: public packages need none. */
  trouble?: string;
}

const DOCKER_HUB_KEY = 'https://index.docker.io/v1/';
const HELPER_TIMEOUT_MS = 60_000;

/** Asks once for each host, since a helper may be slow or prompt the user. */
export class Logins {
  private readonly known = new Map<string, Promise<Login>>();

  for(host: string): Promise<Login> {
    const login = this.known.get(host) ?? findLogin(host === DOCKER_HUB ? DOCKER_HUB_KEY : host);
    this.known.set(host, login);
    return login;
  }
}

async function findLogin(server: string): Promise<Login> {
  const file = join(process.env.DOCKER_CONFIG || expandHome('~/.docker'), 'config.json');
  if (!existsSync(file)) return {};
  const config = readConfig(file);
  if (!config) return { trouble: `${file} cannot be read as JSON` };
  const helper = [entryFor(config.credHelpers, server), config.credsStore].find(isText);
  const fromHelper = helper ? await askHelper(helper, server) : {};
  if (hasSecret(fromHelper)) return fromHelper;

  const entry = entryFor(config.auths, server);
  const field = (name: string): string | undefined => [child(entry, name)].find(isText);
  const auth = field('auth');
  return {
    ...fromHelper,
    // Encoded anew, since `base64` wraps long lines and a header cannot hold those.
    basic: auth
      ? Buffer.from(auth, 'base64').toString('base64')
      : basicOf(field('username'), field('password')),
    identityToken: field('identitytoken'),
    registryToken: field('registrytoken'),
  };
}

export function hasSecret({ basic, identityToken, registryToken }: Login): boolean {
  return Boolean(basic ?? identityToken ?? registryToken);
}

function readConfig(file: string): Mapping | undefined {
  try {
    return parseObject(readText(file).text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Keys may be written as URLs. */
function entryFor(entries: Value | undefined, server: string): Value | undefined {
  if (!isMap(entries)) return undefined;
  const hostOf = (key: string): string | undefined =>
    key
      .replace(/^https?:\/\//, '')
      .replace(/^index\.(?=docker\.io)/, '')
      .split('/')[0];
  return (
    child(entries, server) ?? Object.entries(entries).find(([key]) => hostOf(key) === hostOf(server))?.[1]
  );
}

function basicOf(user: Value | undefined, password: Value | undefined): string | undefined {
  return isText(user) && isText(password) ? Buffer.from(`${user}:${password}`).toString('base64') : undefined;
}

function askHelper(name: string, server: string): Promise<Login> {
  const program = `docker-credential-${name}`;
  return new Promise((resolve) => {
    const helper = execFile(
      program,
      ['get'],
      { timeout: HELPER_TIMEOUT_MS, env: process.env },
      (error, stdout) => {
        const { Username: user, Secret: secret } = parseObject(stdout) ?? {};
        if (error)
          resolve({
            trouble: `${program} ${errorCode(error) === 'ENOENT' ? 'is not on PATH' : 'gave no login'}`,
          });
        else if (user === '<token>' && isText(secret)) resolve({ identityToken: secret });
        else resolve({ basic: basicOf(user, secret) });
      },
    );
    // A helper that ends without reading is reported above.
    helper.stdin?.on('error', () => {}).end(server);
  });
}
