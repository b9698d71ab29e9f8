import { InputError, annotationOf, isText } from '@krm-fleet/kubernetes';
import { didYouMean, type KrmFunction } from '@krm-fleet/runtime';
import type { Mapping } from '@krm-fleet/yaml';

/** Names the function of a ConfigMap config, whose kind cannot. */
const FUNCTION_ANNOTATION = 'krm-fleet.dev/function';

/** The function that takes this config. Throws InputError. */
export function findFunction(functions: readonly KrmFunction[], config: Mapping): KrmFunction {
  const { kind } = config;
  if (kind === 'ConfigMap') {
    const name = annotationOf(config, FUNCTION_ANNOTATION);
    const named = functions.find((fn) => fn.name === name);
    if (named) return named;
    const names = functions
      .filter((fn) => fn.configs.some((known) => known.kind === kind))
      .map((fn) => fn.name);
    throw new InputError(
      `a ConfigMap config needs the annotation ${FUNCTION_ANNOTATION}, set to one of ${names.join(', ')}`,
      config,
    );
  }
  const found = functions.find((fn) => fn.configs.some((known) => known.kind === kind));
  if (found) return found;
  const kinds = [...new Set(functions.flatMap((fn) => fn.configs.map((known) => known.kind)))];
  const advice = (isText(kind) && didYouMean(kind, kinds)) || `; the known kinds are ${kinds.join(', ')}`;
  throw new InputError(
    `${isText(kind) ? `no function takes a ${kind} as its config` : 'is required'}${advice}`,
    config,
    ['kind'],
  );
}
