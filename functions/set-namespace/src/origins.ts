import { annotationOf } from '@krm-fleet/kubernetes';
import { InputError, isKind, type Resource } from '@krm-fleet/sdk';

const UPSTREAM = 'internal.kpt.dev/upstream-identifier';

/** The namespace that a resource had in the package that kpt fetched it from. */
export function originOf(resource: Resource): string | undefined {
  const [, , namespace, name] = annotationOf(resource, UPSTREAM)?.split('|') ?? [];
  if (isKind(resource, '', 'Namespace')) return name;
  return namespace === '~C' ? undefined : namespace;
}

/** A package that came with several namespaces was meant to keep them apart. */
export function assertOneOrigin(resources: readonly Resource[]): void {
  const origins = new Set(
    resources
      .filter((resource) => !isKind(resource, '', 'Namespace'))
      .flatMap((resource) => originOf(resource) ?? []),
  );
  if (origins.size < 2) return;
  throw new InputError(
    `the package came with several namespaces (${[...origins].join(', ')}); set namespaceMatcher to the one to move`,
  );
}
