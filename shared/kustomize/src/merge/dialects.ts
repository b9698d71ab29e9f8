import {
  PATCH,
  actionOf,
  checkShape,
  isDirective,
  isLabelsOrAnnotations,
  type Merge,
  type MergeDialect,
  type PatchedField,
} from '@krm-fleet/kubernetes/strategic-merge';
import { isContainer, isMap, keysOf, setChild } from '@krm-fleet/yaml';
import { planBuildList, planKustomizeList } from './lists.ts';
import { BUILD_OPERATIONS, KUSTOMIZE_OPERATIONS } from './operations.ts';
import { isMadeText, setBuildScalar, setKustomizeScalar, tidy, writtenText } from './scalars.ts';
import { ruleOfKind } from './schema.ts';

/** Labels or annotations of which nothing is left once they are made text. */
function isDropped({ patch, key }: PatchedField, merge: Merge): boolean {
  const value = patch[key];
  return (
    merge.path.length === 1 &&
    isMadeText([...merge.path, key], merge) &&
    (!isMap(value) || keysOf(value).length === 0)
  );
}

/** The default for `build`: ours, with those habits of kustomize's that do no harm. */
export const BUILD_MERGE: MergeDialect = {
  ruleOfKind,
  ruleOfEmbedded: ruleOfKind,
  isDirective,
  intercept(field, merge) {
    const { map, patch, key } = field;
    if (patch[key] !== null && isDropped(field, merge)) return true;
    if (isContainer(patch[key]) && isMadeText(merge.path, merge)) {
      setChild(map, key, '');
      return true;
    }
    checkShape(field);
    return false;
  },
  setScalar: setBuildScalar,
  planList: planBuildList,
  tidy,
  recordsId: ({ mayRename, renamed }) => mayRename || renamed,
  operations: BUILD_OPERATIONS,
};

/** kustomize 5.8.1, faults included. */
export const KUSTOMIZE_MERGE: MergeDialect = {
  ...BUILD_MERGE,
  isDirective: (key) => key === PATCH,
  ignoresPatch(patch, { resource, observer }) {
    if (actionOf(patch) !== 'replace') return false;
    observer?.fault?.('kustomize ignores a patch that has "$patch: replace" at its top', resource, 'spec');
    return true;
  },
  intercept(field, merge) {
    const { map, patch, key, original } = field;
    const fault = (reason: string) => merge.observer?.fault?.(reason, map, key);
    if (isDirective(key))
      fault(`kustomize prints ${key.replace(/\/.*/, '')} as data, and does not carry it out`);
    if (patch[key] === null && isDropped(field, merge)) {
      if (original !== undefined) fault(`kustomize ignores "${key}: null" in this kind of patch`);
      return true;
    }
    if (patch[key] === null && isMadeText(merge.path, merge)) {
      const text = writtenText(patch, key);
      fault(`kustomize sets the text "${text}" where this kind of patch has null, and removes nothing`);
      setKustomizeScalar(field, merge);
      merge.observer?.wrote?.(map, key, patch, key);
      return true;
    }
    if (BUILD_MERGE.intercept(field, merge)) return true;
    if (holdsHistory(field, merge) && (patch[key] === null || actionOf(patch[key]) !== 'merge'))
      merge.observer?.forgot?.(
        'kustomize keeps earlier names and the need for a hash in annotations, and loses them when a patch replaces those',
      );
    return false;
  },
  setScalar: setKustomizeScalar,
  planList: planKustomizeList,
  recordsId({ mayRename, renamed }, resource, observer) {
    const reason = 'kustomize does not follow a rename by patchesJson6902, so references keep the old name';
    if (renamed && !mayRename) observer?.fault?.(reason, resource.metadata ?? resource, 'name');
    return mayRename;
  },
  operations: KUSTOMIZE_OPERATIONS,
};

function holdsHistory({ key }: PatchedField, { path }: Merge): boolean {
  return path.length === 0
    ? key === 'metadata'
    : key === 'annotations' && isLabelsOrAnnotations([...path, key]);
}
