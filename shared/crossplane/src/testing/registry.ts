import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Mapping } from '@krm-fleet/yaml';
import { crdNamed, layerOf, packageYaml } from './images.ts';

/** Gives a true value if it has answered. */
export type Interceptor = (request: IncomingMessage, response: ServerResponse) => unknown;

/** A registry on loopback whose answers a test can bend. */
export class TestRegistry {
  host = '';
  intercept: Interceptor | undefined;
  pageSize = Infinity;
  readonly requests: { url: string; authorization: string | undefined }[] = [];
  /** By URL path. */
  readonly content = new Map<string, Buffer>();
  readonly tags = new Map<string, string[]>();
  private readonly server = createServer((request, response) => {
    this.requests.push({ url: request.url ?? '', authorization: request.headers.authorization });
    if (!this.intercept?.(request, response)) this.serve(request, response);
  });

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.host = `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  /** Gives the descriptor. */
  add(repository: string, type: 'blobs' | 'manifests', bytes: Buffer): { digest: string; size: number } {
    const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
    this.content.set(`/v2/${repository}/${type}/${digest}`, bytes);
    return { digest, size: bytes.length };
  }

  addManifest(repository: string, tag: string, manifest: object): { digest: string; size: number } {
    const bytes = Buffer.from(JSON.stringify(manifest));
    this.content.set(`/v2/${repository}/manifests/${tag}`, bytes);
    this.tags.set(repository, [...(this.tags.get(repository) ?? []), tag]);
    return this.add(repository, 'manifests', bytes);
  }

  addImage(
    repository: string,
    tag: string,
    layers: Buffer[],
    base: number[] = [],
  ): { digest: string; size: number } {
    return this.addManifest(repository, tag, {
      layers: layers.map((layer, index) => ({
        ...this.add(repository, 'blobs', layer),
        annotations: base.includes(index) ? { 'io.crossplane.xpkg': 'base' } : undefined,
      })),
    });
  }

  /** A package with one CRD, named `repository:tag`. `needs` gives versions by repository. Gives its digest. */
  async publish(reference: string, needs: Record<string, string> = {}, crdName = reference): Promise<string> {
    const [repository = '', tag = ''] = reference.split(':');
    const dependsOn: Mapping[] = Object.entries(needs).map(([name, version]) => ({
      provider: `${this.host}/${name}`,
      version,
    }));
    const layer = await layerOf({ 'package.yaml': packageYaml([crdNamed(crdName)], dependsOn) });
    return this.addImage(repository, tag, [layer], [0]).digest;
  }

  serve(request: IncomingMessage, response: ServerResponse): void {
    const { pathname, searchParams } = new URL(request.url ?? '', `http://${this.host}`);
    const tags = this.tags.get(/^\/v2\/(.*)\/tags\/list$/.exec(pathname)?.[1] ?? '');
    if (!tags) {
      response.writeHead(this.content.has(pathname) ? 200 : 404).end(this.content.get(pathname));
      return;
    }
    const start = tags.indexOf(searchParams.get('last') ?? '') + 1;
    const page = tags.slice(start, start + this.pageSize);
    if (start + page.length < tags.length)
      response.setHeader('link', `<${pathname}?last=${page.at(-1)}>; rel="next"`);
    response.end(JSON.stringify({ tags: page }));
  }
}
