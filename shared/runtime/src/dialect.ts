import { KNOWN_FACTS, compileSelector, type Facts, type Kinds, type ResourceId } from '@krm-fleet/kubernetes';

/**
 * The points on which tools disagree. An engine does what the dialect that it is handed says, and never
 * asks which one that is.
 */
export interface Dialect {
  isClusterScoped(id: Pick<ResourceId, 'group' | 'version' | 'kind'>, kinds: Kinds): boolean;
  compileSelector: typeof compileSelector;
  /** Whether a dot in a selector stands for any character even though a resource has that very name. */
  dotsAreAlwaysWild: boolean;
  /** What is known of add-ons, of label selectors and of objects made at run time. With NO_FACTS, none of that acts. */
  facts: Facts;
  /** Whether a prefix or suffix spec that names the Namespace kind renames it. */
  specsRenameNamespaces: boolean;
  warnsOfUnmatchedImages: boolean;
}

export const FLEET_DIALECT: Dialect = {
  isClusterScoped: ({ group, kind }, kinds) => kinds.isClusterScoped(group, kind),
  compileSelector,
  dotsAreAlwaysWild: false,
  facts: KNOWN_FACTS,
  specsRenameNamespaces: true,
  warnsOfUnmatchedImages: true,
};
