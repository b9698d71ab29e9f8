import {
  DEFAULT_NAMESPACE,
  ID_FIELDS,
  NO_NAMESPACE,
  annotationsOf,
  idOf,
  isPattern,
  labelsOf,
  parseLabelSelector,
  type DotRule,
  type IdField,
  type Resource,
  type Selector,
} from '@krm-fleet/kubernetes';
import { textOf, type Mapping } from '@krm-fleet/yaml';
import type { Item } from '../item.ts';
import { Buckets } from './buckets.ts';
import { requiredTexts } from './required-texts.ts';

const MAP_FACETS = ['labelSelector', 'annotationSelector'] as const;
export type TermsOf = (resource: Resource) => string[];
type Facet = IdField | (typeof MAP_FACETS)[number] | TermsOf;
type Bucket = ReadonlySet<Item>;

/** Testing this many is cheaper than looking for a smaller set. */
const FEW = 8;

function termsIn(map: Mapping = {}): string[] {
  return Object.keys(map).flatMap((key) => [key, `${key}=${textOf(map, key) ?? ''}`]);
}

function termsOf({ value, previousIds }: Item, facet: Facet): string[] {
  if (typeof facet === 'function') return facet(value);
  if (facet === 'labelSelector') return termsIn(labelsOf(value));
  if (facet === 'annotationSelector') return termsIn(annotationsOf(value));
  return [idOf(value), ...previousIds].map((id) => id[facet] ?? DEFAULT_NAMESPACE);
}

const sizeOf = (buckets: Bucket[]): number => buckets.reduce((sum, { size }) => sum + size, 0);

/**
 * Narrows down the resources that a selector may match. Entries are only ever added, so a bucket may hold
 * too much; the selector has the last word.
 */
export class ResourceIndex {
  private readonly facets = new Map<Facet, Buckets<Item>>();
  /** Handed out in this step, and since the last search: their ids, labels and annotations may have changed. */
  private readonly lent = new Set<Item>();
  private lentLately: Item[] = [];
  private lentAll = false;

  constructor(private readonly order: ReadonlyMap<Item, number>) {}

  add(item: Item): void {
    if (this.facets.size > 0) this.lend([item]);
  }

  lend(items: readonly Item[]): void {
    for (const item of items) {
      this.lent.add(item);
      if (this.facets.size > 0) this.lentLately.push(item);
    }
  }

  lendAll(): void {
    this.lentAll = true;
    this.facets.clear();
  }

  settle(): void {
    if (this.lentAll) this.facets.clear();
    this.lentAll = false;
    this.lentLately = this.facets.size > 0 ? [...this.lent] : [];
    this.lent.clear();
    this.refile();
  }

  filedUnder(facet: Facet, terms: readonly string[]): Item[] {
    return this.inOrder(this.facet(facet).named(terms));
  }

  /** Whether any resource has this text as its name, kind or the like, or had it. */
  knows(field: IdField, text: string): boolean {
    return this.facet(field)
      .named([text])
      .some((bucket) => {
        for (const item of bucket) if (this.order.has(item)) return true;
        return false;
      });
  }

  candidates(selector: Selector, hasWildDots: DotRule): Item[] {
    let best: Bucket[] | undefined;
    for (const buckets of this.conditions(selector, hasWildDots)) {
      if (!best || sizeOf(buckets) < sizeOf(best)) best = buckets;
      if (sizeOf(best) <= FEW) break;
    }
    if (best) return this.inOrder(best);
    this.lendAll();
    return this.inOrder([new Set(this.order.keys())]);
  }

  private inOrder(buckets: Bucket[]): Item[] {
    const { order } = this;
    const found = [...new Set(buckets.flatMap((bucket) => [...bucket]))].filter((item) => order.has(item));
    return found.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
  }

  /** For each condition that narrows the search, the buckets that hold all its matches. Cheap ones come first. */
  private *conditions(selector: Selector, hasWildDots: DotRule): Generator<Bucket[]> {
    const patterns: [IdField, string][] = [];
    for (const field of ID_FIELDS) {
      const wanted = selector[field];
      if (!wanted || wanted === NO_NAMESPACE) continue;
      if (isPattern(wanted) || hasWildDots(field, wanted)) patterns.push([field, wanted]);
      else yield this.facet(field).named([wanted]);
    }
    for (const facet of MAP_FACETS) {
      for (const { key, operator, values } of parseLabelSelector(selector[facet] ?? '')) {
        if (operator === 'notin' || operator === 'absent') continue;
        yield this.facet(facet).named(operator === 'in' ? values.map((value) => `${key}=${value}`) : [key]);
      }
    }
    for (const [field, wanted] of patterns) {
      const texts = requiredTexts(wanted);
      if (!texts || (field === 'namespace' && texts.some((text) => NO_NAMESPACE.includes(text)))) continue;
      const buckets = this.facet(field);
      yield [...buckets.named([wanted]), ...texts.flatMap((text) => buckets.containing(text))];
    }
  }

  private facet(facet: Facet): Buckets<Item> {
    this.refile();
    let buckets = this.facets.get(facet);
    if (!buckets) {
      this.facets.set(facet, (buckets = new Buckets()));
      for (const item of this.order.keys()) for (const term of termsOf(item, facet)) buckets.add(term, item);
    }
    return buckets;
  }

  private refile(): void {
    for (const item of this.lentLately)
      for (const [facet, buckets] of this.facets)
        for (const term of termsOf(item, facet)) buckets.add(term, item);
    this.lentLately = [];
  }
}
