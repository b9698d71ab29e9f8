/** Entries filed under terms, such as their names. */
export class Buckets<T> {
  private readonly byTerm = new Map<string, Set<T>>();
  /** All terms in one string: a search through that is many times faster than one through each. */
  private joined = '';
  private readonly spans: { end: number; bucket: ReadonlySet<T> }[] = [];

  add(term: string, entry: T): void {
    const known = this.byTerm.get(term);
    if (known) return void known.add(entry);
    const bucket = new Set([entry]);
    this.byTerm.set(term, bucket);
    this.joined += `${term}\n`;
    this.spans.push({ end: this.joined.length, bucket });
  }

  named(terms: readonly string[]): ReadonlySet<T>[] {
    return terms.flatMap((term) => this.byTerm.get(term) ?? []);
  }

  containing(text: string): ReadonlySet<T>[] {
    const found: ReadonlySet<T>[] = [];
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
