import { InputError } from '@krm-fleet/kubernetes';
import { MAX_INPUT_BYTES } from '@krm-fleet/runtime';
import { basesOf, type Kustomization } from './kustomization.ts';

const MAX_USES = 20_000;

/** Refuses, before any work, bases that multiply each other and a base that holds its user. Throws InputError. */
export function checkTree(top: Kustomization): void {
  const excess =
    top.uses > MAX_USES
      ? `${MAX_USES} kustomizations`
      : top.bytes > MAX_INPUT_BYTES && `${MAX_INPUT_BYTES / 2 ** 20} MiB of resources`;
  if (excess) {
    const message = `the build is past the limit of ${excess}, counting a base each time it is used; do bases multiply each other?`;
    throw InputError.at({ file: top.file }, 'over-limit', message);
  }

  const seen = new Set<Kustomization>();
  /** Each folder that holds one on the way here. */
  const holders = new Map<string, Kustomization>();
  const visit = (user: Kustomization): void => {
    seen.add(user);
    const added = [...user.root.matchAll(/\//g)]
      .map(({ index }) => user.root.slice(0, index))
      .filter((path) => !holders.has(path));
    for (const path of added) holders.set(path, user);
    for (const {
      base,
      text,
      from: [where, ...path],
    } of basesOf(user)) {
      const held = holders.get(base.root);
      if (held) {
        const message = `"${text}" holds ${held.folder}, which uses it, and kustomize takes that for a cycle; move the base into a folder of its own`;
        throw new InputError(message, where, path, 'cycle');
      }
      if (!seen.has(base)) visit(base);
    }
    for (const path of added) holders.delete(path);
  };
  visit(top);
}
