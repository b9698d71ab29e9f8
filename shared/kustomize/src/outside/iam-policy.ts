import { defineShape, schema as s, type ConfigContext, type Part } from '@krm-fleet/runtime';
import { clone, type Mapping } from '@krm-fleet/yaml';
import type { Engines, Step } from '../engines.ts';

const shape = defineShape(
  'builtin IAMPolicyGenerator',
  s.object(
    '',
    {
      cloud: s.choice('', ['gke']),
      kubernetesService: s.object('', {
        name: s.text('', { minLength: 1 }),
        namespace: s.optional(s.text('')),
      }),
      serviceAccount: s.object('', { name: s.text(''), projectId: s.text('') }),
    },
    { open: true },
  ),
  { anyCase: true },
);

/** Makes a ServiceAccount that GKE's Workload Identity ties to a Google one. Faults are reported. */
export function iamPolicyGenerator(
  config: Mapping,
  from: Part,
  context: ConfigContext,
  engines: Engines,
): Step['run'] | undefined {
  const checked = context.check(config, shape);
  if (!checked) return undefined;
  const { kubernetesService, serviceAccount } = checked;
  const email = `${serviceAccount.name}@${serviceAccount.projectId}.iam.gserviceaccount.com`;
  const metadata = {
    name: kubernetesService.name,
    namespace: kubernetesService.namespace || undefined,
    annotations: { 'iam.gke.io/gcp-service-account': email },
  };
  const made = { apiVersion: 'v1', kind: 'ServiceAccount', metadata };
  return (running) =>
    void engines.absorb(clone(made), { behavior: undefined, needsHash: false, from }, running);
}
