import type { KindFactsEntry } from '@krm-fleet/kubernetes';
import {
  defineShape,
  schema as s,
  type ConfigContext,
  type Infer,
  type InferFields,
} from '@krm-fleet/runtime';
import { markedFields, typeDefinitions } from './crds.ts';
import { kindFactsEntry } from './kind-facts.ts';
import { envelope, fieldSpec, fieldSpecs, kindFilterFields } from './schemas.ts';

const nameReference = s.object('', {
  ...kindFilterFields,
  kind: s.string('The kind that is referred to.', { minLength: 1 }),
  fieldSpecs: s.withDefault(s.list('The fields that hold its name.', fieldSpec), []),
});

const workload = s.object('', {
  ...kindFilterFields,
  kind: s.string('The kind.', { minLength: 1 }),
  podTemplate: s.string("The path of the pods' `metadata` and `spec`."),
  selector: s.optional(s.string('The path of the label selector that finds those pods.')),
});

const lists = {
  namespace: fieldSpecs('Fields that hold the namespace.'),
  namePrefix: fieldSpecs('Fields that take the prefix.'),
  nameSuffix: fieldSpecs('Fields that take the suffix.'),
  commonLabels: fieldSpecs('Maps that get the labels with includeSelectors.'),
  templateLabels: fieldSpecs('Maps that get the labels with includeTemplates or includeSelectors.'),
  labels: fieldSpecs('Maps that always get the labels.'),
  commonAnnotations: fieldSpecs('Maps that take annotations.'),
  images: fieldSpecs('Fields that hold an image.'),
  varReference: fieldSpecs('Fields in which vars are expanded.'),
  replicas: fieldSpecs('Fields that hold a replica count.'),
  nameReference: s.optional(s.list('References to follow.', nameReference)),
  workloads: s.optional(s.list('Custom kinds to treat like a Deployment.', workload)),
  kindFacts: s.optional(
    s.list(
      'The scope, references, selectors, images and made objects of kinds; see docs/kind-facts.md.',
      s.anyMap(''),
    ),
  ),
};

const configuration = s.object('', lists);

const configurationFile = defineShape('configuration file', s.object('', { ...lists, ...envelope }), {
  anyCase: true,
});
const crdsFile = defineShape('crds file', typeDefinitions);

/** What `configurations` and `crds` add to the default fields. */
export type Configuration = Required<Omit<Infer<typeof configuration>, 'kindFacts'>> & {
  kindFacts: KindFactsEntry[];
};

export const configurationFields = {
  configurations: s.optional(
    s.list('More fields and references: file names, or their content inline.', s.fileOr('', configuration)),
  ),
  crds: s.optional(
    s.list(
      'OpenAPI definitions that mark such fields: file names, or their content inline.',
      s.fileOr('', typeDefinitions),
    ),
  ),
};

export function mergeConfigurations(parts: Partial<Configuration>[]): Configuration {
  const keys = Object.keys(lists) as (keyof Configuration)[];
  return Object.fromEntries(
    keys.map((key) => [key, parts.flatMap((part): object[] => part[key] ?? [])]),
  ) as Configuration;
}

export const NO_CONFIGURATION = mergeConfigurations([]);

export function loadConfiguration(
  config: InferFields<typeof configurationFields>,
  context: ConfigContext,
): Configuration {
  return mergeConfigurations([
    ...context.load(config.configurations, configurationFile).map(({ kindFacts = [], ...others }) => ({
      ...others,
      kindFacts: kindFacts.flatMap((entry) => context.check(entry, kindFactsEntry) ?? []),
    })),
    ...context.load(config.crds, crdsFile).map(markedFields),
  ]);
}
