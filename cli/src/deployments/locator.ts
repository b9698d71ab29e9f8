import { dirname, isAbsolute, join, posix, relative } from 'node:path';
import type { Resource } from '@krm-fleet/kubernetes';
import { escapes, type Host } from '@krm-fleet/runtime';
import type { Mapping, Path } from '@krm-fleet/yaml';
import type { Cluster } from './cluster.ts';
import { isFluxKustomization, mapAt, mapsAt, textAt } from './deployer.ts';

/** A folder that a deployer names, in this repository or another. */
export interface Source {
  /** The deployer's map that has the `path`. */
  field: Path;
  /** From the root of its repository. */
  path: string;
  /** The repository's URL or, failing that, the kind and name of its Flux source. */
  repository: string;
  /** `flux bootstrap` gives this name to the repository that it was run on. */
  isBootstrapped?: boolean;
  /** Its artifact is put together in the cluster, and nothing is copied to this path. */
  isMissing?: boolean;
  /** The patterns that replace Flux's own exclusions. */
  ignored?: string | undefined;
}

/** Without the scheme, login, port and `.git`, which differ among the URLs of one repository. */
function plainUrl(url: string): string {
  const rest = url.toLowerCase().replace(/^(?:[a-z+]+:\/\/)?(?:[^/]*@)?/, '');
  return rest.replace(/:(?:\d+\/)?/, '/').replace(/(?:\.git)?\/*$/, '');
}

export function sourcesOf(deployer: Resource, cluster: Cluster): Source[] {
  if (isFluxKustomization(deployer)) {
    const path = posix.join('.', textAt(deployer, ['spec', 'path']) ?? '');
    return [fluxSource(mapAt(deployer, ['spec', 'sourceRef']), path, deployer, cluster)];
  }
  const several = mapsAt(deployer, ['spec', 'sources']).map((_, index): Path => ['spec', 'sources', index]);
  return (several.length > 0 ? several : [['spec', 'source']]).flatMap((field) => {
    const source = mapAt(deployer, field);
    const path = textAt(source, ['path']);
    if (path === undefined || source.helm || source.plugin) return [];
    return { field, path: posix.join('.', path), repository: plainUrl(textAt(source, ['repoURL']) ?? '') };
  });
}

function fluxSource(reference: Mapping, path: string, referrer: Resource, cluster: Cluster): Source {
  const [kind, name] = [textAt(reference, ['kind']), textAt(reference, ['name'])];
  const copied = kind === 'ExternalArtifact' ? copiedSource(name, path, cluster) : undefined;
  if (copied) return copied;
  const definition = cluster.find(reference, referrer)?.value;
  const url = textAt(definition, ['spec', 'url']);
  return {
    field: ['spec'],
    path,
    repository: url === undefined ? `${kind}/${name}` : plainUrl(url),
    isBootstrapped: name === 'flux-system',
    ignored: textAt(definition, ['spec', 'ignore']),
  };
}

/** An ArtifactGenerator copies folders of other sources into an artifact. */
function copiedSource(name: string | undefined, path: string, cluster: Cluster): Source | undefined {
  const copies = cluster.all('ArtifactGenerator').flatMap(({ value: generator }) => {
    const artifact = mapsAt(generator, ['spec', 'artifacts']).find((each) => each.name === name);
    return mapsAt(artifact, ['copy'])
      .reverse()
      .map((copy) => {
        const [, alias, from] = /^@([^/]+)\/([^*]*)\*\*$/.exec(textAt(copy, ['from']) ?? '') ?? [];
        const to = (textAt(copy, ['to']) ?? '').replace(/^@artifact\/?/, './');
        const source = mapsAt(generator, ['spec', 'sources']).find((each) => each.alias === alias);
        return { generator, source, from, to };
      });
  });
  const copy = copies.find(({ from, to }) => from !== undefined && !escapes(to, path));
  if (copy?.source && copy.source.kind !== 'ExternalArtifact')
    return fluxSource(
      copy.source,
      posix.join('.', copy.from ?? '', posix.relative(copy.to, path)),
      copy.generator,
      cluster,
    );
  const isMissing = copies.length > 0 && copies.every(({ to }) => escapes(to, path) && escapes(path, to));
  return isMissing ? { field: ['spec'], path, repository: '', isMissing } : undefined;
}

/** Tells which sources are this repository. Nothing states that, so it goes by remotes, names and paths. */
export class Locator {
  readonly root: string;
  private readonly own: Set<string>;
  private readonly isSure: boolean;

  /** `roots` are the folders that may be the repository's root, the likeliest first. */
  constructor(
    sources: readonly Source[],
    roots: readonly string[],
    remotes: readonly string[],
    private readonly host: Host,
  ) {
    const counts = roots.map((root) => sources.filter(({ path }) => host.stat(join(root, path))).length);
    this.root = roots[counts.indexOf(Math.max(...counts))] ?? '.';
    this.own = new Set(remotes.map(plainUrl));
    for (const { repository, isBootstrapped } of sources) if (isBootstrapped) this.own.add(repository);
    this.isSure = sources.some(({ repository }) => this.own.has(repository) && isUrl(repository));
    for (const source of sources) if (this.fits(source)) this.own.add(source.repository);
  }

  /** Undefined if it is in another repository. */
  folderOf(source: Source): string | undefined {
    const isOwn = source.isBootstrapped || this.own.has(source.repository) || this.fits(source);
    if (!isOwn || escapes('.', source.path)) return undefined;
    const folder = join(this.root, source.path, '.');
    return isAbsolute(folder) ? folder : relative('.', folder) || '.';
  }

  /** A fork, a mirror or an image has another URL, but the same folders. */
  private fits({ path, repository }: Source): boolean {
    if (this.isSure && isUrl(repository)) return false;
    return [path, dirname(path)].some(
      (each) => !/^\.\/?$/.test(each) && this.host.stat(join(this.root, each)),
    );
  }
}

function isUrl(repository: string): boolean {
  return /^[^/]*\./.test(repository);
}
