import { annotationOf, isText } from '@krm-fleet/kubernetes';
import { didYouMean } from '@krm-fleet/runtime';
import { InputError, type KrmFunction, type Mapping } from '@krm-fleet/sdk';

/** Names the function of a ConfigMap config, whose kind cannot. */
export const FUNCTION_ANNOTATION = 'krm-fleet.dev/function';

function takes(fn: KrmFunction, kind: unknown): boolean {
  return fn.configs.some((known) => known.kind === kind);
}

/** The function that takes a config of this very apiVersion and kind, if one does. */
export function functionWith(functions: Iterable<KrmFunction>, config: Mapping): KrmFunction | undefined {
  const named = annotationOf(config, FUNCTION_ANNOTATION);
  for (const fn of functions) {
    const isKnown = fn.configs.some(
      ({ apiVersion, kind }) => apiVersion === config.apiVersion && kind === config.kind,
    );
    if (isKnown && (config.kind !== 'ConfigMap' || fn.name === named)) return fn;
  }
  return undefined;
}

/** The first function that takes this config. Throws InputError. */
export function findFunction(functions: Iterable<KrmFunction>, config: Mapping): KrmFunction {
  const { kind } = config;
  const passedOver: KrmFunction[] = [];
  for (const fn of functions) {
    if (kind === 'ConfigMap' ? fn.name === annotationOf(config, FUNCTION_ANNOTATION) : takes(fn, kind))
      return fn;
    passedOver.push(fn);
  }
  if (kind === 'ConfigMap') {
    const names = passedOver.filter((fn) => takes(fn, kind)).map((fn) => fn.name);
    throw new InputError(
      `a ConfigMap config needs the annotation ${FUNCTION_ANNOTATION}, set to one of ${names.join(', ')}`,
      config,
    );
  }
  const kinds = [...new Set(passedOver.flatMap((fn) => fn.configs.map((known) => known.kind)))];
  const advice = (isText(kind) && didYouMean(kind, kinds)) || `; the known kinds are ${kinds.join(', ')}`;
  throw new InputError(
    `${isText(kind) ? `no function takes a ${kind} as its config` : 'is required'}${advice}`,
    config,
    ['kind'],
  );
}
