import { InputError, nameOf, type FieldSpec } from '@krm-fleet/kubernetes';
import { schema as s, type Context, type Infer } from '@krm-fleet/runtime';
import { Targets, type CommonOptions } from '@krm-fleet/transform';
import { setChild } from '@krm-fleet/yaml';

export const replicaCounts = s.list(
  'Replica counts, by workload name.',
  s.object('', {
    name: s.text("The workload's name, now or before a rename.", { minLength: 1 }),
    count: s.integer('Its number of replicas.', { minimum: 0 }),
  }),
);

const DEFAULT_FIELDS: FieldSpec[] = ['Deployment', 'ReplicationController', 'ReplicaSet', 'StatefulSet'].map(
  (kind) => ({ kind, path: 'spec/replicas', create: true }),
);

export function setReplicas(
  counts: Infer<typeof replicaCounts>,
  options: CommonOptions,
  { resources }: Context,
): void {
  const unmatched = new Set(counts);
  new Targets(resources, options).eachField(
    [...DEFAULT_FIELDS, ...options.configuration.replicas],
    ({ resource, parent, key }) => {
      const names = [nameOf(resource), ...resources.previousIds(resource).map((id) => id.name)];
      for (const entry of counts.filter(({ name }) => names.includes(name))) {
        setChild(parent, key, entry.count);
        unmatched.delete(entry);
      }
    },
  );
  for (const entry of unmatched)
    throw new InputError(`no workload with replicas is named ${entry.name}`, entry, ['name']);
}
