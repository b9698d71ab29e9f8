import { InputError, NO_NAMESPACE, describeResource, idOf } from '@krm-fleet/kubernetes';
import type { Item } from '@krm-fleet/runtime';
import { effectiveNamespace } from './dialect/scope.ts';

/** The name of each resource's file, as `kustomize build -o FOLDER` has it. Throws InputError. */
export function fileNamesOf(items: readonly Item[]): Map<string, Item> {
  const namespaces = new Set(items.map(({ value }) => effectiveNamespace(idOf(value))));
  namespaces.delete(NO_NAMESPACE);
  const files = new Map<string, Item>();
  for (const item of items) {
    const id = idOf(item.value);
    const namespace = namespaces.size > 1 ? effectiveNamespace(id).replace(NO_NAMESPACE, '') : '';
    const parts = [namespace, id.group, id.version, id.kind, id.name].filter(Boolean);
    // A name may hold a slash, and must not lead out of the folder.
    const name = `${parts
      .join('_')
      .toLowerCase()
      .replace(/[/\\\0]/g, '-')}.yaml`;
    const other = files.get(name);
    if (other) {
      const both = `${describeResource(other.value)} and ${describeResource(item.value)}`;
      throw InputError.at(
        { file: name },
        'unwritable',
        `would have to hold both ${both}; write to one file instead`,
      );
    }
    files.set(name, item);
  }
  return files;
}
