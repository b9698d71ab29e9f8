import { fieldPath, isHostAnnotation, isSecret, type FieldSpec, type Var } from '@krm-fleet/kubernetes';
import { FieldTypes, convert, textOfWritten, writtenAt, type Written } from '@krm-fleet/kubernetes/types';
import { InputError, isMap, wrongType, type Context, type Resource } from '@krm-fleet/sdk';
import { Targets, type CommonOptions } from '@krm-fleet/transform';
import { child, isUntyped, setChild, setTied, type Container, type Key } from '@krm-fleet/yaml';
import { defaultFields, podFields } from './fields.ts';
import { resolveVar } from './resolve.ts';

export interface VarOptions extends CommonOptions {
  vars: readonly Var[];
  /** The resource that each var means, where the caller has settled that. */
  referents?: ReadonlyMap<string, Resource> | undefined;
  /** Replaces the default fields. */
  fieldSpecs?: FieldSpec[] | undefined;
}

/** `$$`, which stands for `$`, or `$(NAME)`. */
export const MENTION = /\$\$|\$\(([^)]*)\)/g;

export function expandVars(options: VarOptions, context: Context): void {
  const { vars, configuration } = options;
  const { dialect } = context;
  const textOf = (value: Written): string => dialect.formatVar?.(value) ?? textOfWritten(value) ?? '';
  const declarations = new Map(vars.map((declared) => [declared.name, declared]));
  if (vars.length === 0) return;
  const values = new Map(
    vars.map((declared) => [
      declared.name,
      resolveVar(declared, options.referents?.get(declared.name), context),
    ]),
  );
  const unused = new Set(values.keys());
  const types = new FieldTypes(context.resources.definitions);
  const targets = new Targets(context.resources, options);
  const done = new Map<Container, Set<Key>>();

  const use = (name: string | undefined, resource: Resource): Written | undefined => {
    const found = name === undefined ? undefined : values.get(name);
    unused.delete(name ?? '');
    if (found && isSecret(resource)) context.conceal(textOf(found));
    return found;
  };

  const expand = (resource: Resource, holder: Container, key: Key): void => {
    if (dialect.varsQuoteUntyped && isUntyped(holder, key))
      setChild(holder, key, textOfWritten(writtenAt(holder, key)) ?? 'null');
    const text = child(holder, key);
    if (typeof text !== 'string' || !text.includes('$') || isHostAnnotation(String(key))) return;
    // One spec may name a map and another a key in it.
    if (
      (done.get(holder)?.has(key) && !dialect.repeatsFields) ||
      targets.excludesField(resource, holder, key)
    )
      return;
    done.set(holder, (done.get(holder) ?? new Set<Key>()).add(key));

    const credit = (name = ''): void =>
      context.because(holder, key, `var ${name}`, [declarations.get(name) ?? vars]);
    const wholeName = /^\$\(([^)]*)\)$/.exec(text)?.[1];
    const incoming = use(wholeName, resource);
    if (!incoming) {
      const expanded = text.replace(MENTION, (mention, name?: string) => {
        const found = use(name, resource);
        if (found) credit(name);
        return found ? textOf(found) : mention === '$$' && !context.inPlace ? '$' : mention;
      });
      return expanded === text ? undefined : setTied(holder, key, expanded);
    }
    const bySchema = (): Written | undefined => {
      const path = fieldPath(resource, holder, key);
      const type = types.typeAt(resource, path);
      const converted = type && convert(incoming, type, { fractions: true });
      if (type && !converted)
        throw new InputError(`needs a value of type ${type}, which ${text} does not hold`, resource, path);
      return converted;
    };
    const byDefault = (): Written => bySchema() ?? incoming;
    const { value, spelling } =
      dialect.fitVar?.({ incoming, existing: { container: holder, key }, bySchema, byDefault }) ??
      byDefault();
    setTied(holder, key, value, spelling);
    credit(wholeName);
  };

  const defaults = [...defaultFields(), ...configuration.workloads.flatMap(podFields)];
  targets.eachField(
    [...(options.fieldSpecs ?? defaults), ...configuration.varReference].map((spec) => ({
      ...spec,
      create: false,
    })),
    ({ resource, parent, key }) => {
      const value = child(parent, key);
      const stray =
        Array.isArray(value) && dialect.refusesScalars
          ? value.findIndex((item) => typeof item !== 'string')
          : -1;
      if (Array.isArray(value) && stray >= 0)
        throw wrongType(resource, value, stray, 'a string, while there are vars');
      if (Array.isArray(value)) value.forEach((_, index) => expand(resource, value, index));
      else if (isMap(value)) for (const name of Object.keys(value)) expand(resource, value, name);
      else expand(resource, parent, key);
    },
  );
  // After one run in place, no mention is left.
  for (const declared of context.inPlace ? [] : vars)
    if (unused.has(declared.name))
      context.report.warning(`the var ${declared.name} is never used`, declared, [], { code: 'unused-var' });
}
