import { isMap, textOf, type Mapping } from '@krm-fleet/yaml';

/** The texts that these configs, or their steps, give to any of the fields. kustomize's kinds take them in any letter case. */
export function settingsOf(configs: readonly Mapping[], fields: readonly string[]): string[] {
  const wanted = new Set(fields.map((field) => field.toLowerCase()));
  const texts = configs.flatMap((config) => {
    const own = config.kind === 'ConfigMap' && isMap(config.data) ? config.data : config;
    return [
      ...Object.keys(own).flatMap((key) => (wanted.has(key.toLowerCase()) && textOf(own, key)) || []),
      ...settingsOf(Array.isArray(config.steps) ? config.steps.filter(isMap) : [], fields),
    ];
  });
  return [...new Set(texts)];
}
