import { configMap, defineFunction, schema as s } from '@krm-fleet/sdk';
import {
  DEFAULTS,
  followingRenames,
  kustomizeKind,
  selectorFields,
  type CommonOptions,
} from '@krm-fleet/transform';
import { applyPatches } from './apply.ts';
import { loadEntry, loadJsonPatch, loadMergePatches, sourceOf, sourcesIn, type Patch } from './load.ts';
import { freezeOtherPatchFiles, withoutFileAnnotations } from './patch-files.ts';
import { takesIdAway } from './removals.ts';
import { entryFields, namedTarget, oneSource, optionFields, path } from './schema.ts';
import { checkSecondRun } from './second-run.ts';

const LOADING = { lenient: true };

const flag = ({ json }: { json: { description?: string } }) =>
  s.optional(s.choice(json.description ?? '', ['true', 'false']));

const pairs = s.object(
  '',
  {
    patch: entryFields.patch,
    path,
    ...selectorFields,
    allowNameChange: flag(optionFields.allowNameChange),
    allowKindChange: flag(optionFields.allowKindChange),
  },
  { check: oneSource('patch') },
);

export default defineFunction<CommonOptions & { patches: Patch[] }>({
  name: 'patch',
  summary: 'Applies strategic merge patches and JSON patches.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PatchTransformer
metadata:
  name: memory
target: {kind: Deployment, labelSelector: tier=web}
patch: |
  spec:
    template:
      spec:
        containers:
        - name: app
          resources: {limits: {memory: 1Gi}}
`,
  configs: [
    kustomizeKind({
      kind: 'PatchTransformer',
      description: 'One patch of either kind, like an entry of `patches`.',
      fields: entryFields,
      check: oneSource('patch'),
      toOptions: (config, context) => ({
        patches: withoutFileAnnotations(loadEntry(config, 'patch', context, LOADING)),
      }),
    }),
    kustomizeKind({
      kind: 'PatchStrategicMergeTransformer',
      description: 'Strategic merge patches, each for the resource that it names.',
      fields: {
        paths: s.optional(s.list('Files that hold patches, or their text.', s.string(''))),
        patches: s.optional(s.string('The text of more patches.')),
      },
      check: ({ paths, patches }, refuse) =>
        paths?.length || patches ? undefined : refuse('needs "paths" or "patches"'),
      toOptions(config, context) {
        const sources = [
          ...sourcesIn(config.paths ?? [], 'paths'),
          ...(config.patches ? [sourceOf(config, 'patches', 'patches')] : []),
        ];
        return { patches: withoutFileAnnotations(loadMergePatches(sources, context, LOADING)) };
      },
    }),
    kustomizeKind({
      kind: 'PatchJson6902Transformer',
      description: 'One JSON patch.',
      fields: {
        target: namedTarget,
        path,
        jsonOp: s.optional(s.string('The text of the list of operations.')),
      },
      check: oneSource('jsonOp'),
      toOptions: (config, context) => ({
        patches: loadJsonPatch(sourceOf(config, 'jsonOp', 'jsonOp'), config.target, context, LOADING),
      }),
    }),
    configMap({
      name: 'patch',
      data: pairs,
      toOptions(data, context) {
        const { patch: _text, path: _file, allowNameChange, allowKindChange, ...selector } = data;
        // The runtime knows where `data` stands, and would not know a copy.
        const entry = Object.assign(data, {
          target: Object.keys(selector).length > 0 ? selector : undefined,
          options: {
            allowNameChange: allowNameChange === 'true',
            allowKindChange: allowKindChange === 'true',
          },
        });
        return { ...DEFAULTS, patches: withoutFileAnnotations(loadEntry(entry, 'patch', context, LOADING)) };
      },
    }),
  ],
  run(options, context) {
    freezeOtherPatchFiles(context);
    let patched: ReturnType<typeof applyPatches> = new Set();
    const work = (): void => {
      patched = applyPatches(options.patches, context, options);
    };
    // Following looks at every resource, which a pipeline of many small patches would do again and again.
    if (options.patches.some(takesIdAway)) followingRenames(context, options, work);
    else work();
    checkSecondRun(options.patches, patched, context, options);
  },
});
