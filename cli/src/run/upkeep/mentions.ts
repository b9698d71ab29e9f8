import { loadReplacements } from '@krm-fleet/apply-replacements/engine';
import {
  idOf,
  isText,
  nameOf,
  splitApiVersion,
  type Resource,
  type Selector,
  type SelectorUse,
} from '@krm-fleet/kubernetes';
import { unlessFailing } from '@krm-fleet/kustomize';
import {
  findById,
  loadPatches,
  loadPatchesJson6902,
  loadPatchesStrategicMerge,
  type Patch,
} from '@krm-fleet/patch/engine';
import type { KustomizationFields } from '@krm-fleet/pipeline';
import type { ConfigContext, Part, ResourceSet } from '@krm-fleet/runtime';
import { child, isMap, textOf, type Mapping } from '@krm-fleet/yaml';

/** A place where a kustomization says which resources it means. */
export interface Mention {
  /** For messages: "this patch". */
  what: string;
  /** The map with the `name`, the `namespace` and any label selector. */
  part: Part;
  selector: Selector;
  takesPatterns: boolean;
  /** What it would mean if it were written as `selector`. */
  find: (selector: Selector, resources: ResourceSet) => Resource[];
  /** A merge patch, which finds the items of lists by their names. */
  merges?: Mapping | undefined;
  /** The paths that it follows in each resource. They may count the items of lists. */
  paths?: { part: Part; keys: string[] }[];
}

/** The mentions in one field of a kustomization. */
export function mentionsIn(config: KustomizationFields, field: string, context: ConfigContext): Mention[] {
  const options = { parse: { schema: 'kustomize' } } as const;
  switch (field) {
    case 'patches':
      return (config.patches ?? []).flatMap((entry) =>
        loadPatches([entry], context, options).map((patch) => ofPatch(patch, entry)),
      );
    case 'patchesJson6902':
      return (config.patchesJson6902 ?? []).flatMap((entry) =>
        loadPatchesJson6902([entry], context, options).map((patch) => ofPatch(patch, entry)),
      );
    case 'patchesStrategicMerge':
      return loadPatchesStrategicMerge(config.patchesStrategicMerge, context, options).map((patch) =>
        ofPatch(patch, config),
      );
    case 'replicas':
      return (config.replicas ?? []).map((entry) =>
        byName('replica count', [entry], { name: entry.name }, ({ kind }) =>
          /^(?:Deployment|ReplicationController|ReplicaSet|StatefulSet)$/.test(kind),
        ),
      );
    case 'replacements':
      return loadReplacements(config.replacements, context).flatMap(({ entry }) => [
        ...[entry.source ?? [], Object.values(entry.sources ?? {})].flat().map((source) => ({
          ...bySelector("replacement's source", [source], source, 'replacement source'),
          paths: [{ part: [source, 'fieldPath'] as const, keys: (source.fieldPath ?? '').split('.') }],
        })),
        ...(entry.targets ?? []).flatMap((target) => [
          {
            ...bySelector("replacement's target", [target, 'select'], target.select, 'replacement target'),
            paths: (target.fieldPaths ?? []).map((text, index) => ({
              part: [target, 'fieldPaths', index] as const,
              keys: text.split('.'),
            })),
          },
          ...(target.reject ?? []).map((reject) =>
            bySelector('`reject` entry', [reject], reject, 'replacement reject'),
          ),
        ]),
      ]);
    case 'vars':
      return (config.vars ?? []).map(({ objref }) => {
        const { group } = isText(objref.apiVersion) ? splitApiVersion(objref.apiVersion) : objref;
        const isOfKind = (resource: Resource): boolean =>
          resource.kind === objref.kind && (!group || idOf(resource).group === group);
        return byName('var', [objref], { name: objref.name, namespace: objref.namespace }, isOfKind);
      });
    default:
      return [];
  }
}

/** `entry` is one of a kustomization's generators, or a plugin's config. */
export function mentionsOfGenerator(entry: Mapping, kind: string): Mention[] {
  if (entry.behavior !== 'merge' && entry.behavior !== 'replace') return [];
  const holder = !entry.name && isMap(entry.metadata) ? entry.metadata : entry;
  return [byId('generator', [holder], holder, { apiVersion: 'v1', kind })];
}

/** The targets of a ValueAddTransformer. */
export function mentionsOfTargets({ targets }: Mapping): Mention[] {
  return (Array.isArray(targets) ? targets : []).flatMap((target) => {
    const selector = child(target, 'selector');
    return isMap(selector) ? [bySelector('target', [selector], selector, 'target')] : [];
  });
}

function ofPatch(patch: Patch, entry: object): Mention {
  const { document, target } = patch;
  if (!Array.isArray(document)) {
    const { apiVersion, kind, metadata } = document;
    const mention = target
      ? bySelector('patch', [entry, 'target'], target, 'target')
      : byId('patch', [document, 'metadata'], isMap(metadata) ? metadata : {}, { apiVersion, kind });
    return { ...mention, merges: document };
  }
  const paths = document.filter(isMap).flatMap((operation) =>
    ['path', 'from'].map((field) => {
      const keys = (textOf(operation, field) ?? '').split('/').slice(1);
      // The last index of an addition is a gap between items.
      if (field === 'path' && /^(?:add|copy|move)$/.test(textOf(operation, 'op') ?? '')) keys.pop();
      return {
        part: [operation, field] as const,
        keys: keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')),
      };
    }),
  );
  return { ...bySelector('patch', [entry, 'target'], target ?? {}, 'target'), paths };
}

function bySelector(what: string, part: Part, selector: Selector, use: SelectorUse): Mention {
  return {
    what,
    part,
    selector,
    takesPatterns: use !== 'replacement source',
    find: (each, resources) =>
      unlessFailing(() =>
        use === 'replacement reject'
          ? resources.all.filter(resources.matcher(each, use))
          : resources.select(each, use),
      ) ?? [],
  };
}

function byId(what: string, part: Part, id: Mapping, type: Mapping): Mention {
  return {
    what,
    part,
    selector: { name: nameOf({ metadata: id }), namespace: textOf(id, 'namespace') || undefined },
    takesPatterns: false,
    find: ({ name, namespace }, resources) =>
      unlessFailing(() => findById({ ...type, metadata: { name, namespace } }, resources, false)) ?? [],
  };
}

function byName(
  what: string,
  part: Part,
  selector: Selector,
  fits: (resource: Resource) => boolean,
): Mention {
  const find: Mention['find'] = ({ name = '', namespace }, resources) =>
    resources.named(
      name,
      ({ value, previousIds }) =>
        fits(value) &&
        [idOf(value), ...previousIds].some(
          (id) => id.name === name && (!namespace || (id.namespace ?? 'default') === namespace),
        ),
    );
  return { what, part, selector, takesPatterns: false, find };
}
