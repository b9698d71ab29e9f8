import { configMap, defineFunction, schema as s } from '@krm-fleet/sdk';
import { DEFAULTS, fieldSpecs, kustomizeKind } from '@krm-fleet/transform';
import { replicaCount } from './schema.ts';
import { setReplicas, type ReplicaOptions } from './set-replicas.ts';

export default defineFunction<ReplicaOptions>({
  name: 'set-replicas',
  summary: "Sets a workload's number of replicas.",
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: ReplicaCountTransformer
metadata:
  name: busy
replica: {name: cart, count: 5}
`,
  configs: [
    kustomizeKind({
      kind: 'ReplicaCountTransformer',
      description: "kustomize's spelling.",
      fields: { replica: replicaCount, fieldSpecs: fieldSpecs('Replaces the default fields.') },
      toOptions: ({ replica, fieldSpecs }) => ({ counts: [replica], fieldSpecs }),
    }),
    configMap({
      name: 'set-replicas',
      data: s.object('', {
        name: replicaCount.fields.name,
        count: s.text('Its number of replicas.', { pattern: '^[0-9]{1,9}$', hint: 'a whole number' }),
      }),
      toOptions: (data) => ({ ...DEFAULTS, counts: [Object.assign(data, { count: Number(data.count) })] }),
    }),
  ],
  run: setReplicas,
});
