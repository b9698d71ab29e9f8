import { replacementsField } from '@krm-fleet/apply-replacements/engine';
import { configMapFields, generatorOptions, secretFields } from '@krm-fleet/generate-config/engine';
import { BUILD_FIELDS } from '@krm-fleet/kustomize';
import { patchFields } from '@krm-fleet/patch/engine';
import { schema as s } from '@krm-fleet/sdk';
import { annotations } from '@krm-fleet/set-annotations/engine';
import { imageRule } from '@krm-fleet/set-image/engine';
import { labelEntryFields, labels } from '@krm-fleet/set-labels/engine';
import { namespaceName } from '@krm-fleet/set-namespace/engine';
import { replicasEntry } from '@krm-fleet/set-replicas/engine';
import { exclude } from '@krm-fleet/transform';
import { vars } from '@krm-fleet/var-reference/engine';

export const kustomizationFields = {
  ...BUILD_FIELDS,
  configMapGenerator: s.optional(s.list('ConfigMaps to make.', s.object('', configMapFields))),
  secretGenerator: s.optional(s.list('Secrets to make.', s.object('', secretFields))),
  generatorOptions: s.optional(generatorOptions),
  ...patchFields,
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
  replicas: s.optional(s.list('Replica counts, by workload name.', replicasEntry)),
  images: s.optional(s.list('Image rules, applied in order.', imageRule)),
  imageTags: s.optional(s.list('More image rules.', imageRule)),
  replacements: s.optional(replacementsField),
  vars: s.optional(vars),
};
