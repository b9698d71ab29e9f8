import { createHash } from 'node:crypto';
import { isText } from '@krm-fleet/kubernetes';
import { valueAt } from '@krm-fleet/yaml';
import { MAX_DOCUMENT_BYTES, MAX_TAG_PAGES } from './limits.ts';
import { PullError, quote } from './pull-error.ts';
import { DOCKER_HUB, isDigest, isTag, type Repository } from './reference.ts';
import { answerChallenge } from './auth.ts';
import { hasSecret, type Logins } from './credentials.ts';
import { follow, isBusy, send, type Response } from './http.ts';
import { parseObject } from './json.ts';
import { isLoopback } from './proxy.ts';

const MANIFEST_TYPES = [
  'application/vnd.oci.image.index.v1+json',
  'application/vnd.oci.image.manifest.v1+json',
  'application/vnd.docker.distribution.manifest.list.v2+json',
  'application/vnd.docker.distribution.manifest.v2+json',
].join(', ');

/** Where a repository's API is. Only loopback is spoken to without TLS. */
export function apiUrl({ host, path }: Repository): URL {
  const secure = new URL(`https://${host === DOCKER_HUB ? 'registry-1.docker.io' : host}/v2/${path}/`);
  return isLoopback(secure) ? new URL(`http://${host}/v2/${path}/`) : secure;
}

/** Reads one repository through the OCI distribution API. Methods throw PullError. */
export class RegistryClient {
  private readonly api: URL;
  private authorization: string | undefined;

  constructor(
    private readonly repository: Repository,
    private readonly logins: Logins,
    private readonly timeoutMs?: number,
  ) {
    this.api = apiUrl(repository);
  }

  async tags(): Promise<string[]> {
    const pages: string[][] = [];
    for (let next: string | undefined = 'tags/list?n=1000'; next;) {
      if (pages.length === MAX_TAG_PAGES)
        throw new PullError(`its tags fill more than ${MAX_TAG_PAGES} pages`);
      const response = await this.get(next, 'such repository');
      const page = parseObject(response.body);
      const tags = page?.tags ?? [];
      if (!page || !Array.isArray(tags))
        throw new PullError(`${this.api.host} sent no list of tags; is it a registry?`);
      pages.push(tags.filter(isText).filter(isTag));
      const link = /<([^<>]*)>[^<]*rel="?next/.exec(String(response.headers.link))?.[1];
      next = link && follow(link, response.url).href;
    }
    return pages.flat();
  }

  async manifest(version: string): Promise<{ body: Buffer; digest: string }> {
    const { body, headers } = await this.get(
      `manifests/${version}`,
      `version ${version}`,
      MAX_DOCUMENT_BYTES,
      MANIFEST_TYPES,
    );
    const promised = [version, String(headers['docker-content-digest'])].find(isDigest);
    if (promised) verify(body, promised, 'manifest');
    return { body, digest: digestOf(body, 'sha256') };
  }

  async blob(digest: string, size: number): Promise<Buffer> {
    const { body } = await this.get(`blobs/${digest}`, `layer ${digest}`, size);
    verify(body, digest, 'layer');
    return body;
  }

  private async get(
    path: string,
    what: string,
    maxBytes = MAX_DOCUMENT_BYTES,
    accept?: string,
  ): Promise<Response> {
    const { api, timeoutMs, repository } = this;
    const attempt = (): Promise<Response> => {
      const secret = { origin: api.origin, authorization: this.authorization };
      return send({ url: new URL(path, api), accept, secret, maxBytes, timeoutMs });
    };
    let response = await attempt();
    // How a registry on loopback says that it does use TLS.
    if (response.status === 400 && api.protocol === 'http:' && response.body.includes('HTTPS')) {
      api.protocol = 'https:';
      response = await attempt();
    }
    // A host that we were redirected to has no claim on the login.
    if (response.status === 401 && response.url.origin === api.origin) {
      const answer = await answerChallenge(
        response,
        repository.path,
        await this.logins.for(repository),
        timeoutMs,
      );
      if (typeof answer !== 'string') throw await this.refusal(answer, 'token service');
      this.authorization = answer;
      response = await attempt();
    }
    if (response.status !== 200) throw await this.refusal(response, what);
    return response;
  }

  private async refusal({ status, url, body }: Response, what: string): Promise<PullError> {
    const { host } = this.repository;
    if (status === 404) return new PullError(`${url.host} has no ${what}`, 'missing');
    const said = valueAt(parseObject(body), ['errors', 0, 'message']);
    const answer = `${url.host} answered ${status}${isText(said) ? ` ${quote(said)}` : ''}`;
    if (status !== 401 && status !== 403)
      return new PullError(answer, isBusy(status) ? 'unreachable' : undefined);
    const login = await this.logins.for(this.repository);
    const cause = hasSecret(login) ? 'the login was not accepted' : (login.trouble ?? 'no login was found');
    return new PullError(`${answer}, and ${cause}; check the name, or run "docker login ${host}"`);
  }
}

function digestOf(bytes: Buffer, algorithm: string): string {
  return `${algorithm}:${createHash(algorithm).update(bytes).digest('hex')}`;
}

function verify(bytes: Buffer, digest: string, what: string): void {
  if (digestOf(bytes, digest.slice(0, digest.indexOf(':'))) !== digest)
    throw new PullError(`the ${what} that was sent does not match its digest ${digest}`);
}
