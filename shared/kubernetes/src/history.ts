import type { Kinds } from './kinds.ts';
import type { Resource, ResourceId } from './resource.ts';

/** One use of a base, and the use within that. */
export interface BaseUse {
  number: number;
  inner: BaseUse | undefined;
}

/** What has happened to a resource, in kustomize's bases and in this run. Lists are replaced, never edited. */
export interface History {
  /** Oldest first. */
  previousIds: readonly ResourceId[];
  /** How many of those no reference points at any more. */
  repairedIds: number;
  /** Innermost first. They tell apart two copies of one base. */
  prefixes: readonly string[];
  suffixes: readonly string[];
  /** Its other fields that took a prefix or suffix, oldest first. One may name an object that is made for it. */
  affixedTexts?: readonly { from: string; to: string }[];
  /** The outermost use of a base that it has come through. */
  use: BaseUse | undefined;
}

/** What selectors and references need to know of a set of resources. */
export interface KnownResources {
  /** For reading. */
  readonly all: readonly Resource[];
  /** What may be changed. */
  readonly editable: readonly Resource[];
  readonly kinds: Kinds;
  isClusterScoped(resource: Resource): boolean;
  historyOf(resource: Resource): History;
}
