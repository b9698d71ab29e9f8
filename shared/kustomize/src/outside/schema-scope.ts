import { isText } from '@krm-fleet/kubernetes';
import type { Dialect } from '@krm-fleet/runtime';
import { child, isMap, keysOf, type Mapping } from '@krm-fleet/yaml';

/** kustomize knows the scope of these groups' kinds, and asks no document. */
const BUILT_IN =
  /^(?:[^.]*|(?:coordination|discovery|events|networking|rbac\.authorization|storage)\.k8s\.io)$/;

/** The kinds that an `openapi` document can get by some path, but by none within a namespace. */
export class SchemaScope {
  private readonly isNamespaced = new Map<string, boolean>();

  learn({ paths }: Mapping): void {
    for (const path of isMap(paths) ? keysOf(paths) : []) {
      const gvk = child(child(child(paths, path), 'get'), 'x-kubernetes-group-version-kind');
      const parts = ['group', 'version', 'kind'].map((part) => child(gvk, part)).filter(isText);
      if (parts.length < 3 || BUILT_IN.test(parts[0] ?? '')) continue;
      const key = parts.join('/');
      this.isNamespaced.set(key, this.isNamespaced.get(key) || path.includes('namespaces/{namespace}'));
    }
  }

  /** A dialect that also knows what has been learnt, and what will be. */
  over(dialect: Dialect): Dialect {
    return {
      ...dialect,
      isClusterScoped: (id, kinds) =>
        dialect.isClusterScoped(id, kinds) ||
        (this.isNamespaced.size > 0 &&
          this.isNamespaced.get(`${id.group}/${id.version}/${id.kind}`) === false),
    };
  }
}
