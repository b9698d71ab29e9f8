import { configMap, defineFunction, schema as s } from '@krm-fleet/sdk';
import { DEFAULTS, fieldSpecs, kustomizeKind } from '@krm-fleet/transform';
import { expandVars, type VarOptions } from './expand-vars.ts';
import { declaration, fieldref, objref, vars } from './schema.ts';

export default defineFunction<VarOptions>({
  name: 'var-reference',
  summary: 'Expands $(NAME) with values read from other resources.',
  idempotent: true,
  keepsText: true,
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
    configMap({
      name: 'var-reference',
      data: s.object('One var, with the fields of its `objref` and `fieldref`.', {
        var: declaration.fields.name,
        ...objref.fields,
        ...fieldref.fields,
      }),
      toOptions(data, { files }) {
        const declared = { name: data.var, objref: data, fieldref: data };
        files.sources.registerPart(declared, data);
        return { ...DEFAULTS, vars: [declared] };
      },
    }),
  ],
  needs: () => ({ chains: true }),
  run: expandVars,
});
