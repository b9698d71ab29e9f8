import { isXrd } from '@krm-fleet/crossplane';
import {
  CLAIM_NAME,
  CLAIM_NAMESPACE,
  COMPOSITE_LABEL,
  TEMPLATE_ANNOTATION,
  composes,
  forceMap,
  isComposition,
  isDefinedBy,
  isEnvironmentConfig,
  render,
} from '@krm-fleet/crossplane/render';
import { utf8Bytes } from '@krm-fleet/kubernetes/field-path';
import { annotationOf, describeResource, isHostAnnotation, isText } from '@krm-fleet/kubernetes';
import {
  InputError,
  annotationsOf,
  isKind,
  labelsOf,
  nameOf,
  namespaceOf,
  valueAt,
  type Context,
  type Mapping,
  type Resource,
} from '@krm-fleet/sdk';
import { child, equal } from '@krm-fleet/yaml';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { chooseComposition } from './choose.ts';

export interface RenderOptions {
  definitions: Resource[];
  observed: Resource[];
  context: Mapping;
}

/** The composite or claim that a resource was rendered from, such as `XBucket/logs`. */
const RENDERED_FROM = 'krm-fleet.dev/rendered-from';

export function renderCompositions(options: RenderOptions, context: Context): void {
  const inputs = context.resources.all.filter(
    (resource) => annotationOf(resource, RENDERED_FROM) === undefined,
  );
  const known = [...options.definitions, ...inputs];
  const [compositions, xrds] = [known.filter(isComposition), known.filter(isXrd)];
  if (compositions.length === 0)
    throw new InputError('found no Composition; add one to the input, or to definitions');
  const functions = known.filter((resource) => isKind(resource, 'pkg.crossplane.io', 'Function'));
  const required = known.filter(isEnvironmentConfig);
  const earlier = earlierResults(compositions, xrds, context);

  for (const resource of inputs) {
    const xrd = xrds.find((each) => isDefinedBy(resource, each));
    const candidates = compositions.filter((each) => composes(each, resource, xrd));
    if (candidates.length === 0) continue;
    const composition = chooseComposition(candidates, resource, xrd);
    const observed = options.observed.filter((each) => belongsTo(each, resource));
    const given = { resource, composition, xrd, observed, required, context: options.context };
    const { composed } = render(
      { ...given, functions: declaresAll(functions, composition) ? functions : undefined },
      context.report,
    );
    for (const [template, result] of composed) {
      const id = stamp(result, resource, template);
      const existing = earlier.get(id);
      if (existing) update(existing, result);
      else context.add(result, `${nameOf(resource)}.rendered.yaml`, [composition]);
      earlier.delete(id);
    }
  }
  context.remove([...earlier.values()]);
}

/** A package often installs its Functions elsewhere. */
function declaresAll(functions: Resource[], composition: Resource): boolean {
  const steps = child(composition.spec, 'pipeline');
  const names = new Set<unknown>(functions.map(nameOf));
  return Array.isArray(steps) && steps.every((step) => names.has(valueAt(step, ['functionRef', 'name'])));
}

/** One that names no composite belongs to each. */
function belongsTo(observed: Resource, resource: Resource): boolean {
  const labels = labelsOf(observed);
  const names = [child(labels, COMPOSITE_LABEL), child(labels, CLAIM_NAME)].filter(isText);
  const namespace = child(labels, CLAIM_NAMESPACE) ?? namespaceOf(observed);
  const isNear = namespace === undefined || namespace === (namespaceOf(resource) ?? namespace);
  return isNear && (names.length === 0 || names.includes(nameOf(resource)));
}

/** What an earlier run made for the kinds that this one renders. Another config may render other kinds. */
function earlierResults(
  compositions: Resource[],
  xrds: Resource[],
  { resources }: Context,
): Map<string, Resource> {
  const kinds = new Set(compositions.map(({ spec }) => valueAt(spec, ['compositeTypeRef', 'kind'])));
  for (const { spec } of xrds)
    if (kinds.has(valueAt(spec, ['names', 'kind']))) kinds.add(valueAt(spec, ['claimNames', 'kind']));
  const found = new Map<string, Resource>();
  for (const resource of resources.editable) {
    const source = annotationOf(resource, RENDERED_FROM);
    if (source !== undefined && kinds.has(source.split('/')[0]))
      found.set(`${source} ${annotationOf(resource, TEMPLATE_ANNOTATION)}`, resource);
  }
  return found;
}

/** Marks a result as ours, and names it, since kpt and kustomize need names. Gives its id. */
function stamp(result: Mapping, source: Resource, template: string): string {
  const id = `${describeResource(source)} ${template}`;
  const metadata = forceMap(result, 'metadata');
  forceMap(metadata, 'annotations')[RENDERED_FROM] = describeResource(source);
  if (!metadata.name && isText(metadata.generateName))
    metadata.name = metadata.generateName.slice(0, 51) + bytesToHex(sha256(utf8Bytes(id))).slice(0, 12);
  return id;
}

function update(existing: Resource, result: Mapping): void {
  const annotations = forceMap(forceMap(result, 'metadata'), 'annotations');
  for (const [key, value] of Object.entries(annotationsOf(existing) ?? {}))
    if (isHostAnnotation(key) || key.startsWith('internal.kpt.dev/')) annotations[key] = value;
  if (equal(existing, result)) return;
  for (const key of Object.keys(existing)) delete existing[key];
  Object.assign(existing, result);
}
