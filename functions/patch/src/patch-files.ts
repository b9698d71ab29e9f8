// kpt sends every file of a package as items, patches included, and a patch looks like the resource that it is for.
import { hostPathOf, isText } from '@krm-fleet/kubernetes';
import { annotationsOf, type Context, type Resource, type Value } from '@krm-fleet/sdk';
import { child, keysOf } from '@krm-fleet/yaml';
import { dirname, join, normalize } from 'pathe';
import { isJsonPatch, type Patch } from './load.ts';

// prettier-ignore
const KINDS_WITH_PATCHES = ['PatchTransformer', 'PatchStrategicMergeTransformer', 'Pipeline', 'Kptfile', 'Kustomization', 'Component'];

const listOf = (value: Value | undefined): Value[] => (Array.isArray(value) ? value : []);

/** The files that a config, a Kustomization or a Kptfile names as patches. */
function filesNamedBy(config: Value): Value[] {
  const kind = child(config, 'kind');
  const pathsIn = (list: Value | undefined) => listOf(list).map((entry) => child(entry, 'path') ?? entry);
  if (kind === 'PatchTransformer') return pathsIn([config]);
  if (kind === 'PatchStrategicMergeTransformer') return pathsIn(child(config, 'paths'));
  if (kind === 'Pipeline') return listOf(child(config, 'steps')).flatMap(filesNamedBy);
  if (kind === 'Kptfile')
    return pathsIn(
      listOf(child(child(config, 'pipeline'), 'mutators'))
        .filter(runsPatch)
        .map((step) => child(step, 'configMap') ?? null),
    );
  if (kind !== 'Kustomization' && kind !== 'Component') return [];
  return [...pathsIn(child(config, 'patches')), ...pathsIn(child(config, 'patchesStrategicMerge'))];
}

function runsPatch(step: Value): boolean {
  const program = child(step, 'image') ?? child(step, 'exec');
  return isText(program) && /(^|\/)patch($|[:@])/.test(program);
}

/** Keeps patches off the patch files of the package's other steps. */
export function freezeOtherPatchFiles({ resources }: Context): void {
  const fileOf = (resource: Resource) =>
    hostPathOf(resource) ?? resources.itemOf(resource).origin?.file ?? '';
  const files = new Set(
    KINDS_WITH_PATCHES.flatMap((kind) => resources.select({ kind })).flatMap((resource) =>
      filesNamedBy(resource)
        .filter(isText)
        .map((name) => join(dirname(fileOf(resource)), name)),
    ),
  );
  if (files.size === 0) return;
  for (const resource of resources.all)
    if (files.has(normalize(fileOf(resource)))) resources.freeze(resource);
}

/** A patch file is marked local-config to keep it off the cluster, and its target must not inherit that. */
export function withoutFileAnnotations(patches: Patch[]): Patch[] {
  for (const patch of patches) {
    if (isJsonPatch(patch) || !patch.isFile) continue;
    const annotations = annotationsOf(patch.document) ?? {};
    const own = keysOf(annotations).filter(
      (key) =>
        annotations[key] !== null &&
        (key === 'config.kubernetes.io/local-config' || key.startsWith('internal.kpt.dev/')),
    );
    for (const key of own) delete annotations[key];
    if (own.length > 0 && keysOf(annotations).length === 0)
      delete (patch.document.metadata as typeof annotations).annotations;
  }
  return patches;
}
