import { replacementsField } from '@krm-fleet/apply-replacements/engine';
import { schema as s } from '@krm-fleet/runtime';
import { annotations } from '@krm-fleet/set-annotations/engine';
import { imageRule } from '@krm-fleet/set-image/engine';
import { labelEntryFields, labels } from '@krm-fleet/set-labels/engine';
import { namespaceName } from '@krm-fleet/set-namespace/engine';
import { commonFields, exclude } from '@krm-fleet/transform';
import { vars } from '@krm-fleet/var-reference/engine';
import { replicaCounts } from './replicas.ts';

export const PIPE_HINT =
  'let kustomize do that part, and pipe in its output: kustomize build BASE | krm-fleet run CONFIG -';

const REFUSED = {
  bases: ['bases', 'components'],
  patches: ['patches', 'patchesStrategicMerge', 'patchesJson6902'],
  generators: ['generators', 'configMapGenerator', 'secretGenerator', 'generatorOptions'],
  charts: ['helmCharts', 'helmGlobals', 'helmChartInflationGenerator'],
  plugins: ['transformers', 'validators'],
  'build options': ['openapi', 'buildMetadata', 'sortOptions'],
};

const refusedFields: object = Object.fromEntries(
  Object.entries(REFUSED).flatMap(([what, names]) =>
    names.map((name) => [name, s.refused(`${what} are not supported; ${PIPE_HINT}`)]),
  ),
);

export const kustomizationFields = {
  resources: s.optional(s.list('Plain files, read when no other input is given.', s.string(''))),
  namespace: s.optional(namespaceName('The namespace to move to.', { minLength: 0 })),
  namePrefix: s.optional(s.text('Goes before each name.')),
  nameSuffix: s.optional(s.text('Goes after each name.')),
  labels: s.optional(
    s.list(
      'Labels; by default for metadata alone.',
      s.object('', { pairs: s.withDefault(labels(), {}), ...labelEntryFields, exclude }),
    ),
  ),
  commonLabels: s.optional(labels()),
  commonAnnotations: s.optional(annotations()),
  replicas: s.optional(replicaCounts),
  images: s.optional(s.list('Image rules, applied in order.', imageRule)),
  replacements: s.optional(replacementsField),
  vars: s.optional(vars),
  ...commonFields,
  ...refusedFields,
};
