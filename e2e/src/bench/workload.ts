import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Resource } from '@krm-fleet/kubernetes';
import { kustomization } from '@krm-fleet/testing';
import { toYaml, type Mapping } from '@krm-fleet/yaml';

export const JOB = {
  namespace: 'prod',
  namePrefix: 'eu-',
  labels: [{ pairs: { team: 'shop' }, includeSelectors: true }],
  commonAnnotations: { pager: '800-555-0100' },
  images: [{ name: 'registry.example.com/app', newTag: 'v2' }],
};

function app(n: number): Resource[] {
  const labels = { app: `app-${n}` };
  const container = {
    name: 'app',
    image: `registry.example.com/app:1.${n}`,
    ports: [{ containerPort: 8080 }],
    envFrom: [{ configMapRef: { name: `settings-${n}` } }],
    resources: { requests: { cpu: '100m', memory: '128Mi' } },
  };
  const template = {
    metadata: { labels },
    spec: { serviceAccountName: `runner-${n}`, containers: [container] },
  };
  return [
    {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: `settings-${n}` },
      data: { PORT: '8080', MODE: 'fast' },
    },
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: `runner-${n}` } },
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: `front-${n}` },
      spec: { selector: labels, ports: [{ port: 80, targetPort: 8080 }] },
    },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: `app-${n}` },
      spec: { replicas: 2, selector: { matchLabels: labels }, template },
    },
  ];
}

/** Four resources an app, with two references among them. */
export function apps(resources: number): Resource[] {
  return Array.from({ length: resources / 4 }, (_, n) => app(n)).flat();
}

function schemaOfDepth(depth: number): Mapping {
  const description = 'Says what the controller does with this field.\nIt is optional, and empty by default.';
  if (depth === 0) return { description, type: 'string' };
  const fields = ['alpha', 'beta', 'gamma', 'delta', 'omega'];
  return {
    description,
    type: 'object',
    properties: Object.fromEntries(fields.map((name) => [name, schemaOfDepth(depth - 1)])),
  };
}

/** CRDs of about 170 kB each, as operators ship them. */
export function crds(count: number): Resource[] {
  return Array.from({ length: count }, (_, n) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `pool${n}s.zoo.example.com` },
    spec: {
      group: 'zoo.example.com',
      scope: 'Namespaced',
      names: { kind: `Pool${n}`, plural: `pool${n}s` },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: schemaOfDepth(4) } }],
    },
  }));
}

export function asStream(resources: Resource[]): string {
  return resources.map((resource) => `---\n${toYaml(resource)}`).join('');
}

export function writeFolder(folder: string, files: Record<string, string>): string {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** input.yaml, config.yaml for us, and kustomization.yaml with the same job. */
export function writeWorkload(folder: string, resources: Resource[]): string {
  return writeFolder(folder, {
    'input.yaml': asStream(resources),
    'config.yaml': toYaml(kustomization(JOB)),
    'kustomization.yaml': toYaml(kustomization({ ...JOB, resources: ['input.yaml'] })),
  });
}

/** A repository of services, each with a base, a CRD and an overlay for three environments. */
export function writeRepository(folder: string, services: number): string {
  for (let n = 0; n < services; n++) {
    const patch = {
      target: { kind: 'Deployment' },
      patch: '[{"op": "replace", "path": "/spec/replicas", "value": 3}]',
    };
    const overlays = ['dev', 'staging', 'prod'].map((namespace) => [
      `${namespace}/kustomization.yaml`,
      toYaml({ ...JOB, resources: ['../base'], namespace, patches: [patch] }),
    ]);
    writeFolder(join(folder, `service-${n}`), {
      'base/all.yaml': asStream([...apps(20), ...crds(n % 5 === 0 ? 1 : 0)]),
      'base/kustomization.yaml': toYaml({
        resources: ['all.yaml'],
        configMapGenerator: [{ name: 'env', literals: ['A=b'] }],
      }),
      ...(Object.fromEntries(overlays) as Record<string, string>),
    });
  }
  return folder;
}
