import { idOf, matchesKind, type FieldSpec } from '@krm-fleet/kubernetes';
import { InputError, wrongType, type Context } from '@krm-fleet/sdk';
import { Targets, type CommonOptions, type TargetField } from '@krm-fleet/transform';
import { child, isContainer, setChild } from '@krm-fleet/yaml';
import type { ReplicaCount } from './schema.ts';

export interface ReplicaOptions extends CommonOptions {
  counts: readonly ReplicaCount[];
  /** Replaces the default fields. */
  fieldSpecs?: FieldSpec[] | undefined;
}

const DEFAULT_FIELDS: FieldSpec[] = ['Deployment', 'ReplicationController', 'ReplicaSet', 'StatefulSet'].map(
  (kind) => ({ kind, path: 'spec/replicas', create: true }),
);

export function setReplicas(options: ReplicaOptions, { resources, dialect, because }: Context): void {
  const targets = new Targets(resources, options);
  const specs = [...(options.fieldSpecs ?? DEFAULT_FIELDS), ...options.configuration.replicas];
  for (const entry of options.counts) {
    const workloads = resources.named(
      entry.name,
      ({ value, previousIds }) =>
        [idOf(value), ...previousIds].some(({ name }) => name === entry.name) &&
        specs.some((spec) => matchesKind(spec, value)),
    );
    if (workloads.length === 0)
      throw new InputError(`no workload with replicas is named ${entry.name}`, entry, ['name'], 'no-target');

    const write = ({ resource, parent, key }: TargetField): void => {
      if (isContainer(child(parent, key))) throw wrongType(resource, parent, key, 'a number');
      const incoming = { value: entry.count };
      const existing = child(parent, key) === undefined ? undefined : { container: parent, key };
      const byDefault = (): typeof incoming => incoming;
      const { value } =
        dialect.fitReplicas?.({ incoming, existing, bySchema: byDefault, byDefault }) ?? incoming;
      setChild(parent, key, value);
      because(parent, key, `replicas of ${entry.name}`, [entry, 'count']);
    };
    targets.eachField(
      specs,
      write,
      workloads.filter((resource) => targets.includes(resource)),
    );
  }
}
