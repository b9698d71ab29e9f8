import type {
  KubernetesObject,
  V1Container,
  V1Ingress,
  V1ObjectMeta,
  V1Service,
} from '@kubernetes/client-node';
import type { App, WebWorker } from '../app.ts';
import { postgresEnv } from './postgres.ts';
import { KUBE_NAMESPACE, REQUIREMENTS, deployment, metadataOf } from './worker.ts';

const PORT_NAME = 'http';
const CONTAINER_PORT = 8080;
const SERVICE_PORT = 80;

export function webWorkerResources(app: App, worker: WebWorker): KubernetesObject[] {
  const metadata = metadataOf(app, worker, 'web');
  return [
    deployment(metadata, worker.replicas, { containers: [container(app, worker)] }),
    service(metadata),
    ingress(metadata, worker),
  ];
}

function container(app: App, worker: WebWorker): V1Container {
  return {
    name: 'app',
    image: app.image,
    args: ['web'],
    ports: [{ name: PORT_NAME, containerPort: CONTAINER_PORT }],
    env: [
      { name: 'ENV', value: app.env },
      { name: 'PORT', value: String(CONTAINER_PORT) },
      KUBE_NAMESPACE,
      ...postgresEnv(app),
    ],
    resources: REQUIREMENTS[worker.resources],
    readinessProbe: {
      httpGet: {
        path: '/ping',
        port: CONTAINER_PORT,
        httpHeaders: [{ name: 'X-Forwarded-Proto', value: 'https' }],
      },
      initialDelaySeconds: 20,
      timeoutSeconds: 3,
    },
  };
}

function service(metadata: V1ObjectMeta): V1Service {
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata,
    spec: {
      selector: metadata.labels,
      ports: [{ name: PORT_NAME, port: SERVICE_PORT, targetPort: PORT_NAME }],
    },
  };
}

function ingress(metadata: V1ObjectMeta, { name, domains }: WebWorker): V1Ingress {
  const backend = { service: { name, port: { name: PORT_NAME } } };
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata,
    spec: {
      rules: domains.map((host) => ({ host, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } })),
    },
  };
}
