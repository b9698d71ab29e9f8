import { defineFunction } from '@krm-fleet/runtime';
import { fieldSpecs, kustomizeKind } from '@krm-fleet/transform';
import { expandVars, type VarOptions } from './expand-vars.ts';
import { vars } from './schema.ts';

export default defineFunction<VarOptions>({
  name: 'var-reference',
  summary: 'Expands $(NAME) with values read from other resources.',
  idempotent: true,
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
  needs: () => ({ chains: true }),
  run: expandVars,
});
