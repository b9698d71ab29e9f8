import {
  DEFAULT_NAMESPACE,
  describeId,
  describeResource,
  idOf,
  isSecret,
  splitApiVersion,
  type ResourceId,
  type Var,
} from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import { findField, parseVarPath, type FoundField } from '@krm-fleet/kubernetes/field-path';
import { writtenAt, type Written } from '@krm-fleet/kubernetes/types';
import { InputError, textOf, type Context, type Resource } from '@krm-fleet/sdk';
import { isContainer, isValueless, spellingOf } from '@krm-fleet/yaml';

/** The resource that holds a var's value. Throws InputError. */
export function findReferent({ objref }: Var, resources: ResourceSet): Resource {
  const { group, version } = objref.apiVersion ? splitApiVersion(objref.apiVersion) : objref;
  const matches = (id: ResourceId): boolean =>
    id.name === objref.name &&
    (group === undefined || id.group === group) &&
    (!version || id.version === version) &&
    (!objref.namespace || (id.namespace ?? DEFAULT_NAMESPACE) === objref.namespace);

  const ofKind = resources.named(objref.name, ({ value }) => value.kind === objref.kind);
  // A var is written against the names in the files, which a prefix may since have given to another resource.
  const byOldName = ofKind.filter((resource) => resources.previousIds(resource).some(matches));
  const [found, ...others] =
    byOldName.length > 0 ? byOldName : ofKind.filter((resource) => matches(idOf(resource)));
  if (!found)
    throw new InputError(
      `${describeId(objref)} is not in the input; check the apiVersion, kind and name`,
      objref,
    );
  if (others.length === 0) return found;
  throw new InputError(
    `matches ${[found, ...others].map(describeResource).join(' and ')}; add a namespace`,
    objref,
  );
}

function pathOf({ fieldref }: Var): string {
  return fieldref?.fieldPath || 'metadata.name';
}

/** The field that a var reads in its resource. */
export function findVarField(declared: Var, referent: Resource): FoundField | undefined {
  return findField(referent, parseVarPath(pathOf(declared)));
}

/** Undefined, with a warning, for a var that holds a map or a list. */
export function resolveVar(
  declared: Var,
  referent: Resource | undefined,
  context: Context,
): Written | undefined {
  const resource = referent ?? findReferent(declared, context.resources);
  const path = pathOf(declared);
  const field = findVarField(declared, resource);
  if (field?.value === null && context.dialect.spellsNullVars) {
    const { container, key } = field;
    return { value: isValueless(container, key) ? '' : (spellingOf(container, key) ?? 'null') };
  }
  if (!field || field.value === null)
    throw new InputError(`${describeResource(resource)} has no field ${path}`, declared);
  if (isContainer(field.value)) {
    context.report.warning(`is not expanded: ${path} holds more than one value`, declared);
    return undefined;
  }
  const text = textOf(field.container, field.key) ?? '';
  if (isSecret(resource) && field.path[0] !== 'metadata') context.conceal(text);
  return writtenAt(field.container, field.key);
}
