import type { Container, Key } from '@krm-fleet/yaml';
import type { Resource } from '../resource.ts';
import type { Finder, Reference, Referents } from './reference.ts';
import { TextEdits } from './text-edits.ts';

/** The references of one resource. */
export class Found implements Finder {
  readonly references: Reference[] = [];
  readonly readsAddresses: boolean;
  private readonly searches: (() => void)[] = [];
  private holders: Set<Container> | undefined;
  private edits: Map<Container, Map<Key, TextEdits>> | undefined;

  constructor(private readonly referents: Referents) {
    this.readsAddresses = referents.readsAddresses;
  }

  readonly emit = (reference: Reference): void => {
    this.references.push(reference);
    this.holders?.add(reference.holder);
  };

  isService(name: string): boolean {
    return this.referents.isService(name);
  }

  find(...wanted: Parameters<Referents['find']>): Resource | undefined {
    return this.referents.find(...wanted);
  }

  hasRead(holder: Container): boolean {
    return (this.holders ??= new Set(this.references.map((reference) => reference.holder))).has(holder);
  }

  afterwards(search: () => void): void {
    this.searches.push(search);
  }

  editsOf(holder: Container, key: Key, text: string, encode?: (text: string) => string): TextEdits {
    let byKey = (this.edits ??= new Map<Container, Map<Key, TextEdits>>()).get(holder);
    if (!byKey) this.edits.set(holder, (byKey = new Map<Key, TextEdits>()));
    let edits = byKey.get(key);
    if (!edits) byKey.set(key, (edits = new TextEdits(holder, key, text, encode)));
    return edits;
  }

  search(): void {
    for (const search of this.searches) search();
  }

  /** Call this once its references have been pointed. */
  writeTexts(): void {
    for (const byKey of this.edits?.values() ?? []) for (const edits of byKey.values()) edits.write();
  }
}
