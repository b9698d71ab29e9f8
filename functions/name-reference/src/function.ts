import type { Rename } from '@krm-fleet/kubernetes';
import { configMap, defineFunction, nameOf, namespaceOf, schema as s, type Context } from '@krm-fleet/sdk';
import { DEFAULTS, followingRenames, kustomizeKind, type CommonOptions } from '@krm-fleet/transform';

const rename = s.object('', {
  kind: s.string('The kind of the renamed resource.', { minLength: 1 }),
  from: s.text('Its old name.', { minLength: 1 }),
  to: s.text('Its new name.', { minLength: 1 }),
  group: s.optional(s.string('Its API group, if that matters; `core` for the core group.')),
  namespace: s.optional(s.text('Its namespace, if that matters.')),
});

const renames = s.list('Renames that were made elsewhere.', rename, {
  check(entries, fault) {
    const seen = new Set<string>();
    for (const [index, entry] of entries.entries()) {
      const renamed = JSON.stringify([entry?.group, entry?.kind, entry?.namespace, entry?.from]);
      if (entry?.from !== undefined && seen.has(renamed))
        fault('is renamed twice; keep one entry', [index, 'from']);
      seen.add(renamed);
    }
  },
});

/** With a to b and b to c, a reference to b is either old or done, and only the absence of any b tells which. */
function refuseReusedNames(entries: Rename[], { resources, report }: Context): void {
  for (const entry of entries) {
    const { kind, from, to, namespace } = entry;
    const isSameScope = (other: string | undefined) => !namespace || !other || other === namespace;
    const onward = entries.find(
      (other) => other.kind === kind && other.from === to && isSameScope(other.namespace),
    );
    if (!onward || onward.to === to) continue;
    if (
      resources.named(
        to,
        ({ value }) => value.kind === kind && nameOf(value) === to && isSameScope(namespaceOf(value)),
      ).length === 0
    )
      continue;
    report.error(
      `in place, a second run would rename "${to}" on to "${onward.to}", though it now means the former "${from}"; make these renames in separate runs, or print the result`,
      entry,
      ['to'],
    );
  }
}

export default defineFunction<CommonOptions & { renames: Rename[] }>({
  name: 'name-reference',
  summary:
    'Points references at resources that were renamed elsewhere, and warns of those that point at nothing.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: NameReferenceTransformer
metadata:
  name: new-settings
renames:
- {kind: ConfigMap, from: settings, to: settings-v2}
`,
  configs: [
    kustomizeKind({
      kind: 'NameReferenceTransformer',
      description: "Follows `renames`, and the names that resources had in kustomize's bases.",
      fields: { renames: s.withDefault(renames, []) },
      toOptions: (config) => ({ renames: config.renames }),
    }),
    configMap({
      name: 'name-reference',
      data: s.object(
        'One rename, or no keys at all.',
        {
          ...rename.fields,
          kind: s.optional(rename.fields.kind),
          from: s.optional(rename.fields.from),
          to: s.optional(rename.fields.to),
        },
        {
          check(data, fault) {
            const missing = ['kind', 'from', 'to'].filter((key) => !(key in data));
            if (missing.length > 0 && Object.keys(data).length > 0) fault(`needs ${missing.join(' and ')}`);
          },
        },
      ),
      toOptions: (data) => ({ ...DEFAULTS, renames: data.from ? [data as Rename] : [] }),
    }),
  ],
  needs: ({ renames }) => ({ chains: renames.length > 1 }),
  run(options, context) {
    if (context.inPlace) refuseReusedNames(options.renames, context);
    followingRenames(context, { ...options, referencesOnly: true });
  },
});
