import type { Resource } from '@krm-fleet/kubernetes';

export type Bucket = ReadonlySet<Resource>;

/** Resources filed under terms, such as their names. */
export class Buckets {
  private readonly byTerm = new Map<string, Set<Resource>>();
  /** All terms in one string: a search through that is many times faster than one through each. */
  private joined = '';
  private readonly spans: { end: number; bucket: Bucket }[] = [];

  add(term: string, resource: Resource): void {
    const known = this.byTerm.get(term);
    if (known) return void known.add(resource);
    const bucket = new Set([resource]);
    this.byTerm.set(term, bucket);
    this.joined += `${term}\n`;
    this.spans.push({ end: this.joined.length, bucket });
  }

  named(terms: readonly string[]): Bucket[] {
    return terms.flatMap((term) => this.byTerm.get(term) ?? []);
  }

  containing(text: string): Bucket[] {
    const found: Bucket[] = [];
    let at = this.joined.indexOf(text);
    for (const { end, bucket } of this.spans) {
      if (at < 0) break;
      if (at >= end) continue;
      found.push(bucket);
      at = this.joined.indexOf(text, end);
    }
    return found;
  }
}
