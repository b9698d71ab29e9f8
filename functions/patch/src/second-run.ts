import { describeResource } from '@krm-fleet/kubernetes';
import { ResourceSet, newItem } from '@krm-fleet/runtime';
import { InputError, type Context, type Resource } from '@krm-fleet/sdk';
import { clone, equal } from '@krm-fleet/yaml';
import { Patcher, type PatchOptions } from './apply.ts';
import type { Patch } from './load.ts';

const ADVICE =
  'make each patch say what the result is, for example as a merge patch, which finds list items by name';

/**
 * Runs the patches again, on copies of the resources that `applyPatches` gave, and throws InputError if that
 * changes one. Only a result that goes back into the files needs this. Call it once references have followed.
 */
export function checkSecondRun(
  patches: readonly Patch[],
  patched: ReadonlySet<Resource>,
  context: Context,
  options: PatchOptions,
): void {
  if (!context.inPlace) return;
  const resources = new ResourceSet(context.dialect);
  const originals = new Map(
    [...patched]
      .filter((resource) => context.resources.has(resource))
      .map((resource) => [clone(resource), resource]),
  );
  for (const copy of originals.keys()) resources.add(newItem(copy));
  context.workspace.recallIds(resources);
  const trial = {
    resources,
    dialect: context.dialect,
    inPlace: true,
    rule: <T>(_: string, work: () => T) => work(),
    because() {},
    remove: (gone: readonly Resource[]) => gone.forEach((resource) => resources.remove(resource)),
  };
  const patcher = new Patcher(patches, trial, { ...options, onFault: undefined });
  const firstToChange = new Map<Resource, Patch>();
  for (const patch of patches) {
    try {
      const selected = patcher.select(patch);
      patcher.apply(patch, selected);
      for (const copy of selected)
        if (!firstToChange.has(copy) && (!resources.has(copy) || !equal(copy, originals.get(copy))))
          firstToChange.set(copy, patch);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `cannot patch in place, because the next run would fail (${error.message}); ${ADVICE}`,
        error.where,
        error.path,
      );
    }
    resources.settle();
  }
  for (const [copy, patch] of firstToChange) {
    if (resources.has(copy) && equal(copy, originals.get(copy))) continue;
    const name = describeResource(originals.get(copy) ?? copy);
    throw new InputError(
      `cannot patch in place, because the next run would change ${name} again; ${ADVICE}`,
      patch.document,
    );
  }
}
