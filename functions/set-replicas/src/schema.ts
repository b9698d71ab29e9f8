import { schema as s, type Infer } from '@krm-fleet/runtime';

export const replicaCount = s.object('Which workload, and how many.', {
  name: s.text("The workload's name, now or before a rename.", { minLength: 1 }),
  count: s.withDefault(s.integer('Its number of replicas.', { minimum: 0 }), 0),
});

export type ReplicaCount = Infer<typeof replicaCount>;
