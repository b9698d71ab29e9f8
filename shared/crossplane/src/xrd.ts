import { InputError, isKind, isText, splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import { child, isMap, newMap, valueAt, type Mapping, type Path, type Value } from '@krm-fleet/yaml';
import { newCrd } from './crd.ts';
import { claimFields, compositeFields, type InjectedFields } from './injected-fields.ts';
import { object, text } from './schema.ts';

/** The name becomes a label's value. */
const MAX_NAME_LENGTH = 63;
const SCOPES = ['Namespaced', 'Cluster', 'LegacyCluster'];
const RULES = 'x-kubernetes-validations';

export function isXrd(resource: Resource): boolean {
  return isKind(resource, 'apiextensions.crossplane.io', 'CompositeResourceDefinition');
}

/**
 * The CRDs that Crossplane makes of an XRD: the composite's, then the claim's if it offers one.
 * They share the author's schemas with the XRD. Throws InputError where Crossplane would make none.
 */
export function crdsOfXrd(xrd: Resource): Resource[] {
  const spec = isMap(xrd.spec) ? xrd.spec : {};
  const scope =
    spec.scope ?? (splitApiVersion(xrd.apiVersion).version === 'v2' ? 'Namespaced' : 'LegacyCluster');
  if (typeof scope !== 'string' || !SCOPES.includes(scope))
    throw new InputError(`must be one of ${SCOPES.join(', ')}`, xrd, ['spec', 'scope']);

  const composite = crdOf(xrd, 'names', scope === 'Namespaced', compositeFields(spec, scope));
  if (spec.claimNames == null) return [composite];
  checkClaimNames(xrd, spec, scope);
  return [composite, crdOf(xrd, 'claimNames', true, claimFields(spec))];
}

function checkClaimNames(xrd: Resource, spec: Mapping, scope: string): void {
  if (scope !== 'LegacyCluster') {
    const message = `an XRD of scope ${scope} cannot offer a claim; remove claimNames, or use scope LegacyCluster in a v1 XRD`;
    throw new InputError(message, xrd, ['spec', 'claimNames']);
  }
  for (const key of ['kind', 'plural', 'singular', 'listKind']) {
    const name = child(spec.claimNames, key);
    if (isText(name) && name === child(spec.names, key))
      throw new InputError(`must differ from spec.names.${key}`, xrd, ['spec', 'claimNames', key]);
  }
}

function requiredText(xrd: Resource, path: Path): string {
  const value = valueAt(xrd, path);
  if (!isText(value)) throw new InputError('an XRD needs this field, as a string', xrd, path);
  return value;
}

function crdOf(xrd: Resource, namesKey: string, namespaced: boolean, injected: InjectedFields): Resource {
  const group = requiredText(xrd, ['spec', 'group']);
  const kind = requiredText(xrd, ['spec', namesKey, 'kind']);
  const plural = requiredText(xrd, ['spec', namesKey, 'plural']);
  const versions = valueAt(xrd, ['spec', 'versions']);
  if (!Array.isArray(versions) || versions.length === 0)
    throw new InputError('an XRD needs a list of at least one version', xrd, ['spec', 'versions']);
  return newCrd(
    { group, kind, plural, namespaced, categories: [namesKey === 'names' ? 'composite' : 'claim'] },
    versions.map((_, index) => versionOf(xrd, ['spec', 'versions', index], injected)),
  );
}

function versionOf(xrd: Resource, path: Path, injected: InjectedFields): Mapping {
  const schemaPath = [...path, 'schema', 'openAPIV3Schema'];
  const authored = valueAt(xrd, schemaPath);
  const name = requiredText(xrd, [...path, 'name']);
  if (!isMap(authored)) throw new InputError('each version of an XRD needs a schema', xrd, schemaPath);
  return {
    name,
    // Crossplane's own command never reads `served`, so XRDs written for it often leave it out.
    served: valueAt(xrd, [...path, 'served']) !== false,
    storage: valueAt(xrd, [...path, 'referenceable']) === true,
    subresources: { status: {}, ...pick(valueAt(xrd, [...path, 'subresources']), ['scale']) },
    schema: { openAPIV3Schema: rootSchema(authored, injected) },
  };
}

/** Crossplane rebuilds the top two levels, and drops whatever is not picked here. */
function rootSchema(authored: Mapping, injected: InjectedFields): Mapping {
  const maxLength = valueAt(authored, ['properties', 'metadata', 'properties', 'name', 'maxLength']);
  const spec = valueAt(authored, ['properties', 'spec']);
  return object(
    {
      apiVersion: text,
      kind: text,
      metadata: object({
        name: {
          ...text,
          maxLength: Math.min(typeof maxLength === 'number' ? maxLength : Infinity, MAX_NAME_LENGTH),
        },
      }),
      'spec*': { ...section(spec, injected.spec), ...pick(spec, ['x-kubernetes-preserve-unknown-fields']) },
      status: section(valueAt(authored, ['properties', 'status']), injected.status),
    },
    pick(authored, [RULES]),
  );
}

function section(authored: Value | undefined, injected: Mapping): Mapping {
  const own = child(authored, 'properties');
  return {
    type: 'object',
    properties: Object.assign(newMap(), isMap(own) ? own : {}, injected),
    ...pick(authored, ['required', 'oneOf', RULES]),
  };
}

function pick(schema: Value | undefined, keys: string[]): Mapping {
  const picked: Mapping = {};
  for (const key of keys) if (child(schema, key) != null) picked[key] = child(schema, key);
  return picked;
}
