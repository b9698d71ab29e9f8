import type { KubernetesObject, V1EnvVar } from '@kubernetes/client-node';
import type { App } from '../fields/app.ts';

/** The platform's operator answers a request by writing this Secret. */
const CREDENTIALS = { name: 'database-url', key: 'DATABASE_URL' };

export function postgresResources({ datastores, metadata: { namespace } }: App): KubernetesObject[] {
  const name = datastores?.postgresInstance;
  if (name === undefined) return [];
  return [
    { apiVersion: 'apps.example.com/v1', kind: 'PostgresSecretRequest', metadata: { name, namespace } },
  ];
}

export function postgresEnv({ datastores }: App): V1EnvVar[] {
  if (datastores?.postgresInstance === undefined) return [];
  return [{ name: 'DATABASE_URL', valueFrom: { secretKeyRef: CREDENTIALS } }];
}
