import type {
  KubernetesObject,
  V1IngressTLS,
  V1PodDisruptionBudget,
  V2HorizontalPodAutoscaler,
} from '@kubernetes/client-node';
import { WEB_REPLICAS } from '../fields/workers.ts';
import { CONTAINER_NAME, webContainer } from '../resources/containers.ts';
import { deployment, ingress, service, type Identity } from '../resources/workloads.ts';
import type { App, WebWorker } from './fields.ts';
import { identityOf, podOf } from './pods.ts';

const TARGET_CPU_PERCENT = 70;

export function webWorkerResources(app: App, worker: WebWorker): KubernetesObject[] {
  const { autoscaling, replicas = WEB_REPLICAS } = worker;
  const identity = identityOf(app, worker, 'web');
  const pod = podOf(worker, webContainer(app, worker.resources, worker));
  return [
    deployment(identity, autoscaling ? undefined : replicas, pod),
    service(identity),
    ingress(identity, worker.domains, tlsOf(identity, worker)),
    ...(autoscaling ? [autoscaler(identity, autoscaling)] : []),
    ...((autoscaling?.max ?? replicas) > 1 ? [disruptionBudget(identity)] : []),
  ];
}

function tlsOf({ metadata }: Identity, { tls, domains }: WebWorker): V1IngressTLS[] | undefined {
  if (!tls) return undefined;
  const named = typeof tls === 'object' ? tls.secretName : tls;
  return [{ hosts: domains, secretName: typeof named === 'string' ? named : `${metadata.name}-tls` }];
}

function autoscaler(
  { metadata }: Identity,
  { min, max }: { min: number; max: number },
): V2HorizontalPodAutoscaler {
  const target = { type: 'Utilization', averageUtilization: TARGET_CPU_PERCENT };
  return {
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata,
    spec: {
      scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: metadata.name },
      minReplicas: min,
      maxReplicas: max,
      // A metric for the whole pod would fail as soon as a sidecar came with no CPU request.
      metrics: [
        { type: 'ContainerResource', containerResource: { name: 'cpu', container: CONTAINER_NAME, target } },
      ],
    },
  };
}

/** One pod may always go, however few there are, and so may any that is not ready. */
function disruptionBudget({ metadata, selector }: Identity): V1PodDisruptionBudget {
  return {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata,
    spec: {
      maxUnavailable: 1,
      unhealthyPodEvictionPolicy: 'AlwaysAllow',
      selector: { matchLabels: selector },
    },
  };
}
