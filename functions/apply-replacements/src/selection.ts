import {
  DEFAULT_NAMESPACE,
  idOf,
  wholeMatcher,
  type ResourceId,
  type SelectorUse,
} from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import type { Resource, Selector } from '@krm-fleet/sdk';

/** Selects resources while replacements rename them. */
export class Selection {
  /** For each resource that a replacement renamed, the ids that other steps had given it up to then. */
  private readonly renamed = new Map<Resource, readonly ResourceId[]>();

  constructor(private readonly resources: ResourceSet) {}

  select(selector: Selector, use: SelectorUse): Resource[] {
    const found = this.resources.select(selector, use);
    if (!found.some((resource) => this.renamed.has(resource))) return found;
    // A name that a replacement took away counts only while no other resource answers to it.
    const [isName, isNamespace] = [
      wholeMatcher(selector.name || '.*'),
      wholeMatcher(selector.namespace || '.*'),
    ];
    const current = found.filter((resource) => {
      const earlier = this.renamed.get(resource);
      const answers = (id: ResourceId) => isName(id.name) && isNamespace(id.namespace ?? DEFAULT_NAMESPACE);
      return !earlier || [idOf(resource), ...earlier].some(answers);
    });
    return current.length > 0 ? current : found;
  }

  /** Call before a resource's name, namespace, kind or apiVersion changes. */
  rememberId(resource: Resource): void {
    if (!this.resources.dialect.remembersFieldRenames) return;
    if (!this.renamed.has(resource)) this.renamed.set(resource, this.resources.previousIds(resource));
    this.resources.rememberId(resource);
  }
}
