import { ensureMap, isKind, wrongType } from '@krm-fleet/kubernetes';
import { API_VERSION, configKind, defineFunction, schema as s } from '@krm-fleet/runtime';

const minReplicas = configKind({
  apiVersion: API_VERSION,
  kind: 'MinReplicas',
  description: 'A floor for the replicas of Deployments.',
  fields: {
    replicas: s.withDefault(s.integer('The fewest replicas to allow.', { minimum: 1 }), 2),
  },
  toOptions: (config) => ({ floor: config.replicas }),
});

export default defineFunction({
  name: 'min-replicas',
  summary: 'Raises the replicas of each Deployment to a floor.',
  idempotent: true,
  example: `apiVersion: ${API_VERSION}
kind: MinReplicas
replicas: 3
`,
  configs: [minReplicas],
  run({ floor }, { resources, report }) {
    for (const resource of resources.editable) {
      if (!isKind(resource, 'apps', 'Deployment')) continue;
      const spec = ensureMap(resource, resource, 'spec');
      const { replicas } = spec;
      if (replicas == null) report.info('not set, so left to an autoscaler', resource, ['spec', 'replicas']);
      else if (typeof replicas !== 'number') throw wrongType(resource, spec, 'replicas', 'a number');
      else spec.replicas = Math.max(replicas, floor);
    }
  },
});
