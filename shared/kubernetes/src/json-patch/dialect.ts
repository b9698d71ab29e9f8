import type { Container, Key, Mapping } from '@krm-fleet/yaml';
import type { Operation, Pointer } from './operations.ts';

/** Is told what a patch does, for tracing and for notices. */
export interface PatchObserver {
  /** `container[key]` is a value or a subtree from the patch. For `copy` and `move`, the patch's key is `from`. */
  wrote?(container: Container, key: Key, patchContainer: Container, patchKey: Key): void;
  /** The dialect has just done something wrong at `container[key]`, which may no longer exist. */
  fault?(reason: string, container: Container, key: Key): void;
  /** The dialect has just lost the resource's earlier names, and whether its name needs a hash. */
  forgot?(reason: string): void;
}

/** Where tools that apply JSON patches disagree. */
export interface OperationDialect {
  /** The operations of a file that may have several documents. */
  operationsOf(
    documents: readonly Operation[][],
    resource: Mapping,
    observer: PatchObserver | undefined,
  ): Operation[];
  /** Whether a path may lead through `/metadata/annotations` of any resource, even one that has none. */
  impliesAnnotations: boolean;
  /** The keys that a pointer stands for. */
  keysOf(pointer: Pointer, resource: Mapping, observer: PatchObserver | undefined): readonly string[];
  /** Whether a `copy` from a missing key may put null in the place of a value, or into a list. */
  copiesNothing(container: Container, key: Key, observer: PatchObserver | undefined): boolean;
  /** Comes before the first operation and after the last. */
  normalize?(resource: Mapping, observer: PatchObserver | undefined): void;
}

export const DEFAULT_OPERATIONS: OperationDialect = {
  operationsOf: (documents) => documents.flat(),
  impliesAnnotations: true,
  // `spec/replicas` means `/spec/replicas`. Other text before the first slash, such as `#`, means nothing.
  keysOf: ({ prefix, keys }, resource) =>
    Object.hasOwn(resource, prefix) && !Object.hasOwn(resource, keys[0] ?? '') ? [prefix, ...keys] : keys,
  copiesNothing: () => false,
};
