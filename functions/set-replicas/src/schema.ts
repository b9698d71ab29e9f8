import { schema as s, type Infer } from '@krm-fleet/sdk';

const count = s.integer('Its number of replicas.', { minimum: 0 });

export const replicaCount = s.object('Which workload, and how many.', {
  name: s.text("The workload's name, now or before a rename.", { minLength: 1 }),
  count,
});

/** Tools that write kustomizations leave out a count of 0. */
export const replicasEntry = s.object('', { ...replicaCount.fields, count: s.withDefault(count, 0) });

export type ReplicaCount = Infer<typeof replicaCount>;
