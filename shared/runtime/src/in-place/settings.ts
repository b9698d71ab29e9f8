import { isMap, textOf, type Mapping } from '@krm-fleet/yaml';

const NESTED = ['steps', 'images', 'imageTag'];

/** The texts that these configs, or their steps and image rules, give to any of the fields. kustomize's kinds take them in any letter case. */
export function settingsOf(configs: readonly Mapping[], fields: readonly string[]): string[] {
  const wanted = new Set(fields.map((field) => field.toLowerCase()));
  const texts = configs.flatMap((config) => {
    const own = config.kind === 'ConfigMap' && isMap(config.data) ? config.data : config;
    return [
      ...Object.keys(own).flatMap((key) => (wanted.has(key.toLowerCase()) && textOf(own, key)) || []),
      ...settingsOf(NESTED.flatMap((key) => config[key] ?? []).filter(isMap), fields),
    ];
  });
  return [...new Set(texts)];
}
