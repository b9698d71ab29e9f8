// A Composition in mode Resources, as the pipeline that Crossplane's converters make of it.
import { listAt } from '@krm-fleet/kubernetes';
import { child, isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { DETAIL_SETTINGS } from './connection.ts';
import type { Step } from './steps.ts';

const MATH_TYPES = { Multiply: 'multiply', ClampMin: 'clampMin', ClampMax: 'clampMax' };
const STRING_TYPES = { Format: 'fmt', Convert: 'convert', Regexp: 'regexp', Join: 'join' };

function mapsAt(holder: Value | undefined, key: string): Mapping[] {
  return listAt(holder, key).filter(isMap);
}

export function isLegacy(spec: Value | undefined): boolean {
  return (child(spec, 'mode') ?? (child(spec, 'resources') == null ? '' : 'Resources')) === 'Resources';
}

/** Edits `spec` in place, so that each patch keeps its place in the file. */
export function legacySteps(spec: Mapping): Step[] {
  const { patches, ...configs } = isMap(spec.environment) ? spec.environment : ({} as Mapping);
  for (const [index, template] of mapsAt(spec, 'resources').entries()) {
    template.name ||= `resource-${index}`;
    // The API server does this to an embedded resource.
    if (isMap(template.base) && template.base.metadata === null) delete template.base.metadata;
    for (const detail of mapsAt(template, 'connectionDetails')) {
      inferType(detail, DETAIL_SETTINGS);
      detail.name ??= detail.fromConnectionSecretKey;
    }
    for (const { matchCondition } of mapsAt(template, 'readinessChecks'))
      if (isMap(matchCondition))
        Object.assign(matchCondition, { type: 'Ready', status: 'True', ...matchCondition });
  }
  for (const holder of [...mapsAt(spec, 'resources'), ...mapsAt(spec, 'patchSets'), spec.environment])
    mapsAt(holder, 'patches').forEach(convertPatch);

  const input = { resources: spec.resources, patchSets: spec.patchSets, environment: { patches } };
  const compose: Step = { name: 'patch-and-transform', function: 'function-patch-and-transform', input };
  if (Object.keys(configs).length === 0) return [compose];
  const environment = { spec: { ...configs, environmentConfigs: configs.environmentConfigs ?? [] } };
  return [
    { name: 'environment-configs', function: 'function-environment-configs', input: environment },
    compose,
  ];
}

function inferType(holder: Value | undefined, settings: Record<string, string>): void {
  if (isMap(holder)) holder.type ??= Object.entries(settings).find(([, key]) => holder[key] != null)?.[0];
}

function convertPatch(patch: Mapping): void {
  const { policy } = patch;
  if (isMap(policy) && isMap(policy.mergeOptions)) {
    const { keepMapValues, appendSlice } = policy.mergeOptions;
    policy.toFieldPath = `${keepMapValues ? '' : 'Force'}MergeObjects${appendSlice ? 'AppendArrays' : ''}`;
    delete policy.mergeOptions;
  }
  for (const { math, string, match } of mapsAt(patch, 'transforms')) {
    inferType(math, MATH_TYPES);
    inferType(string, STRING_TYPES);
    for (const pattern of mapsAt(match, 'patterns')) pattern.type ??= 'literal';
  }
}
