import { isMap, setImplied, type Path, type Value } from '@krm-fleet/yaml';
import { isResource, nameOf, type Resource } from './resource.ts';

/** `kubectl get -o yaml` prints these. A custom kind may merely end in "List". */
function isList(value: Resource): boolean {
  const { kind, items } = value;
  if (kind === 'List' || kind === 'ResourceList') return Array.isArray(items) || items == null;
  if (!kind.endsWith('List') || !Array.isArray(items)) return false;
  return nameOf(value) === '' || (items.length > 0 && items.every(isResource));
}

export interface ListEntry {
  value: Value;
  /** Within the document. */
  path: Path;
  /** Undefined for a document that is no List. */
  list: Resource | undefined;
}

/**
 * What a document holds once its Lists are opened, nulls left out. As for kubectl, an item of a typed list
 * that states no apiVersion and no kind has those that the list implies.
 */
export function openLists(value: Value, path: Path = [], list?: Resource): ListEntry[] {
  if (!isResource(value) || !isList(value)) return value === null ? [] : [{ value, path, list }];
  const kind = value.kind === 'ResourceList' ? '' : value.kind.slice(0, -'List'.length);
  return (Array.isArray(value.items) ? value.items : []).flatMap((item, index) => {
    if (kind !== '' && isMap(item) && item.apiVersion === undefined && item.kind === undefined) {
      setImplied(item, { apiVersion: value.apiVersion, kind });
    }
    return openLists(item, [...path, 'items', index], value);
  });
}
