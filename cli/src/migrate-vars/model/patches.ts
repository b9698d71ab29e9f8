import { describeId } from '@krm-fleet/kubernetes';
import type { Entry } from './entry.ts';
import { applyOperation } from './json-patch.ts';
import { NAME, NAMESPACE, idOf, rememberId, selectPatchTargets, withId, type Resource } from './resource.ts';
import { strategicMerge } from './strategic-merge.ts';
import { at, isNull, isOn, put, text, type Tree } from './tree.ts';

/** The resources among some documents, with Lists opened. */
export function resourcesIn(documents: Entry[]): (Entry & { tree: Tree })[] {
  return documents.flatMap((document) => {
    const kind = text(at(document.tree, 'kind'));
    if (kind.endsWith('List') && at(document.tree, 'items')) return resourcesIn(document.list('items'));
    if (document.tree instanceof Map && document.tree.size === 0) return [];
    if (!kind) throw document.fault('this is not a Kubernetes resource: it needs a kind');
    return [document as Entry & { tree: Tree }];
  });
}

function mergeInto(resources: Resource[], resource: Resource, patch: Tree, options?: Tree): void {
  const [mayRename, mayChangeKind] = [isOn(options, 'allowNameChange'), isOn(options, 'allowKindChange')];
  if (mayRename || mayChangeKind) rememberId(resource);
  let tree = strategicMerge(resource.tree, patch);
  if (!tree) return void resources.splice(resources.indexOf(resource), 1);
  for (const path of [NAMESPACE, ...(mayRename ? [] : [NAME]), ...(mayChangeKind ? [] : [['kind']])])
    tree = put(tree, path, at(resource.tree, ...path));
  resource.tree = tree;
}

export function applyStrategicPatches(resources: Resource[], documents: Entry[], options?: Tree): void {
  for (const patch of resourcesIn(documents)) {
    const [target] = withId(resources, idOf(patch));
    if (!target) throw patch.fault(`this patch finds no ${describeId(idOf(patch))}`);
    mergeInto(resources, target, patch.tree, options);
  }
}

/** An entry of `patches` or of `patchesJson6902`. Only the former is trimmed, and lets references follow a rename. */
export function applyPatch(resources: Resource[], entry: Entry, isPatchesEntry: boolean): void {
  const inline = entry.get(entry.get('jsonOp').text ? 'jsonOp' : 'patch');
  const written = isPatchesEntry ? inline.text.trim() : inline.text;
  const documents = inline.text ? inline.inline(written) : entry.get('path').open();
  const [selector, options] = [entry.get('target').tree, entry.get('options').tree];
  if (!selector || isNull(selector)) return applyStrategicPatches(resources, documents, options);

  const [first] = documents;
  for (const target of selectPatchTargets(resources, selector)) {
    if (first && Array.isArray(first.tree)) {
      if (isPatchesEntry) rememberId(target);
      target.tree = first.items().reduce(applyOperation, target.tree);
    } else for (const { tree } of documents) if (tree) mergeInto(resources, target, tree, options);
  }
}
