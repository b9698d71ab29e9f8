import { isDnsLabel } from '@krm-fleet/kubernetes';
import { parseSlashPath } from '@krm-fleet/kubernetes/field-path';
import { writtenAt, textOfWritten, type Written } from '@krm-fleet/kubernetes/types';
import {
  InputError,
  configMap,
  defineFunction,
  defineShape,
  schema as s,
  type ConfigContext,
  type Mapping,
} from '@krm-fleet/sdk';
import { DEFAULTS, envelope, followingRenames, kustomizeKind, selectorFields } from '@krm-fleet/transform';
import { parse } from 'pathe';
import { NAMESPACE_PATH, valueAdd, type Target, type ValueAddOptions } from './value-add.ts';

const fieldPath = s.string('Keys joined by `/`, with indexes and `[key=value]`. It is created if missing.', {
  check: (text) => void parseSlashPath(text),
});

const targets = s.list(
  'Where to write the value.',
  s.object('', {
    selector: s.optional(s.object('The resources; all if left out.', selectorFields)),
    fieldPath,
    filePathPosition: s.optional(
      s.integer('Insert the value as this segment of a slash-separated path, from 1. 0 overwrites.', {
        minimum: 0,
      }),
    ),
  }),
);

const targetFile = defineShape('ValueAdd target file', s.object('', { targets, ...envelope }), {
  anyCase: true,
});

function valueOf(config: Mapping, { files }: ConfigContext): Written {
  const given = writtenAt(config, 'value');
  if (typeof given.value === 'number' || typeof given.value === 'boolean') return given;
  const value = textOfWritten(given)?.trim();
  if (value) return { value };
  // A container starts in a top-level folder, whose name says nothing about the package.
  const { root, dir, base } = parse(files.pathOf('.'));
  if (dir === root)
    throw new InputError('is required here: a container has no folder to be named after', config, ['value']);
  return { value: base };
}

function targetsIn(file: string | { targets: Target[] }, config: Mapping, context: ConfigContext): Target[] {
  if (typeof file !== 'string') return file.targets;
  const read = (): Target[] =>
    context.files.read(file).flatMap((document) => context.check(document, targetFile)?.targets ?? []);
  return context.attempt(read, config, ['targetFilePath']) ?? [];
}

function checkNamespaceTargets(
  all: Target[],
  value: Written,
  config: Mapping,
  { report }: ConfigContext,
): void {
  const moves = all.filter(({ fieldPath }) => fieldPath === NAMESPACE_PATH);
  if (moves.length > 0 && !isDnsLabel(textOfWritten(value) ?? '')) {
    const origin = config.value ? '' : " (it is the folder's name)";
    const message = `cannot be a namespace${origin}: use at most 63 lower-case letters, digits and dashes`;
    report.error(message, config, ['value']);
  }
  for (const target of moves) {
    if (target.filePathPosition) report.warning('has no effect on a namespace', target, ['filePathPosition']);
  }
}

export default defineFunction<ValueAddOptions>({
  name: 'value-add',
  summary: 'Writes one value into fields, or inserts it into the file paths that they hold.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: ValueAddTransformer
metadata:
  name: outlet
value: outlet
targets:
- selector: {kind: PersistentVolume}
  fieldPath: spec/nfs/path
  filePathPosition: 2
`,
  configs: [
    kustomizeKind({
      kind: 'ValueAddTransformer',
      description: "kustomize's spelling.",
      fields: {
        value: s.optional({
          ...s.text("The value. If left out, the name of the config's folder."),
          asWritten: false,
        }),
        targets: s.optional(targets),
        targetFilePath: s.optional(
          s.fileOr('More `targets`: a file name, or its content inline.', s.object('', { targets })),
        ),
      },
      toOptions(config, context) {
        const map = config as Mapping;
        const value = valueOf(map, context);
        const more = config.targetFilePath ? targetsIn(config.targetFilePath, map, context) : [];
        const all = [...(config.targets ?? []), ...more];
        if (all.length === 0) context.report.error('needs at least one target', config, ['targets']);
        checkNamespaceTargets(all, value, map, context);
        return { value, targets: all };
      },
    }),
    configMap({
      name: 'value-add',
      data: s.object('One target, with the fields of its selector.', {
        value: s.text('The value.', { minLength: 1 }),
        fieldPath,
        filePathPosition: s.optional(
          s.text('Insert the value as this segment of a path.', {
            pattern: '^[0-9]{1,9}$',
            hint: 'a whole number',
          }),
        ),
        ...selectorFields,
      }),
      toOptions(data, context) {
        const { value, fieldPath: path, filePathPosition = 0, ...selector } = data;
        const target = { selector, fieldPath: path, filePathPosition: Number(filePathPosition) };
        context.files.sources.registerPart(target, data);
        checkNamespaceTargets([target], { value }, data, context);
        return { ...DEFAULTS, value: { value }, targets: [target] };
      },
    }),
  ],
  needs: ({ targets }) => ({ chains: targets.length > 1 }),
  run: (options, context) => followingRenames(context, options, () => valueAdd(options, context)),
});
