import type { Container, Key, Mapping, Path, Value } from '@krm-fleet/yaml';
import type { OperationDialect, PatchObserver } from '../json-patch/index.ts';
import type { Resource } from '../resource.ts';
import type { FieldTypes } from '../types/index.ts';
import type { MergeRule } from './rules.ts';

/** A kustomization's `openapi` document, which says how the lists of more kinds merge. */
export interface MergeSchema {
  /** Swagger 2. */
  document: Mapping;
  /** kustomize met it before it needed its built-in schema, which it then never loads. */
  isFirst?: boolean;
}

export interface MergeOptions {
  dialect?: MergeDialect | undefined;
  schema?: MergeSchema | undefined;
  observer?: PatchObserver | undefined;
  /** Knows the CRDs. Without it, only built-in kinds have types. */
  types?: (() => FieldTypes) | undefined;
  /** The patch has a `target`, or is an entry of `patchesStrategicMerge`. */
  targeted?: boolean | undefined;
  allowNameChange?: boolean | undefined;
  allowKindChange?: boolean | undefined;
}

/** One patch on its way through one resource. */
export interface Merge extends MergeOptions {
  resource: Mapping;
  /** Of the map or list at hand. */
  path: Path;
}

/** A field that the patch names. */
export interface PatchedField {
  map: Mapping;
  patch: Mapping;
  key: string;
  /** Undefined where the patch replaces `map`, too. */
  original: Value | undefined;
  rule: MergeRule | undefined;
}

/** A list of the resource, of the patch, or of both. */
export interface PatchedList {
  container: Container;
  key: Key;
  items: readonly Value[] | undefined;
  patches: Value[] | undefined;
  rule: MergeRule | undefined;
  /** Whether the map around the list comes from the patch. */
  inNewMap: boolean;
}

/** One item of a merged list. */
export interface Pair {
  /** The resource's item, if it had one. */
  item?: Value | undefined;
  /** The indexes of the patch's items that go into it. */
  from: number[];
  /** The item is kept or copied as it is, and nothing in it is looked at. */
  verbatim?: boolean;
}

/** The items of the result; `delete` to remove the field; undefined to leave the list alone. */
export type ListPlan = Pair[] | 'delete' | undefined;

/** Everything on which tools that merge patches disagree. */
export interface MergeDialect {
  ruleOfKind(resource: Resource, schema: MergeSchema | undefined): MergeRule | undefined;
  /** For a resource within a field that has no rule, such as a manifest in a custom kind. */
  ruleOfEmbedded(resource: Resource, schema: MergeSchema | undefined): MergeRule | undefined;
  /** Keys that are instructions, and not data. */
  isDirective(key: string): boolean;
  /** Whether a patch leaves the resource as it is. */
  ignoresPatch?(patch: Mapping, merge: Merge): boolean;
  /** Comes before a field is merged, and gives true if it has dealt with the field. May throw InputError. */
  intercept(field: PatchedField, merge: Merge): boolean;
  setScalar(field: PatchedField, merge: Merge): void;
  planList(list: PatchedList, merge: Merge): ListPlan;
  /** With this, the merge walks the whole resource, and calls it for each scalar that the patch does not name. */
  tidy?(map: Mapping, key: string): void;
  /**
   * Whether the id that a resource had before a patch goes into its history. `mayRename` is true for a JSON patch
   * under `patches`, and for a merge patch that is allowed a change of name or kind.
   */
  recordsId(
    patch: { mayRename: boolean; renamed: boolean },
    resource: Resource,
    observer?: PatchObserver,
  ): boolean;
  operations: OperationDialect;
}
