import {
  DEFAULT_NAMESPACE,
  annotationsOf,
  compileSelector,
  idOf,
  isPattern,
  labelsOf,
  parseLabelSelector,
  wholeMatcher,
  type Inventory,
  type Resource,
  type ResourceId,
  type Selector,
} from '@krm-fleet/kubernetes';
import { textOf, type Mapping } from '@krm-fleet/yaml';
import { Buckets, type Bucket } from './buckets.ts';
import { requiredTexts } from './required-texts.ts';

const ID_FACETS = ['name', 'namespace', 'kind', 'group', 'version'] as const;
const MAP_FACETS = ['labelSelector', 'annotationSelector'] as const;
type IdFacet = (typeof ID_FACETS)[number];
type Facet = IdFacet | (typeof MAP_FACETS)[number];

/** Testing this many is cheaper than looking for a smaller set. */
const FEW = 8;

function termsOf(map: Mapping = {}): string[] {
  return Object.keys(map).flatMap((key) => [key, `${key}=${textOf(map, key) ?? ''}`]);
}

const sizeOf = (buckets: Bucket[]): number => buckets.reduce((sum, { size }) => sum + size, 0);

/**
 * Finds the resources that a selector matches without testing them all. Entries are only ever added,
 * so a bucket may hold too much; the selector has the last word.
 */
export class ResourceIndex {
  private readonly facets = new Map<Facet, Buckets>();
  /** For each resource that a replacement renamed, the ids that other steps had given it up to then. */
  private readonly renamed = new Map<Resource, ResourceId[]>();

  constructor(private readonly inventory: Inventory) {}

  select(selector: Selector): Resource[] {
    const found = [...this.candidates(selector)].filter(compileSelector(selector, this.inventory));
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
    if (!this.renamed.has(resource)) this.renamed.set(resource, this.inventory.previousIds(resource));
    this.inventory.rememberId(resource);
  }

  /** Call after its id, labels or annotations have changed. */
  update(resource: Resource): void {
    for (const [facet, buckets] of this.facets) this.file(resource, facet, buckets);
  }

  private candidates(selector: Selector): Iterable<Resource> {
    let best: Bucket[] | undefined;
    for (const buckets of this.conditions(selector)) {
      if (!best || sizeOf(buckets) < sizeOf(best)) best = buckets;
      if (sizeOf(best) <= FEW) break;
    }
    if (!best) return this.inventory.all;
    return best.length === 1 && best[0] ? best[0] : new Set(best.flatMap((bucket) => [...bucket]));
  }

  /** For each condition that narrows the search, the buckets that hold all its matches. Cheap ones come first. */
  private *conditions(selector: Selector): Generator<Bucket[]> {
    const given = ID_FACETS.map((facet) => ({ facet, wanted: selector[facet] ?? '' }));
    for (const { facet, wanted } of given)
      if (wanted && !isPattern(wanted)) yield this.facet(facet).named([wanted]);
    for (const facet of MAP_FACETS) {
      for (const { key, operator, values } of parseLabelSelector(selector[facet] ?? '')) {
        if (operator === 'notin' || operator === 'absent') continue;
        yield this.facet(facet).named(operator === 'in' ? values.map((value) => `${key}=${value}`) : [key]);
      }
    }
    for (const { facet, wanted } of given) {
      const texts = isPattern(wanted) ? requiredTexts(wanted) : undefined;
      if (!texts) continue;
      const buckets = this.facet(facet);
      yield [...buckets.named([wanted]), ...texts.flatMap((text) => buckets.containing(text))];
    }
  }

  private facet(facet: Facet): Buckets {
    let buckets = this.facets.get(facet);
    if (!buckets) {
      this.facets.set(facet, (buckets = new Buckets()));
      for (const resource of this.inventory.all) this.file(resource, facet, buckets);
    }
    return buckets;
  }

  private file(resource: Resource, facet: Facet, buckets: Buckets): void {
    for (const term of this.terms(resource, facet)) buckets.add(term, resource);
  }

  private terms(resource: Resource, facet: Facet): string[] {
    if (facet === 'labelSelector') return termsOf(labelsOf(resource));
    if (facet === 'annotationSelector') return termsOf(annotationsOf(resource));
    return [idOf(resource), ...this.inventory.previousIds(resource)].map(
      (id) => id[facet] ?? DEFAULT_NAMESPACE,
    );
  }
}
