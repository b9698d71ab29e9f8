import { isDnsLabel } from '@krm-fleet/kubernetes';
import { configMap, defineFunction, nameOf, schema as s, type InferFields } from '@krm-fleet/sdk';
import { DEFAULTS, fieldSpecs, followingRenames, kptKinds, kustomizeKind } from '@krm-fleet/transform';
import type { NamespaceOptions } from './options.ts';
import { setNamespace } from './set-namespace.ts';
import { namespaceName } from './schema.ts';

const kptFields = {
  namespace: namespaceName('The namespace to move to.'),
  namespaceMatcher: s.optional(s.text('Move only what is in this namespace, or came from it.')),
};

function kptOptions({ namespace, namespaceMatcher }: InferFields<typeof kptFields>) {
  const from = namespaceMatcher ? [namespaceMatcher] : undefined;
  return { namespace, from, subjects: 'own', useOrigins: true, skipLocalConfig: true } as const;
}

export default defineFunction<NamespaceOptions>({
  name: 'set-namespace',
  summary: 'Moves resources to a namespace, and their references with them.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: NamespaceTransformer
metadata:
  name: to-prod
namespace: prod
from: [shop]
`,
  configs: [
    kustomizeKind({
      kind: 'NamespaceTransformer',
      description: "kustomize's spelling.",
      fields: {
        namespace: s.optional(namespaceName('The namespace to move to; `metadata.namespace` does the same.')),
        from: s.optional(
          s.list('Move only what is in these namespaces.', namespaceName(''), { minItems: 1 }),
        ),
        unsetOnly: s.optional(s.boolean('Fill in only what is missing or empty.')),
        setRoleBindingSubjects: s.withDefault(
          s.choice('Which subjects move, besides ServiceAccounts in the input.', [
            'defaultOnly',
            'allServiceAccounts',
            'none',
          ]),
          'defaultOnly',
        ),
        fieldSpecs: fieldSpecs('Replaces the default fields; `metadata.namespace` is always set.'),
      },
      check(config, fault) {
        const inMetadata = config.metadata?.namespace;
        if ('namespace' in config) return;
        if (!inMetadata) fault('is required: the namespace to move to', ['namespace']);
        else if (!isDnsLabel(inMetadata)) fault('is not a valid namespace', ['metadata', 'namespace']);
      },
      toOptions: ({ namespace, metadata, from, unsetOnly, setRoleBindingSubjects, fieldSpecs }) => ({
        namespace: namespace ?? metadata?.namespace ?? '',
        subjects: setRoleBindingSubjects,
        from,
        unsetOnly,
        fieldSpecs,
      }),
    }),
    ...kptKinds({
      kind: 'SetNamespace',
      formerKind: 'SetNamespaceConfig',
      description: "The kpt catalog's spelling.",
      fields: {
        ...kptFields,
        additionalNamespaceFields: fieldSpecs('Adds to the default fields.'),
        fieldSpecs: fieldSpecs("The catalog's other name for additionalNamespaceFields."),
      },
      toOptions: (config) => ({
        ...kptOptions(config),
        moreFieldSpecs: [...(config.additionalNamespaceFields ?? []), ...(config.fieldSpecs ?? [])],
      }),
    }),
    configMap({
      name: 'package context',
      when: (config) => nameOf(config) === 'kptfile.kpt.dev',
      data: s.object(
        "kpt's package context: the ConfigMap named kptfile.kpt.dev.",
        {
          ...kptFields,
          namespace: s.optional(kptFields.namespace),
          name: namespaceName("The package's name, used as the namespace."),
        },
        { open: true },
      ),
      toOptions: (data) => ({
        ...DEFAULTS,
        ...kptOptions({ ...data, namespace: data.namespace ?? data.name }),
      }),
    }),
    configMap({
      name: 'set-namespace',
      data: s.object('', kptFields),
      toOptions: (data) => ({ ...DEFAULTS, ...kptOptions(data) }),
    }),
  ],
  run: (options, context) => followingRenames(context, options, () => setNamespace(options, context)),
});
