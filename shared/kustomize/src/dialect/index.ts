import { NO_FACTS, groupOf, type Resource } from '@krm-fleet/kubernetes';
import { FLEET_DIALECT, type Dialect } from '@krm-fleet/runtime';
import { BUILD_MERGE, KUSTOMIZE_MERGE } from '../merge/index.ts';
import { reformatEmbedded } from '../output/index.ts';
import { compileImageRule } from './images.ts';
import { isClusterScoped } from './scope.ts';
import { compileAsKustomize } from './selectors.ts';
import {
  fitByStyle,
  fitReplacement,
  fitVar,
  formatVar,
  matchAnyPart,
  matchWholeFirst,
  unlessWrong,
} from './values.ts';

/**
 * What the engines do in `build` by default: kustomize's way wherever a working tree can rely on it, and
 * ours where kustomize is wrong. Until the end it takes kustomize's word on scope, since overlays select
 * by the namespaces that kustomize gives.
 */
export const CORRECTED: Dialect = {
  ...FLEET_DIALECT,
  isClusterScoped,
  compileSelector: compileAsKustomize,
  repairsLater: true,
  leavesEmptyContainers: true,
  warnsOfUnmatchedImages: false,
  spellsNullVars: true,
  tiesPairs: 'inward',
  merge: BUILD_MERGE,
  matchItems: matchWholeFirst,
  reformatEmbedded,
  fitReplacement: unlessWrong(fitReplacement),
  fitValueAdd: unlessWrong(fitByStyle),
};

function keepsItsName(resource: Resource): boolean {
  const { kind } = resource;
  if (kind === 'APIService') return groupOf(resource) === 'apiregistration.k8s.io';
  return kind === 'CustomResourceDefinition' || kind === 'Namespace';
}

/** kustomize 5.8.1, faults included. */
export const FAITHFUL: Dialect = {
  ...CORRECTED,
  dotsAreAlwaysWild: true,
  knowsKinds: false,
  facts: NO_FACTS,
  specsRenameNamespaces: false,
  remembersFieldRenames: false,
  repeatsFields: true,
  refusesScalars: true,
  keepsItsName,
  tiesPairs: 'all',
  containerLists: ['containers', 'initContainers'],
  compileImageRule,
  merge: KUSTOMIZE_MERGE,
  matchItems: matchAnyPart,
  fitReplacement,
  fitValueAdd: fitByStyle,
  fitReplicas: fitByStyle,
  fitVar,
  formatVar,
  varsQuoteUntyped: true,
  honoursAllOptions: false,
  envLineLimit: 2 ** 16,
  checksGeneratedKeys: false,
  mergeKeepsOtherFields: false,
};
