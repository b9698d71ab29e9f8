import { splitApiVersion, type GroupKind, type Resource } from '../resource.ts';
import generated from './generated/facts.json';
import type { FactLists, KindFacts, KindFactsEntry } from './kind-facts.ts';

interface FactTable {
  /** JSON text, which is parsed only once one of its groups is met. */
  entries: readonly string[];
  /** The places in `entries` for each group or pattern. */
  byGroup: Readonly<Record<string, number[] | undefined>>;
}

/** `s3.aws.upbound.io`, `*.aws.upbound.io`, `*.upbound.io`, `*.io`, `*.*` and `*`. */
function patternsFor(group: string): string[] {
  const labels = group.split('.');
  const wider = labels.slice(1).map((_, index) => ['*', ...labels.slice(index + 1)].join('.'));
  return ['*', ...(labels.length > 1 ? ['*.*'] : []), ...wider.reverse(), group || 'core'];
}

function merged(entries: readonly KindFactsEntry[]): KindFacts {
  const all = <K extends keyof FactLists>(key: K) =>
    entries.flatMap((entry): unknown[] => entry[key] ?? []) as FactLists[K];
  return {
    clusterScoped: entries.findLast((entry) => entry.clusterScoped !== undefined)?.clusterScoped,
    fixedNames: all('fixedNames'),
    fixedNamespaces: all('fixedNamespaces'),
    podTemplates: all('podTemplates'),
    containers: all('containers'),
    images: all('images'),
    helmValues: all('helmValues'),
    opaque: all('opaque'),
    references: all('references'),
    selectors: all('selectors'),
    makes: all('makes'),
  };
}

/** What is known of kinds, from the files in `facts/` and from users' configurations. */
export class Facts {
  private readonly byKind = new Map<string, Map<string, KindFacts>>();
  private readonly parsed: KindFactsEntry[] = [];
  private knownInPods: KindFacts | undefined;

  constructor(
    private readonly table: FactTable,
    readonly declared: readonly KindFactsEntry[] = [],
  ) {}

  /** These facts and some more; the same object if none is new. */
  with(entries: readonly KindFactsEntry[]): Facts {
    const fresh = entries.filter((entry) => !this.declared.includes(entry));
    return fresh.length === 0 ? this : new Facts(this.table, [...this.declared, ...fresh]);
  }

  of({ apiVersion, kind }: Pick<Resource, 'apiVersion' | 'kind'>): KindFacts {
    return this.ofKind({ group: splitApiVersion(apiVersion).group, kind });
  }

  ofKind({ group, kind }: GroupKind): KindFacts {
    let inGroup = this.byKind.get(group);
    if (!inGroup) this.byKind.set(group, (inGroup = new Map<string, KindFacts>()));
    let facts = inGroup.get(kind);
    if (!facts) {
      const entries = this.entries(patternsFor(group));
      facts = merged(entries.filter(({ kinds, inPods }) => !inPods && (!kinds || kinds.includes(kind))));
      inGroup.set(kind, facts);
    }
    return facts;
  }

  /** What holds for every pod template, with paths that start there. */
  get inPods(): KindFacts {
    return (this.knownInPods ??= merged(this.entries(['*']).filter(({ inPods }) => inPods)));
  }

  private entries(patterns: string[]): KindFactsEntry[] {
    const own = this.declared.filter(({ groups = ['*'] }) => groups.some((name) => patterns.includes(name)));
    const { entries, byGroup } = this.table;
    const places = new Set(
      patterns.flatMap((pattern) => (Object.hasOwn(byGroup, pattern) && byGroup[pattern]) || []),
    );
    const listed = [...places].map(
      (place) => (this.parsed[place] ??= JSON.parse(entries[place] ?? '{}') as KindFactsEntry),
    );
    return [...listed, ...own];
  }
}

export const KNOWN_FACTS = new Facts(generated);

/** For a dialect that knows only what its own tables say. */
export const NO_FACTS = new Facts({ entries: [], byGroup: {} });

/** `Secret` is of the core group, `Issuer.cert-manager.io` of that one, and `Middleware.*` of any. */
export function parseKind(text: string): { group: string | undefined; kind: string } {
  const dot = text.indexOf('.');
  if (dot < 0) return { group: '', kind: text };
  const group = text.slice(dot + 1);
  return { group: group === '*' ? undefined : group, kind: text.slice(0, dot) };
}
