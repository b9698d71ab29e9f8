import {
  InputError,
  groupOf,
  labelsOf,
  mapAt,
  nameOf,
  namespaceOf,
  splitApiVersion,
  type Resource,
} from '@krm-fleet/kubernetes';
import { applyDefaults } from '@krm-fleet/kubernetes/defaults';
import { child, clone, isMap, textOf, valueAt, type Mapping, type Value } from '@krm-fleet/yaml';
import { forceMap } from './field-path.ts';

export const COMPOSITE_LABEL = 'crossplane.io/composite';
export const CLAIM_NAME = 'crossplane.io/claim-name';
export const CLAIM_NAMESPACE = 'crossplane.io/claim-namespace';

/** Whether this is the XRD's composite or its claim. */
export function isDefinedBy(resource: Resource, xrd: Resource): boolean {
  const kinds = ['names', 'claimNames'].map((names) => valueAt(xrd.spec, [names, 'kind']));
  return child(xrd.spec, 'group') === groupOf(resource) && kinds.includes(resource.kind);
}

function typeText(holder: Value | undefined): string {
  return ['apiVersion', 'kind'].map((key) => (isMap(holder) && textOf(holder, key)) || '?').join(' ');
}

/** Whether the Composition is for this resource, or for the composite that the XRD makes of it. */
export function composes(composition: Resource, resource: Resource, xrd?: Resource): boolean {
  const wanted = typeText(child(composition.spec, 'compositeTypeRef'));
  const kinds = [
    resource.kind,
    xrd && isDefinedBy(resource, xrd) ? valueAt(xrd.spec, ['names', 'kind']) : resource.kind,
  ];
  return kinds.some((kind) => typeText({ apiVersion: resource.apiVersion, kind }) === wanted);
}

/** A label of the selector that the Composition lacks. */
export function unmetLabel(composition: Resource, selector: Value | undefined): string | undefined {
  const labels = mapAt(selector, 'matchLabels') ?? {};
  return Object.keys(labels).find((key) => child(labelsOf(composition), key) !== labels[key]);
}

/** A copy, as the pipeline sees it: with the XRD's defaults, and a claim turned into its composite. */
export function compositeOf(given: Resource, composition: Resource, xrd: Resource | undefined): Resource {
  const reference = child(composition.spec, 'compositeTypeRef');
  if (!composes(composition, given, xrd)) {
    const advice =
      xrd || child(reference, 'kind') === given.kind ? '' : '; if that is its claim, give the XRD too';
    const message = `is ${typeText(reference)}, but the resource is ${typeText(given)}${advice}`;
    throw new InputError(message, composition, ['spec', 'compositeTypeRef']);
  }
  const selector = ['spec', 'crossplane', 'compositionSelector'];
  const label = unmetLabel(composition, valueAt(given, selector));
  if (label !== undefined)
    throw new InputError(
      `the Composition ${nameOf(composition)} has no such label, or another value`,
      given,
      [...selector, 'matchLabels', label],
    );

  const composite = clone(given);
  if (xrd) applyDefaults(composite, schemaIn(xrd, given));
  const kind = child(reference, 'kind');
  if (typeof kind === 'string' && kind !== given.kind) bindClaim(composite, kind);
  return composite;
}

function schemaIn(xrd: Resource, resource: Resource): Mapping {
  const { version } = splitApiVersion(resource.apiVersion);
  const versions = child(xrd.spec, 'versions');
  const found = Array.isArray(versions)
    ? versions.find((each) => child(each, 'name') === version)
    : undefined;
  if (!found || !isDefinedBy(resource, xrd))
    throw new InputError(`does not define ${typeText(resource)}`, xrd, ['spec']);
  return mapAt(child(found, 'schema'), 'openAPIV3Schema') ?? {};
}

function bindClaim(claim: Resource, kind: string): void {
  const [name, namespace = 'default'] = [nameOf(claim), namespaceOf(claim)];
  const [metadata, spec] = [forceMap(claim, 'metadata'), forceMap(claim, 'spec')];
  spec.claimRef = { apiVersion: claim.apiVersion, kind: claim.kind, name, namespace };
  Object.assign(forceMap(metadata, 'labels'), { [CLAIM_NAME]: name, [CLAIM_NAMESPACE]: namespace });
  // These belong to the claim alone.
  delete metadata.namespace;
  delete spec.compositeDeletePolicy;
  delete spec.writeConnectionSecretToRef;
  claim.kind = kind;
}
