import {
  CONTAINER_LISTS,
  POD_HOLDERS,
  isCrd,
  joinPath,
  wrongType,
  type FieldSpec,
  type Resource,
} from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import { Targets, type CommonOptions, type Configuration } from '@krm-fleet/transform';
import { child, isMap, setChild, type Container, type Key, type Mapping, type Value } from '@krm-fleet/yaml';
import { compileRule, type ImageRule } from './rule.ts';

export interface ImageOptions extends CommonOptions {
  rules: ImageRule[];
  /** Replaces the default fields. Container lists are searched in any case. */
  fieldSpecs?: FieldSpec[] | undefined;
  moreFieldSpecs?: FieldSpec[] | undefined;
}

function defaultFields({ workloads }: Configuration): FieldSpec[] {
  const holders = [{ podTemplate: '' }, { podTemplate: 'spec/template' }, ...POD_HOLDERS, ...workloads];
  return holders.map((holder) => ({
    ...holder,
    path: joinPath(holder.podTemplate, 'spec/volumes[]/image/reference'),
  }));
}

/** Calls `visit` for each container, in any kind and at any depth. */
function eachContainer(value: Value | undefined, visit: (container: Mapping) => void): void {
  if (Array.isArray(value)) for (const item of value) eachContainer(item, visit);
  if (!isMap(value)) return;
  for (const key of Object.keys(value)) {
    const inner = value[key];
    if (typeof inner !== 'object') continue;
    if (Array.isArray(inner) && CONTAINER_LISTS.includes(key))
      for (const item of inner) if (isMap(item)) visit(item);
    eachContainer(inner, visit);
  }
}

export function setImages(options: ImageOptions, context: Context): void {
  const { configuration, fieldSpecs = defaultFields(configuration), moreFieldSpecs = [] } = options;
  const targets = new Targets(context.resources, options);
  const rules = options.rules.map((rule) => ({ ...rule, apply: compileRule(rule) }));
  for (const rule of options.rules) {
    if (rule.tagSuffix && (rule.newTag || rule.digest))
      context.report.warning('is not used, because newTag or digest is given', rule, ['tagSuffix']);
  }
  const containersDone = new Set<Container>();

  const update = (resource: Resource, holder: Container, key: Key): void => {
    if (targets.excludesField(resource, holder, key)) return;
    for (const { name, container, apply } of rules) {
      const reference = child(holder, key);
      if (typeof reference !== 'string' || (container && container !== child(holder, 'name'))) continue;
      const updated = apply(reference);
      if (updated === reference) continue;
      setChild(holder, key, updated);
      context.because(holder, key, `image ${name}`);
    }
  };

  for (const resource of targets.resources) {
    if (isCrd(resource)) continue;
    eachContainer(resource, (container) => {
      containersDone.add(container);
      update(resource, container, 'image');
    });
  }
  targets.eachField(
    [...fieldSpecs, ...moreFieldSpecs, ...configuration.images],
    ({ resource, parent, key, spec }) => {
      const value = child(parent, key);
      if (isCrd(resource) || (key === 'image' && containersDone.has(parent))) return;
      if (isMap(value) && spec.kind) throw wrongType(resource, parent, key, 'a string, to hold an image');
      if (Array.isArray(value)) value.forEach((_, index) => update(resource, value, index));
      else update(resource, parent, key);
    },
  );
}
