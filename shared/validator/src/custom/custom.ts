import type * as Cel from '@krm-fleet/cel';
import { isMadeOfXrd } from '@krm-fleet/crossplane';
import { mapAt, schemaOfKey, removeHostAnnotations, type Resource } from '@krm-fleet/kubernetes';
import { applyDefaults } from '@krm-fleet/kubernetes/defaults';
import { child, clone, isMap, valueAt, type Mapping, type Path } from '@krm-fleet/yaml';
import { decode, isInteger } from '../built-in/decode.ts';
import { OBJECT_META } from '../built-in/table.ts';
import type { Check } from '../checks/basics.ts';
import { SUBDOMAIN } from '../checks/forms.ts';
import { checkMetadata, nameIn } from '../checks/metadata.ts';
import { Cursor } from '../cursor.ts';
import { prune } from './coerce.ts';
import type { Constraints } from './constraints.ts';
import { hasRules, propertyOf } from './schema.ts';
import { StructureCheck } from './structure.ts';

const ANY_CONTENT: Mapping = { 'x-kubernetes-preserve-unknown-fields': true };

/** The check for one version of a CRD: the steps of the server's create, in its order. */
export function customCheck(crd: Resource, version: Mapping, constraints: Constraints): Check {
  // v1beta1 CRDs, which older packages still hold, may give these once for all versions.
  const spec = mapAt(crd, 'spec');
  const schema = mapAt(version.schema ?? spec?.validation, 'openAPIV3Schema') ?? ANY_CONTENT;
  const subresources = version.subresources ?? spec?.subresources;
  const prunes = crd.apiVersion !== 'apiextensions.k8s.io/v1beta1' || spec?.preserveUnknownFields === false;
  const namespaced = spec?.scope !== 'Cluster';
  const dropsStatus = mapAt(subresources, 'status') && !isMadeOfXrd(crd);
  const usesRules = hasRules(schema);
  let runRules: ReturnType<typeof Cel.compileRules> | undefined;

  return (original) => {
    const resource = clone(original.value) as Mapping;
    const root = Cursor.root(resource, original.faults);
    if (!decode(root.at('metadata'), OBJECT_META)) return;
    checkMetadata(root.at('metadata'), { name: SUBDOMAIN, namespaced });
    settleMetadata(resource, nameIn(root.at('metadata')).text, namespaced);

    if (prunes) prune(root, schema, true);
    applyDefaults(resource, schema);
    if (dropsStatus) delete resource.status;

    const structure = new StructureCheck(constraints);
    structure.visit(root, schema);
    checkScale(root, mapAt(subresources, 'scale'));
    if (!usesRules || structure.blocksRules) return;
    // Loaded late: it is the largest part of the program, and most schemas have no rules.
    runRules ??= (require('@krm-fleet/cel') as typeof Cel).compileRules(schema);
    for (const { path, message } of runRules(resource)) ruleField(root, schema, path).add('cel', message);
  };
}

/** The metadata as schemas and rules will see it. */
function settleMetadata(resource: Mapping, name: string, namespaced: boolean): void {
  if (!isMap(resource.metadata)) return;
  removeHostAnnotations(resource);
  if (name !== '') resource.metadata.name = name;
  if (!namespaced) delete resource.metadata.namespace;
}

function checkScale(root: Cursor, scale: Mapping | undefined): void {
  for (const key of ['specReplicasPath', 'statusReplicasPath']) {
    const path = child(scale, key);
    if (typeof path !== 'string') continue;
    const steps = path.split('.').slice(1);
    const value = valueAt(root.value, steps);
    if (value === undefined || (isInteger(value, 32) && Number(value) >= 0)) continue;
    const field = steps.reduce(
      (parent, step, depth) => parent.at(step).as(depth === 0 ? `.${step}` : step),
      root,
    );
    field.invalid('must be a number of replicas, from 0 to 2147483647');
  }
}

/** In a rule's fault, and only there, the server writes a map's key in brackets. */
function ruleField(root: Cursor, rootSchema: Mapping, path: Path): Cursor {
  let field = root;
  let schema: Mapping | undefined = rootSchema;
  for (const key of path) {
    const isEntry =
      typeof key === 'string' && !propertyOf(schema, key) && mapAt(schema, 'additionalProperties');
    field = isEntry ? field.entry(key) : field.at(key);
    schema = typeof key === 'number' ? mapAt(schema, 'items') : schemaOfKey(schema, key);
  }
  return field;
}
