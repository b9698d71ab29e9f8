import { wholeMatcher } from '@krm-fleet/kubernetes';
import type { Pointer } from '@krm-fleet/kubernetes/json-patch';
import type { Mapping } from '@krm-fleet/sdk';
import { isJsonPatch, type Patch } from './load.ts';
import { idOfPatch } from './targets.ts';

/** The text before the first slash may or may not count as a field. */
const IDENTITY = /^(metadata\/name(space)?|[^/]*\/(apiVersion|kind|metadata(\/name(space)?)?))?$/;

const leadsToId = (pointer: Pointer | undefined): boolean =>
  pointer !== undefined && IDENTITY.test(pointer.text);

/** Whether a patch may delete, rename or move a resource. */
export function takesIdAway(patch: Patch): boolean {
  if (!isJsonPatch(patch)) return patch.mayRename || patch.document.$patch === 'delete';
  return patch.documents.flat().some(({ op, path, from }) => op !== 'test' && [path, from].some(leadsToId));
}

/** The patches that delete or rename a resource, after which a second run no longer finds it by its id. */
export class Removals {
  private known: { byId: Set<string>; targeted: Patch[] } | undefined;

  constructor(private readonly patches: readonly Patch[]) {}

  /** Whether one of them may have taken away the resource that a merge patch is for. */
  explain(document: Mapping): boolean {
    const keyOf = (patch: Mapping): string => JSON.stringify(idOfPatch(patch));
    if (!this.known) {
      const removals = this.patches.filter(takesIdAway);
      const byId = removals.flatMap((patch) =>
        patch.target || isJsonPatch(patch) ? [] : [keyOf(patch.document)],
      );
      this.known = { byId: new Set(byId), targeted: removals.filter(({ target }) => target) };
    }
    const id = idOfPatch(document);
    const fits = ({ target }: Patch): boolean =>
      (['kind', 'name'] as const).every(
        (field) => !target?.[field] || wholeMatcher(target[field])(id[field]),
      );
    return this.known.byId.has(keyOf(document)) || this.known.targeted.some(fits);
  }
}
