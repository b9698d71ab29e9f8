// Logins from the files of Docker and podman, and from their credential helpers.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, readText } from '@krm-fleet/host-node';
import { isText } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import { child, isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { expandHome } from './home.ts';
import { DOCKER_HUB, type Repository } from './reference.ts';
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

export class Logins {
  /** A helper may be slow or prompt the user, so it is asked once for each host. */
  private readonly answers = new Map<string, Promise<Login>>();

  /** From the first place that has one. */
  async for(repository: Repository): Promise<Login> {
    let trouble: string | undefined;
    for (const [name, config] of configs()) {
      const login = config
        ? await this.loginIn(config, repository)
        : { trouble: `${name} cannot be read as JSON` };
      if (hasSecret(login)) return login;
      trouble ??= login.trouble;
    }
    return trouble ? { trouble } : {};
  }

  private async loginIn(config: Mapping, repository: Repository): Promise<Login> {
    const helper = [entryFor(config.credHelpers, repository), config.credsStore].find(isText);
    const fromHelper = helper ? await this.ask(helper, repository.host) : {};
    if (hasSecret(fromHelper)) return fromHelper;

    const entry = entryFor(config.auths, repository);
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

  private ask(helper: string, host: string): Promise<Login> {
    const key = `${helper} ${host}`;
    const answer = this.answers.get(key) ?? askHelper(helper, host === DOCKER_HUB ? DOCKER_HUB_KEY : host);
    this.answers.set(key, answer);
    return answer;
  }
}

/** Each with its name. Docker's come first, as in crane. */
function* configs(): Generator<[string, Mapping | undefined]> {
  const { DOCKER_AUTH_CONFIG, DOCKER_CONFIG, REGISTRY_AUTH_FILE, XDG_RUNTIME_DIR, XDG_CONFIG_HOME } =
    process.env;
  if (DOCKER_AUTH_CONFIG) yield ['DOCKER_AUTH_CONFIG', parseObject(DOCKER_AUTH_CONFIG)];
  const podman = [
    XDG_RUNTIME_DIR
      ? join(XDG_RUNTIME_DIR, 'containers/auth.json')
      : `/run/containers/${process.getuid?.()}/auth.json`,
    join(XDG_CONFIG_HOME || expandHome('~/.config'), 'containers/auth.json'),
  ];
  const docker = join(DOCKER_CONFIG || expandHome('~/.docker'), 'config.json');
  for (const file of [docker, ...(REGISTRY_AUTH_FILE ? [REGISTRY_AUTH_FILE] : podman)])
    if (existsSync(file)) yield [file, readConfig(file)];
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

/** The entry for the repository, or else for the nearest namespace above it, or else for its host. */
function entryFor(entries: Value | undefined, { host, name }: Repository): Value | undefined {
  if (!isMap(entries)) return undefined;
  const scoped = Object.keys(entries).map((key) => ({
    key,
    scope: key
      .replace(/^https?:\/\//, '')
      .replace(/^index\.(?=docker\.io)/, '')
      .replace(/^([^/]+)\/v[12]\/?$|\/$/, '$1'),
  }));
  const [nearest] = scoped
    .filter(({ scope }) => `${name}/`.startsWith(`${scope}/`))
    .sort((a, b) => b.scope.length - a.scope.length || a.key.length - b.key.length);
  // Old versions of Docker wrote the URL that the user gave, with any path.
  const found =
    nearest ?? scoped.find(({ key, scope }) => key.includes('://') && scope.startsWith(`${host}/`));
  return found && child(entries, found.key);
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
