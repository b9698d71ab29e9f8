import type { FieldSpec } from '@krm-fleet/kubernetes';
import { mergeConfigurations, type Configuration } from '@krm-fleet/transform';
import type { FIELD_LISTS } from './dialect/default-fields.ts';

export interface LabelEntry {
  includeSelectors?: boolean | undefined;
  includeTemplates?: boolean | undefined;
  fields?: FieldSpec[] | undefined;
}

/** Which fields the transformers edit, given the `configurations` and `crds` that have been met so far. */
export interface Fields {
  /** What engines add to their default fields. */
  readonly configuration: Configuration;
  /** What replaces an engine's default fields, if anything does. */
  specs(list: (typeof FIELD_LISTS)[number]): FieldSpec[] | undefined;
  labelSpecs(entry: LabelEntry): { fieldSpecs?: FieldSpec[]; moreFieldSpecs?: FieldSpec[] | undefined };
  /** With those of a base. */
  withBase(base: this): Fields;
  /** With a kustomization's own `configurations`, and then its `crds`. */
  withOwn(configurations: readonly Configuration[], crds: readonly Configuration[]): Fields;
}

/** Configurations add to the defaults, and a field that several of them name is edited once. */
export class AddedFields implements Fields {
  private merged: Configuration | undefined;

  constructor(private readonly parts: ReadonlySet<Configuration> = new Set()) {}

  get configuration(): Configuration {
    return (this.merged ??= mergeConfigurations([...this.parts]));
  }

  specs(): undefined {
    return undefined;
  }

  labelSpecs({ fields }: LabelEntry): ReturnType<Fields['labelSpecs']> {
    return { moreFieldSpecs: fields };
  }

  withBase(base: AddedFields): Fields {
    return this.withOwn([...base.parts], []);
  }

  withOwn(configurations: readonly Configuration[], crds: readonly Configuration[]): Fields {
    const parts = [...configurations, ...crds].filter((part) => !this.parts.has(part));
    return parts.length === 0 ? this : new AddedFields(new Set([...this.parts, ...parts]));
  }
}
