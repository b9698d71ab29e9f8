// What Crossplane adds to the result of a pipeline.
import { InputError, isText, labelsOf, nameOf, namespaceOf } from '@krm-fleet/kubernetes';
import { child, clone, formatPath, isMap, keysOf, type Mapping } from '@krm-fleet/yaml';
import { CLAIM_NAME, CLAIM_NAMESPACE, COMPOSITE_LABEL } from './composite.ts';
import { forceMap } from './field-path.ts';
import { TEMPLATE_ANNOTATION, type State } from './state.ts';

const MOST_NAMED = 3;

export function finishComposite(state: State): Mapping {
  const { composite, desiredComposite } = state;
  const result = Object.assign(desiredComposite, { apiVersion: composite.apiVersion, kind: composite.kind });
  Object.assign(forceMap(result, 'metadata'), {
    name: nameOf(composite) || undefined,
    namespace: namespaceOf(composite),
  });
  const status = forceMap(result, 'status');
  const others = Array.isArray(status.conditions)
    ? status.conditions.filter((each) => child(each, 'type') !== 'Ready')
    : [];
  status.conditions = [
    ...others,
    { type: 'Ready', lastTransitionTime: '2024-01-01T00:00:00Z', ...readiness(state) },
  ];
  return clone(result);
}

function readiness({ desired, isHeldBack }: State): Mapping {
  if (isHeldBack) return { status: 'False', reason: 'Creating' };
  const names = [...desired].flatMap(([name, { isReady }]) => (isReady ? [] : [name])).sort();
  if (names.length === 0) return { status: 'True', reason: 'Available' };
  const shown = names.slice(0, MOST_NAMED);
  if (names.length > MOST_NAMED) shown.push(`and ${names.length - MOST_NAMED} more`);
  else if (names.length === MOST_NAMED) shown.push(`and ${shown.pop()}`);
  return { status: 'False', reason: 'Creating', message: `Unready resources: ${shown.join(', ')}` };
}

export function finishComposed(resource: Mapping, template: string, { composite, observed }: State): Mapping {
  const metadata = forceMap(resource, 'metadata');
  const existing = observed.get(template);
  if (existing)
    for (const key of ['name', 'namespace', 'generateName']) metadata[key] = child(existing.metadata, key);

  const own = labelsOf(composite) ?? {};
  const root = isText(own[COMPOSITE_LABEL]) ? own[COMPOSITE_LABEL] : nameOf(composite);
  if (!metadata.name && !metadata.generateName) metadata.generateName = `${root}-`;
  metadata.namespace = namespaceOf(composite) ?? metadata.namespace;
  forceMap(metadata, 'annotations')[TEMPLATE_ANNOTATION] = template;
  const labels = Object.assign(forceMap(metadata, 'labels'), { [COMPOSITE_LABEL]: root });
  if (own[CLAIM_NAME] && own[CLAIM_NAMESPACE])
    Object.assign(labels, { [CLAIM_NAME]: own[CLAIM_NAME], [CLAIM_NAMESPACE]: own[CLAIM_NAMESPACE] });

  const { apiVersion, kind } = composite;
  const uid = child(composite.metadata, 'uid') ?? '';
  const others = (Array.isArray(metadata.ownerReferences) ? metadata.ownerReferences : []).filter(
    (owner) => (child(owner, 'uid') ?? '') !== uid,
  );
  if (others.some((owner) => child(owner, 'controller') === true))
    throw new InputError(`the resource "${template}" has another controller among its ownerReferences`);
  metadata.ownerReferences = [
    ...others,
    { apiVersion, kind, name: nameOf(composite), uid, controller: true, blockOwnerDeletion: true },
  ];
  return clone(resource);
}

/** The labels and annotations that are not strings, which make Crossplane drop their whole map. */
export function untypedMetadata({ metadata }: Mapping): string[] {
  return ['labels', 'annotations'].flatMap((name) => {
    const map = child(metadata, name);
    const keys = isMap(map) ? keysOf(map).filter((key) => typeof map[key] !== 'string') : [];
    return keys.map((key) => formatPath(['metadata', name, key]));
  });
}
