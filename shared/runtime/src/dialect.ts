import {
  CONTAINER_LISTS,
  KNOWN_FACTS,
  compileSelector,
  type Facts,
  type FieldWalk,
  type Kinds,
  type Resource,
  type ResourceId,
} from '@krm-fleet/kubernetes';
import type { PathDialect } from '@krm-fleet/kubernetes/field-path';
import type { MergeDialect } from '@krm-fleet/kubernetes/strategic-merge';
import type { Written } from '@krm-fleet/kubernetes/types';
import type { Container, Key } from '@krm-fleet/yaml';

/** A value that a config writes over another, or into a new field. */
export interface Overwrite {
  incoming: Written;
  /** Undefined for a field that is being created. */
  existing: { container: Container; key: Key } | undefined;
  /** The value in the type that a schema gives the field, if one does. Throws InputError. */
  bySchema(): Written | undefined;
  /** What the engine would write. Throws InputError. */
  byDefault(): Written;
}

export interface ImageChange {
  name: string;
  newName?: string | undefined;
  newTag?: string | undefined;
  digest?: string | undefined;
  tagSuffix?: string | undefined;
}

/**
 * The points on which tools disagree. An engine does what the dialect that it is handed says, and never
 * asks which one that is. Where an entry is left out, the engine has its own way.
 */
export interface Dialect extends FieldWalk, PathDialect {
  isClusterScoped: (id: Pick<ResourceId, 'group' | 'version' | 'kind'>, kinds: Kinds) => boolean;
  compileSelector: typeof compileSelector;
  /** Whether a dot in a selector stands for any character even though a resource has that very name. */
  dotsAreAlwaysWild: boolean;
  /** What is known of add-ons, of label selectors and of objects made at run time. With NO_FACTS, none of that acts. */
  facts: Facts;
  /** Whether a prefix or suffix spec that names the Namespace kind renames it. */
  specsRenameNamespaces: boolean;
  warnsOfUnmatchedImages: boolean;
  warnsOfUnmatchedPatches?: boolean;
  /**
   * Whether an edit goes by what is known of Kubernetes and its add-ons as well as by its field specs: a
   * selector keeps selecting the same things, a Service outside the input stays where it is.
   */
  knowsKinds: boolean;
  /** Whether the caller repairs references when all steps are done, so that no step does. */
  repairsLater: boolean;
  /** Whether a rename by a replacement goes into the resource's history, so that references follow it. */
  remembersFieldRenames: boolean;
  /** Whether a resource takes no prefix or suffix. */
  keepsItsName?(resource: Resource): boolean;
  /**
   * kustomize makes one value of the places that a label or an annotation is added to in a resource, so a later
   * write to one changes all. With `inward`, a patch or a replacement on the resource's own metadata does not.
   */
  tiesPairs?: 'all' | 'inward';
  /** The lists that are searched for images, at any depth. */
  containerLists: readonly string[];
  /** Gives an image's new reference, or undefined if the rule does not match it. */
  compileImageRule?: (rule: ImageChange) => (reference: string) => string | undefined;
  merge?: MergeDialect;
  /** These give the value to write, with its type. A var has one only where it is a field's whole text. */
  fitReplacement?(write: Overwrite): Written;
  fitValueAdd?(write: Overwrite): Written;
  fitVar?(write: Overwrite): Written;
  fitReplicas?(write: Overwrite): Written;
  /** Whether a field that takes vars becomes a string if a step has made it from text. */
  varsQuoteUntyped?: boolean;
  /** A var's text within a longer one. */
  formatVar?(value: Written): string;
  /** Whether a var that reads a null gets that null's text, and is no error. */
  spellsNullVars?: boolean;
  /** Whether `delimiter` and `encoding` work everywhere. */
  honoursAllOptions: boolean;
  /** An env file ends at a line of this many bytes. */
  envLineLimit: number;
  /** Whether a generator refuses a key that the API server would. */
  checksGeneratedKeys: boolean;
  /** Whether `behavior: merge` keeps the fields beside the data, such as a Secret's type. */
  mergeKeepsOtherFields: boolean;
}

export const FLEET_DIALECT: Dialect = {
  isClusterScoped: ({ group, kind }, kinds) => kinds.isClusterScoped(group, kind),
  compileSelector,
  dotsAreAlwaysWild: false,
  facts: KNOWN_FACTS,
  specsRenameNamespaces: true,
  warnsOfUnmatchedImages: true,
  knowsKinds: true,
  repairsLater: false,
  remembersFieldRenames: true,
  containerLists: CONTAINER_LISTS,
  honoursAllOptions: true,
  envLineLimit: Infinity,
  checksGeneratedKeys: true,
  mergeKeepsOtherFields: true,
};
