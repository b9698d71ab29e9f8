import type { Selector } from '@krm-fleet/kubernetes';
import {
  API_VERSION,
  KPT_API_VERSION,
  configKind,
  type ConfigContext,
  type ConfigKind,
  type ConfigKindDefinition,
  type Fields,
  type InferFields,
} from '@krm-fleet/runtime';
import {
  NO_CONFIGURATION,
  configurationFields,
  loadConfiguration,
  type Configuration,
} from './configuration.ts';
import type { TargetOptions } from './targets.ts';
import { assumeExisting, exclude } from './schemas.ts';

/** The options that every transformer has. */
export interface CommonOptions extends TargetOptions {
  configuration: Configuration;
  assumeExisting?: Selector[] | undefined;
}

export const DEFAULTS: CommonOptions = { configuration: NO_CONFIGURATION };

export const commonFields = { exclude, assumeExisting, ...configurationFields };

function commonOptions(config: InferFields<typeof commonFields>, context: ConfigContext): CommonOptions {
  return {
    exclude: config.exclude,
    assumeExisting: config.assumeExisting,
    configuration: loadConfiguration(config, context),
  };
}

type Definition<F extends Fields, Own> = Pick<
  ConfigKindDefinition<F, Own>,
  'kind' | 'description' | 'fields' | 'check' | 'toOptions'
>;

function transformerKind<F extends Fields, Own>(
  apiVersion: string,
  definition: Definition<F, Own>,
): ConfigKind<CommonOptions & Own> {
  return configKind<F, CommonOptions & Own>({
    ...definition,
    apiVersion,
    anyCase: true,
    fields: { ...definition.fields, ...commonFields },
    toOptions: (config, context) => ({
      ...commonOptions(config as InferFields<typeof commonFields>, context),
      ...definition.toOptions(config, context),
    }),
  });
}

/** One of kustomize's transformer kinds, under our apiVersion, with `exclude`, `configurations` and `crds` added. */
export function kustomizeKind<F extends Fields, Own>(
  definition: Definition<F, Own>,
): ConfigKind<CommonOptions & Own> {
  return transformerKind(API_VERSION, definition);
}

/** One of the kpt catalog's kinds, followed by the same under the name that it had at first. */
export function kptKinds<F extends Fields, Own>(
  definition: Definition<F, Own> & { formerKind: string },
): ConfigKind<CommonOptions & Own>[] {
  const { formerKind, kind } = definition;
  return [
    kptKind(definition),
    kptKind({ ...definition, kind: formerKind, description: `The catalog's older name for ${kind}.` }),
  ];
}

/** One of the kpt catalog's kinds, with the same additions. */
export function kptKind<F extends Fields, Own>(
  definition: Definition<F, Own>,
): ConfigKind<CommonOptions & Own> {
  return transformerKind(KPT_API_VERSION, definition);
}
