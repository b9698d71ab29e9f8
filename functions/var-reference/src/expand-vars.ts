import {
  InputError,
  fieldPath,
  isHostAnnotation,
  isSecret,
  type FieldSpec,
  type Resource,
} from '@krm-fleet/kubernetes';
import { FieldTypes, type FieldType } from '@krm-fleet/kubernetes/types';
import type { Context } from '@krm-fleet/runtime';
import { Targets, type CommonOptions } from '@krm-fleet/transform';
import { child, isMap, resolvePlain, setChild, type Container, type Key, type Scalar } from '@krm-fleet/yaml';
import { defaultFields, podFields } from './fields.ts';
import { resolveVar, type Var, type VarValue } from './resolve.ts';

export interface VarOptions extends CommonOptions {
  vars: Var[];
  /** Replaces the default fields. */
  fieldSpecs?: FieldSpec[] | undefined;
}

const MENTION = /\$\$|\$\(([^()$]*)\)/g;

/** The value in the type that the field needs, or undefined if it cannot have that type. */
function convert({ value, text }: VarValue, type: FieldType | undefined): Scalar | undefined {
  const isWhole = /^-?(?:0|[1-9]\d*)$/.test(text) || Number.isInteger(value);
  const read = typeof value === 'string' ? resolvePlain(value) : value;
  switch (type) {
    case 'string':
      return text;
    case 'integer':
      return isWhole ? read : undefined;
    case 'int-or-string':
      return isWhole ? read : text;
    case 'number':
      return typeof read === 'number' ? read : undefined;
    case 'boolean':
      return typeof read === 'boolean' ? read : undefined;
    default:
      return value;
  }
}

export function expandVars(options: VarOptions, context: Context): void {
  const { vars, configuration } = options;
  if (vars.length === 0) return;
  const values = new Map(vars.map((declared) => [declared.name, resolveVar(declared, context)]));
  const unused = new Set(values.keys());
  const types = new FieldTypes(context.resources.all);
  const targets = new Targets(context.resources, options);
  const done = new Map<Container, Set<Key>>();

  const use = (name: string | undefined, resource: Resource): VarValue | undefined => {
    const found = name === undefined ? undefined : values.get(name);
    unused.delete(name ?? '');
    if (found && isSecret(resource)) context.conceal(found.text);
    return found;
  };

  const expand = (resource: Resource, holder: Container, key: Key): void => {
    const text = child(holder, key);
    if (typeof text !== 'string' || !text.includes('$') || isHostAnnotation(String(key))) return;
    // One spec may name a map and another a key in it.
    if (done.get(holder)?.has(key) || targets.excludesField(resource, holder, key)) return;
    done.set(holder, (done.get(holder) ?? new Set<Key>()).add(key));

    const whole = use(/^\$\(([^()$]*)\)$/.exec(text)?.[1], resource);
    if (!whole) {
      const expanded = text.replace(MENTION, (mention, name?: string) =>
        mention === '$$' ? '$' : (use(name, resource)?.text ?? mention),
      );
      return setChild(holder, key, expanded);
    }
    const path = fieldPath(resource, holder, key);
    const type = types.typeAt(resource, path);
    const converted = convert(whole, type);
    if (converted === undefined)
      throw new InputError(`needs a value of type ${type}, which ${text} does not hold`, resource, path);
    setChild(holder, key, converted, whole.text);
  };

  const defaults = [...defaultFields(), ...configuration.workloads.flatMap(podFields)];
  targets.eachField(
    [...(options.fieldSpecs ?? defaults), ...configuration.varReference],
    ({ resource, parent, key }) => {
      const value = child(parent, key);
      if (Array.isArray(value)) value.forEach((_, index) => expand(resource, value, index));
      else if (isMap(value)) for (const name of Object.keys(value)) expand(resource, value, name);
      else expand(resource, parent, key);
    },
  );
  for (const declared of vars)
    if (unused.has(declared.name)) context.report.warning(`the var ${declared.name} is never used`, declared);
}
