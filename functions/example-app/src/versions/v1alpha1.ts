import { configKind, schema as s } from '@krm-fleet/runtime';
import type { App } from '../app.ts';
import { dnsName, namespaceName } from './names.ts';
import { loadOverrides, overrides } from './overrides.ts';
import { workloads } from './workloads.ts';

const REGISTRY = 'registry.example.com/path/to';

const metadata = s.object(
  'Standard object metadata, with a name.',
  {
    name: dnsName('The name of the app.'),
    namespace: s.optional(namespaceName('The namespace of the generated resources.')),
  },
  { open: true },
);

const appImage = s.string(`The image that the workers run; by default ${REGISTRY}/<name>.`, {
  pattern: '^\\S+$',
  hint: 'an image reference, with no spaces',
});

const datastores = s.object('The databases that the app uses.', {
  postgresInstance: s.optional(dnsName('Requests its credentials, and gives the workers DATABASE_URL.')),
});

export const v1alpha1 = configKind({
  apiVersion: 'platform.example.com/v1alpha1',
  kind: 'ExampleApp',
  description: 'An app made of web workers and job workers that share one image.',
  fields: {
    metadata,
    env: s.choice('Where the app runs.', ['production', 'staging', 'development']),
    appImage: s.optional(appImage),
    workloads,
    datastores: s.optional(datastores),
    overrides: s.optional(overrides),
  },
  toOptions: (config, context): App => ({
    owner: config,
    namespace: config.metadata.namespace,
    env: config.env,
    image: config.appImage ?? `${REGISTRY}/${config.metadata.name}`,
    webWorkers: config.workloads.webWorkers ?? [],
    jobWorkers: config.workloads.jobWorkers ?? [],
    postgresInstance: config.datastores?.postgresInstance,
    overrides: loadOverrides(config.overrides ?? {}, context),
  }),
});
