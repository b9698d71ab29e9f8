/** Field-spec paths, each with the texts that it may hold. `*` is any value, and `''` is none. */
export type Condition = Record<string, string[]>;

export interface Conditional {
  /** Every path must hold one of its texts. */
  when?: Condition;
  /** No path may. */
  unless?: Condition;
}

export const REFERENCE_FORMS = [
  'name',
  'json',
  'keySelectors',
  'address',
  'base64Address',
  'host',
  'podSpec',
  'claimSpec',
] as const;

export interface ReferenceFact extends Conditional {
  path: string;
  to?: string;
  form?: (typeof REFERENCE_FORMS)[number];
  formats?: string[];
  separator?: string;
  namespaceKey?: string;
  kindKey?: string;
  groupKey?: string;
  anyNamespace?: boolean;
  movesWith?: string;
  optional?: boolean;
}

export interface SelectorFact {
  path: string;
  selects?: string;
  flat?: boolean;
  namespacesKey?: string;
  namespaceSelectorKey?: string;
  anyNamespace?: boolean;
  optional?: boolean;
}

export interface MadeFact extends Conditional {
  kind: string;
  names?: string[];
  metadata?: string;
  labels?: Record<string, string>;
  ports?: number[];
  adopts?: boolean;
}

export interface FixedFact extends Conditional {
  reason: string;
}

export interface ImageFact extends Conditional {
  path: string;
}

export interface FactLists {
  fixedNames: FixedFact[];
  fixedNamespaces: FixedFact[];
  podTemplates: string[];
  containers: string[];
  images: ImageFact[];
  helmValues: string[];
  opaque: string[];
  references: ReferenceFact[];
  selectors: SelectorFact[];
  makes: MadeFact[];
}

/** One entry of a configuration's `kindFacts`, whose schema describes each field. */
export interface KindFactsEntry extends Partial<FactLists> {
  groups?: string[];
  kinds?: string[];
  inPods?: boolean;
  clusterScoped?: boolean;
}

/** All that the entries say of one kind. */
export interface KindFacts extends FactLists {
  clusterScoped: boolean | undefined;
}
