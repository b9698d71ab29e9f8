import type { V1Deployment, V1Ingress, V1IngressTLS, V1PodSpec, V1Service } from '@kubernetes/client-node';
import { PORT_NAME } from './containers.ts';

const SERVICE_PORT = 80;

/** What the resources of one worker have in common. */
export interface Identity {
  metadata: { name: string; namespace: string | undefined; labels: Record<string, string> };
  /** The labels that only this worker's pods have. */
  selector: Record<string, string>;
}

export function deployment(
  { metadata, selector }: Identity,
  replicas: number | undefined,
  pod: V1PodSpec,
): V1Deployment {
  const template = { metadata: { labels: metadata.labels }, spec: pod };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata,
    spec: { replicas, selector: { matchLabels: selector }, template },
  };
}

export function service({ metadata, selector }: Identity): V1Service {
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata,
    spec: { selector, ports: [{ name: PORT_NAME, port: SERVICE_PORT, targetPort: PORT_NAME }] },
  };
}

export function ingress({ metadata }: Identity, domains: string[], tls?: V1IngressTLS[]): V1Ingress {
  const backend = { service: { name: metadata.name, port: { name: PORT_NAME } } };
  const http = { paths: [{ path: '/', pathType: 'Prefix', backend }] };
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata,
    spec: { tls, rules: domains.map((host) => ({ host, http })) },
  };
}
