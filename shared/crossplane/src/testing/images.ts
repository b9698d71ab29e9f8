import { gzipSync } from 'node:zlib';
import { toYaml, type Mapping } from '@krm-fleet/yaml';
import { pack } from 'tar-stream';

export type Files = Record<string, string | Buffer | { link: string }>;

/** A gzipped tar archive. */
export async function layerOf(files: Files): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) {
    if (typeof content === 'string' || Buffer.isBuffer(content)) archive.entry({ name }, content);
    else archive.entry({ name, type: 'symlink', linkname: content.link });
  }
  archive.finalize();
  const chunks: Uint8Array[] = [];
  for await (const chunk of archive) chunks.push(chunk as Uint8Array);
  return gzipSync(Buffer.concat(chunks));
}

export function crdNamed(name: string, spec: Mapping = {}): Mapping {
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name },
    spec,
  };
}

/** The text of a package.yaml. */
export function packageYaml(objects: Mapping[], dependsOn: Mapping[] = [], kind = 'Provider'): string {
  const meta = {
    apiVersion: 'meta.pkg.crossplane.io/v1',
    kind,
    metadata: { name: 'test' },
    spec: { dependsOn },
  };
  return [meta, ...objects].map((object) => toYaml(object)).join('---\n');
}
