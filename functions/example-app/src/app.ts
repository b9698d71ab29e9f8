import type { Resource } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';

/** What every version of the API is turned into: checked, with defaults filled in and files read. */
export interface App {
  /** The custom resource itself, which owns what is generated. */
  owner: Resource;
  namespace?: string | undefined;
  env: string;
  image: string;
  webWorkers: WebWorker[];
  jobWorkers: JobWorker[];
  postgresInstance?: string | undefined;
  overrides: Overrides;
}

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export interface Worker {
  name: string;
  replicas: number;
  resources: Size;
}

export interface WebWorker extends Worker {
  domains: string[];
}

export interface JobWorker extends Worker {
  queues: string[];
}

export interface Overrides {
  additionalResources: Resource[];
  resourcePatches: Resource[];
  containerPatches: Mapping[];
  /** The input resources that these were read from. kpt sends every file of a package. */
  sources: Resource[];
}
