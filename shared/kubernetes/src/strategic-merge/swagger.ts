import { child, isMap, keysOf, type Mapping } from '@krm-fleet/yaml';
import { listAt, mapAt, schemaOfKey } from '../openapi.ts';
import { isText, type Resource } from '../resource.ts';
import { ruleOfType, type MergeRule } from './rules.ts';

const definitionsByKind = new WeakMap<Mapping, Map<string, Mapping>>();

/** The rule that a Swagger 2 document gives a kind, through `x-kubernetes-group-version-kind`. */
export function ruleInSwagger(document: Mapping, { apiVersion, kind }: Resource): MergeRule | undefined {
  let kinds = definitionsByKind.get(document);
  if (!kinds) definitionsByKind.set(document, (kinds = indexKinds(document)));
  return ruleOf(document, kinds.get(`${apiVersion} ${kind}`));
}

function indexKinds(document: Mapping): Map<string, Mapping> {
  const kinds = new Map<string, Mapping>();
  const definitions = mapAt(document, 'definitions') ?? {};
  for (const definition of keysOf(definitions).map((name) => definitions[name])) {
    if (!isMap(definition)) continue;
    for (const id of listAt(definition, 'x-kubernetes-group-version-kind').filter(isMap)) {
      const apiVersion = [id.group, id.version].filter(isText).join('/');
      if (isText(id.kind)) kinds.set(`${apiVersion} ${id.kind}`, definition);
    }
  }
  return kinds;
}

function ruleOf(document: Mapping, start: Mapping | undefined): MergeRule | undefined {
  let schema = start;
  for (const seen = new Set<Mapping>(); schema && isText(schema.$ref) && !seen.has(schema);) {
    seen.add(schema);
    const name = schema.$ref.replace('#/definitions/', '');
    schema = mapAt(document.definitions, name);
    // A document may use Kubernetes' own types without defining them.
    if (!schema && name.startsWith('io.k8s.')) return ruleOfType(name.split('.').slice(-3).join('.'));
  }
  if (!schema) return undefined;
  const found = schema;
  const strategy = child(found, 'x-kubernetes-patch-strategy');
  const listKeys = listAt(found, 'x-kubernetes-list-map-keys');
  const keys = (listKeys.length > 0 ? listKeys : [found['x-kubernetes-patch-merge-key']]).filter(isText);
  const items = mapAt(found, 'items');
  return {
    strategy: isText(strategy) && strategy.split(',').includes('merge') ? 'merge' : undefined,
    keys: keys.length > 0 ? keys : undefined,
    field(name) {
      const inner = items ? ruleOfItems(document, items) : undefined;
      return inner ? inner.field(name) : ruleOf(document, schemaOfKey(found, name));
    },
  };
}

/** A list in a list has no fields, and a list that is its own item would never end. */
function ruleOfItems(document: Mapping, items: Mapping): MergeRule | undefined {
  const name = isText(items.$ref) ? items.$ref.replace('#/definitions/', '') : '';
  return (mapAt(document.definitions, name) ?? items).items ? undefined : ruleOf(document, items);
}
