import { InputError, isText, splitApiVersion, type FieldSpec } from '@krm-fleet/kubernetes';
import { schema as s } from '@krm-fleet/runtime';
import { child, isMap, type Mapping, type Value } from '@krm-fleet/yaml';

/** kustomize's `crds:` format: type names to OpenAPI schemas, with extensions that mark fields. */
export const typeDefinitions = s.anyMap('', {
  check(types, fault) {
    if (types.kind !== 'CustomResourceDefinition') return;
    fault(
      'this is a CRD manifest, but `crds` takes OpenAPI definitions; put the CRD in the input, and its references under `configurations`',
    );
  },
});

export interface MarkedFields {
  commonAnnotations: FieldSpec[];
  commonLabels: FieldSpec[];
  namePrefix: FieldSpec[];
  nameReference: { group?: string; version?: string; kind: string; fieldSpecs: FieldSpec[] }[];
}

/** Types that hold each other many times over have more paths than could ever be listed. */
const MAX_PROPERTIES = 100_000;

function propertiesOf(definition: Value | undefined): Mapping {
  const properties = child(child(definition, 'Schema') ?? child(definition, 'schema'), 'properties');
  return isMap(properties) ? properties : {};
}

export function markedFields(types: Mapping): MarkedFields {
  const marked: MarkedFields = { commonAnnotations: [], commonLabels: [], namePrefix: [], nameReference: [] };
  let visited = 0;

  const visit = (kind: string, typeNames: string[], prefix: string): void => {
    for (const [name, property] of Object.entries(propertiesOf(child(types, typeNames.at(-1) ?? '')))) {
      if (!isMap(property)) continue;
      if (++visited > MAX_PROPERTIES)
        throw new InputError(`the types have more than ${MAX_PROPERTIES} fields`, types);
      const path = prefix + name.replaceAll('/', '\\/');
      if (typeof property['x-kubernetes-annotation'] === 'string')
        marked.commonAnnotations.push({ kind, path });
      if (typeof property['x-kubernetes-label-selector'] === 'string')
        marked.commonLabels.push({ kind, path });
      if (typeof property['x-kubernetes-identity'] === 'string') marked.namePrefix.push({ kind, path });

      const apiVersion = property['x-kubernetes-object-ref-api-version'];
      const target = property['x-kubernetes-object-ref-kind'];
      const nameKey = property['x-kubernetes-object-ref-name-key'];
      if (isText(apiVersion) && isText(target)) {
        const fieldSpecs = [{ kind, path: `${path}/${isText(nameKey) ? nameKey : 'name'}` }];
        marked.nameReference.push({ ...splitApiVersion(apiVersion), kind: target, fieldSpecs });
      }
      const { $ref } = property;
      if (isText($ref) && !typeNames.includes($ref)) visit(kind, [...typeNames, $ref], `${path}/`);
    }
  };

  for (const [typeName, definition] of Object.entries(types)) {
    const { kind, apiVersion, metadata } = propertiesOf(definition);
    if (kind && apiVersion && metadata) visit(typeName.slice(typeName.lastIndexOf('.') + 1), [typeName], '');
  }
  return marked;
}
