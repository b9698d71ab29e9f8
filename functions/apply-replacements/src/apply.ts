import { isBase64, isSecret } from '@krm-fleet/kubernetes';
import {
  OpenText,
  editFields,
  parseFieldPath,
  type FieldEdit,
  type Miss,
  type Place,
} from '@krm-fleet/kubernetes/field-path';
import { FieldTypes, writtenAt, type Written } from '@krm-fleet/kubernetes/types';
import { isSecretField } from '@krm-fleet/runtime';
import { InputError, type Context, type Resource } from '@krm-fleet/sdk';
import { Targets, type TargetOptions } from '@krm-fleet/transform';
import { isContainer, measure } from '@krm-fleet/yaml';
import type { Replacement } from './load.ts';
import { newValue, type Overwritten, type Write } from './new-value.ts';
import type { Search } from './parts.ts';
import { DEFAULT_PATH, SourceReader, type SourceValue } from './read-source.ts';
import { Selection } from './selection.ts';
import type { Target } from './schema.ts';
import { Secrets } from './secrets.ts';

/** Far above any resource that a cluster takes. Copies of copies would otherwise double until memory runs out. */
const MAX_COPIED_VALUES = 200_000;

/** Runs the replacements in order. It leaves references alone: wrap it in `followingRenames`. */
export function applyReplacements(
  replacements: readonly Replacement[],
  context: Context,
  options: TargetOptions = {},
): void {
  if (replacements.length === 0) return;
  const engine = new Engine(context, options);
  for (const replacement of replacements)
    context.rule(replacement.label, () => engine.apply(replacement), [replacement.entry]);
  engine.openText.closeAll();
}

function describeMiss({ reason, creatable }: Miss, fieldPath: string): string {
  const advice = creatable ? '; correct the path, or set options.create or options.ifMissing' : '';
  return `cannot reach ${fieldPath}: ${reason}${advice}`;
}

class Engine {
  readonly openText = new OpenText();
  private readonly selection: Selection;
  private readonly secrets: Secrets;
  private readonly reader: SourceReader;
  private readonly types: FieldTypes;
  private readonly targets: Targets;

  constructor(
    private readonly context: Context,
    private readonly options: TargetOptions,
  ) {
    this.selection = new Selection(context.resources);
    this.secrets = new Secrets(context);
    this.reader = new SourceReader(this.selection, this.secrets, context.dialect, this.openText);
    this.types = new FieldTypes(context.resources.definitions);
    this.targets = new Targets(context.resources, options);
  }

  apply({ label, entry }: Replacement): void {
    const value = this.reader.valueOf(entry);
    if (!value) return;
    if (measure(value.value).size > MAX_COPIED_VALUES) {
      throw new InputError(
        `copies more than the limit of ${MAX_COPIED_VALUES} values; is a field copied into itself?`,
        entry,
      );
    }
    for (const target of entry.targets ?? []) {
      const { options = {}, fieldPaths } = target;
      const paths = (fieldPaths?.length ? fieldPaths : [DEFAULT_PATH]).map((text) => ({
        text,
        segments: parseFieldPath(text),
      }));
      const search = this.searchFor(target);
      for (const resource of this.select(target)) {
        const write = {
          resource,
          incoming: value,
          options,
          search,
          types: this.types,
          dialect: this.context.dialect,
        };
        if (value.secret) this.openText.closeWithin(resource, []);
        for (const { text, segments } of paths) {
          const miss = editFields(resource, segments, this.editFor(write, value, { label, entry }, text));
          if (miss && options.ifMissing !== 'skip')
            throw new InputError(`${label} ${describeMiss(miss, text)}`, resource, miss.path);
        }
      }
    }
  }

  private searchFor(target: Target): Search {
    const { inPlace, workspace } = this.context;
    if (!inPlace) return 'nowhere';
    return workspace.insertions.isShared(target) ? 'anywhere' : 'at its index';
  }

  private select({ select, reject = [] }: Target): Resource[] {
    const rejections = reject
      .filter((selector) => Object.values(selector).some(Boolean))
      .map((selector) => this.context.resources.matcher(selector, 'replacement reject'));
    return this.selection
      .select(select, 'replacement target')
      .filter(
        (resource) =>
          this.targets.includesFor(select, resource) && !rejections.some((matches) => matches(resource)),
      );
  }

  private editFor(
    write: Write,
    source: SourceValue,
    { label, entry }: Replacement,
    fieldPath: string,
  ): FieldEdit {
    const { resource, options } = write;
    let secret = source.secret;
    let sources = source.fields;
    return {
      dialect: write.dialect,
      // An explanation shows each edit, and a secret must be known in the text at once.
      openText: this.context.explains || secret ? undefined : this.openText,
      types: this.types,
      create: options.create === true,
      encoded: options.encoding === 'base64' && write.dialect.honoursAllOptions,
      excludes: this.options.exclude && ((path) => this.targets.excludesPath(resource, path)),
      beforeRename: () => this.selection.rememberId(resource),
      newValue: (existing, place, field) => {
        if (isSecretField(resource, place.path)) this.secrets.add(source);
        const result = this.checked(write, field, place, `${label} at ${fieldPath}`);
        // A field that is edited in part may hold a secret from an earlier replacement.
        secret = source.secret || isSecretField(resource, place.path) || this.secrets.has(existing);
        if (secret) this.secrets.add(result);
        const inPart = options.delimiter || place.embedded;
        sources = inPart ? [{ resource, path: place.path }, ...(source.fields ?? [])] : source.fields;
        return result;
      },
      wrote: (container, key, old) => {
        this.context.because(container, key, label, [entry], sources);
        const written = writtenAt(container, key);
        if (!isContainer(written.value) && (secret || this.secrets.has({ value: old ?? null })))
          this.secrets.add(written);
      },
    };
  }

  private checked(write: Write, field: Overwritten, place: Place, label: string): Written {
    const { resource } = write;
    const { path } = place;
    let result: Written;
    try {
      result = newValue(write, field, place);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${error.message} (${label})`, resource, error.where ? error.path : path);
    }
    const { value } = result;
    if (
      isSecret(resource) &&
      path[0] === 'data' &&
      !place.embedded &&
      typeof value === 'string' &&
      !isBase64(value)
    ) {
      const message = `the new value is not base64, which the API server refuses; set options.encoding to base64 (${label})`;
      this.context.report.warning(message, resource, path);
    }
    return result;
  }
}
