import type { Var } from '@krm-fleet/kubernetes';
import { schema as s, type InferFields } from '@krm-fleet/runtime';
import { commonFields } from '@krm-fleet/transform';
import type { Mapping } from '@krm-fleet/yaml';
import { chart, helmGlobals, olderChart } from '../outside/chart-schema.ts';

export const KUSTOMIZATION = { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization' };
export const COMPONENT = { apiVersion: 'kustomize.config.k8s.io/v1alpha1', kind: 'Component' };

const names = (description: string) => s.optional(s.list(description, s.string('')));

/** The fields that say what a build gathers and how it ends. The engines bring the others. */
export const BUILD_FIELDS = {
  resources: names('Files of resources, and folders or git URLs of bases.'),
  bases: names('More resources.'),
  components: names('Folders or git URLs of Components, which work on all that has been gathered.'),
  generators: names('Configs of generators: files, folders, or their text.'),
  transformers: names('Configs of transformers, in the same forms.'),
  validators: names('Configs of functions that may fail, but change nothing.'),
  helmCharts: s.optional(s.list('Charts to render.', chart)),
  helmGlobals: s.optional(helmGlobals),
  helmChartInflationGenerator: s.optional(s.list('Charts, in the older spelling.', olderChart)),
  openapi: s.optional(
    s.object(
      'The schema that says how patches merge the lists of more kinds.',
      {
        path: s.optional(s.string('A Swagger 2 file.')),
        version: s.optional(s.choice("kustomize's own schema.", ['v1.21.2', ''])),
      },
      {
        open: true,
        check: ({ path, version }, refuse) => (path && version ? refuse('has both; keep one') : undefined),
      },
    ),
  ),
  buildMetadata: names(
    'Annotations or a label to add: originAnnotations, transformerAnnotations, managedByLabel.',
  ),
  sortOptions: s.optional(
    s.object(
      'The order of the output.',
      {
        order: s.choice('`legacy` sorts by kind, and `fifo` keeps the order of gathering.', [
          'legacy',
          'fifo',
        ]),
        legacySortOptions: s.optional(
          s.object('The kinds that come first and last.', { orderFirst: names(''), orderLast: names('') }),
        ),
      },
      {
        check({ order, legacySortOptions }, refuse) {
          if (order === 'fifo' && legacySortOptions) refuse('needs `order: legacy`', ['legacySortOptions']);
        },
      },
    ),
  ),
  ...commonFields,
};

export type KustomizationConfig = InferFields<typeof BUILD_FIELDS> &
  Mapping & { apiVersion?: string; kind?: string; namespace?: string; vars?: Var[] };
