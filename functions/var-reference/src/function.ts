import { parseVarPath } from '@krm-fleet/kubernetes/field-path';
import { defineFunction, schema as s } from '@krm-fleet/runtime';
import { fieldSpecs, kustomizeKind } from '@krm-fleet/transform';
import { expandVars, type VarOptions } from './expand-vars.ts';

const declaration = s.object('', {
  name: s.string('Written as `$(NAME)` where it is used.', { minLength: 1 }),
  objref: s.object('The resource that holds the value.', {
    apiVersion: s.optional(s.string('Its apiVersion.')),
    group: s.optional(s.string('Its API group, in place of apiVersion.')),
    version: s.optional(s.string('Its API version, in place of apiVersion.')),
    kind: s.string('Its kind.', { minLength: 1 }),
    name: s.text('Its name, now or before a rename.', { minLength: 1 }),
    namespace: s.optional(s.text('Its namespace, if that matters.')),
  }),
  fieldref: s.optional(
    s.object('The field that holds the value.', {
      fieldPath: s.optional(
        s.string('Such as `spec.ports[0].port`; by default `metadata.name`.', {
          check(path) {
            if (path !== '') parseVarPath(path);
          },
        }),
      ),
    }),
  ),
});

export const vars = s.list('The vars to expand.', declaration, {
  check(entries, fault) {
    const seen = new Set<string | undefined>();
    for (const [index, entry] of entries.entries()) {
      if (entry?.name !== undefined && seen.has(entry.name))
        fault(`${entry.name} is declared twice`, [index, 'name']);
      seen.add(entry?.name);
    }
  },
});

export default defineFunction<VarOptions>({
  name: 'var-reference',
  summary: 'Expands $(NAME) with values read from other resources.',
  // `$$` becomes `$` on each run.
  idempotent: false,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: VarReferenceTransformer
metadata:
  name: billing-port
vars:
- name: BILLING_PORT
  objref: {apiVersion: v1, kind: Service, name: billing}
  fieldref:
    fieldPath: spec.ports[0].port
`,
  configs: [
    kustomizeKind({
      kind: 'VarReferenceTransformer',
      description: 'Takes `vars` as a kustomization writes them.',
      fields: { vars, fieldSpecs: fieldSpecs('Replaces the default fields.') },
      toOptions: (config) => ({ vars: config.vars, fieldSpecs: config.fieldSpecs }),
    }),
  ],
  run: expandVars,
});
