import { groupOf } from '@krm-fleet/kubernetes';
import { editFields, parseSlashPath, type FieldEdit } from '@krm-fleet/kubernetes/field-path';
import {
  FieldTypes,
  convert,
  fitSchema,
  textOfWritten,
  typeOfExisting,
  type Written,
} from '@krm-fleet/kubernetes/types';
import { isSecretField } from '@krm-fleet/runtime';
import { InputError, ensureMap, isMap, type Context, type Resource, type Selector } from '@krm-fleet/sdk';
import { Targets, type CommonOptions } from '@krm-fleet/transform';
import { describeType, isContainer } from '@krm-fleet/yaml';
import { hasSegment, insertSegment } from './insert-segment.ts';

export const NAMESPACE_PATH = 'metadata/namespace';

export interface Target {
  selector?: Selector;
  fieldPath: string;
  filePathPosition?: number;
}

export interface ValueAddOptions extends CommonOptions {
  value: Written;
  targets: Target[];
}

/** It leaves references alone: wrap it in `followingRenames`. */
export function valueAdd(options: ValueAddOptions, context: Context): void {
  const { resources, dialect } = context;
  const targets = new Targets(resources, options);
  const types = new FieldTypes(resources.definitions);
  const text = textOfWritten(options.value) ?? '';

  for (const target of options.targets) {
    const { selector = {}, fieldPath, filePathPosition = 0 } = target;
    const expectedAt = context.workspace.insertions.isShared(target) ? undefined : filePathPosition;
    const withSegment = (path: string): string =>
      context.inPlace && hasSegment(path, expectedAt, text)
        ? path
        : insertSegment(path, filePathPosition, text);
    const segments = parseSlashPath(fieldPath);
    for (const resource of targets.select(selector)) {
      if (fieldPath === NAMESPACE_PATH) {
        move(resource, text, targets, context);
        continue;
      }
      const edit: FieldEdit = {
        types,
        create: true,
        excludes: options.exclude && ((path) => targets.excludesPath(resource, path)),
        beforeRename: () => (dialect.remembersFieldRenames ? resources.rememberId(resource) : undefined),
        newValue(existing, place, field) {
          if (isContainer(existing.value)) {
            const message = `is ${describeType(existing.value)}, but ${fieldPath} must lead to a single value`;
            throw new InputError(message, resource, place.path);
          }
          if (isSecretField(resource, place.path)) context.conceal(text);
          const value =
            filePathPosition > 0 ? { value: withSegment(textOfWritten(existing) ?? '') } : options.value;
          const bySchema = (): Written | undefined =>
            place.embedded ? undefined : fitSchema(types, resource, place.path, value, existing);
          const byDefault = (): Written => bySchema() ?? keepingType(value, existing);
          const overwrite = { incoming: value, existing: existing.value === null ? undefined : field };
          return dialect.fitValueAdd?.({ ...overwrite, bySchema, byDefault }) ?? byDefault();
        },
      };
      const miss = editFields(resource, segments, edit);
      if (miss) throw new InputError(`cannot reach ${fieldPath}: ${miss.reason}`, resource, miss.path);
    }
  }
}

/** Only a schema can refuse a value: this config has no way to name a type. */
function keepingType(value: Written, existing: Written): Written {
  const type = typeOfExisting(existing, value);
  return (type && convert(value, type)) ?? value;
}

function move(
  resource: Resource,
  namespace: string,
  targets: Targets,
  { resources, dialect }: Context,
): void {
  if (dialect.remembersFieldRenames) resources.rememberId(resource);
  if (!resources.isClusterScoped(resource) && !targets.excludesPath(resource, NAMESPACE_PATH))
    ensureMap(resource, resource, 'metadata').namespace = namespace;

  const isBinding =
    groupOf(resource) === 'rbac.authorization.k8s.io' && resource.kind.endsWith('RoleBinding');
  if (!isBinding || !Array.isArray(resource.subjects) || targets.excludesPath(resource, 'subjects/namespace'))
    return;
  for (const subject of resource.subjects.filter(isMap)) {
    if (
      subject.name === 'default' &&
      ((subject.kind ?? 'ServiceAccount') === 'ServiceAccount' || !dialect.knowsKinds)
    )
      subject.namespace = namespace;
  }
}
