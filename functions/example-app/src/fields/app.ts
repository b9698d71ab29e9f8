// The fields of an app that every version has.
import { schema as s, type CustomResource } from '@krm-fleet/sdk';
import { dnsName } from './names.ts';

export const REGISTRY = 'registry.example.com/path/to';

const appImage = s.string(`The image that the workers run; by default ${REGISTRY}/<name>.`, {
  pattern: '^\\S+$',
  hint: 'an image reference, with no spaces',
});

const datastores = s.object('The databases that the app uses.', {
  postgresInstance: s.optional(dnsName('Requests its credentials, and gives the workers DATABASE_URL.')),
});

export const appFields = {
  env: s.choice('Where the app runs.', ['production', 'staging', 'development']),
  appImage: s.optional(appImage),
  datastores: s.optional(datastores),
};

export type App = CustomResource<typeof appFields>;
