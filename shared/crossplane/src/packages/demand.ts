import { InputError, describeResource, nameOf, type Resource } from '@krm-fleet/kubernetes';
import { PullError, quote, splitReference } from '@krm-fleet/oci';
import { child, type Path } from '@krm-fleet/yaml';
import { parseReference, parsePackageName, parseWanted, type Reference } from './reference.ts';
import { mentionsOf, type Mention } from './sources.ts';

/** One user's need of a package. */
export interface Demand extends Reference {
  /** The package that has this dependency, with its own demand; absent if a source names it directly. */
  by?: { name: string; demand: Demand };
  /** The resource and field where the chain of needs begins. */
  source: Resource;
  path: Path;
  skipDependencies?: boolean;
}

/** Throws InputError. */
export function demandsOf(source: Resource): Demand[] {
  const skipDependencies = child(source.spec, 'skipDependencyResolution') === true;
  return mentionsOf(source).map((mention) => {
    const { path } = mention;
    try {
      return { ...referenceOf(mention), source, path, skipDependencies };
    } catch (error) {
      throw error instanceof PullError ? errorAt({ source, path }, error.message) : error;
    }
  });
}

/** Throws PullError. */
export function referenceOf(mention: Pick<Mention, 'package' | 'version'>): Reference {
  const { package: name, version } = mention;
  if (name === '') {
    throw new PullError(
      version === undefined
        ? 'no package is named; give spec.package as a string, and spec.dependsOn as a list'
        : 'a dependency names no package; give it one of package, provider, configuration or function',
    );
  }
  if (version === undefined) return parseReference(name);
  // As in Crossplane, `version` wins over a tag in the name.
  const written = splitReference(name.trim());
  const wanted = version || written.version;
  if (!wanted) throw new PullError(`the dependency ${quote(name)} needs a version, such as ">=v0.0.0"`);
  return { repository: parsePackageName(written.name), wanted: parseWanted(wanted) };
}

/** `registry.example.com/foo:v1, for Configuration/foo` */
export function whoAsks({ by, source }: Demand): string {
  const chain: string[] = [];
  for (let link = by; link; link = link.demand.by) chain.push(link.name);
  if (chain.length > 4) chain.splice(2, chain.length - 3, '…');
  chain.push(nameOf(source) === '' ? 'the config' : describeResource(source));
  return chain.join(', for ');
}

/** A source with no metadata was made by `packageSource`, and stands in no file. */
export function errorAt({ source, path }: Pick<Demand, 'source' | 'path'>, message: string): InputError {
  return source.metadata === undefined ? new InputError(message) : new InputError(message, source, path);
}
