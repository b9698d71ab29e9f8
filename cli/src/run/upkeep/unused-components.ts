import { dirname } from 'node:path';
import { describeResource, hasKustomizationName, idOf } from '@krm-fleet/kubernetes';
import type { KustomizationFields } from '@krm-fleet/pipeline';
import type { Session } from '@krm-fleet/runtime';
import type { Deployments } from '../../deployments/index.ts';
import { mentionsIn } from './mentions.ts';

/** No build says which resources such a Component is for, so it is not edited. */
export function warnOfUnusedComponents(
  { resources, reporter }: Session,
  { all, sources, builder }: Deployments,
): void {
  const used = new Set(all.flatMap(({ files }) => [...files]));
  for (const file of sources.files.filter(
    ({ name, path }) => hasKustomizationName(name) && !used.has(path),
  )) {
    const component = builder.topOf(dirname(file.name));
    if (!component?.isComponent) continue;
    const { config, context } = component;
    const mentions = Object.keys(config).flatMap((field) =>
      mentionsIn(config as KustomizationFields, field, context),
    );
    for (const { what, part, selector, find } of mentions) {
      const renamed = find(selector, resources).find((resource) =>
        (['name', 'namespace'] as const).some(
          (field) =>
            selector[field] &&
            selector[field] !== idOf(resource)[field] &&
            resources.previousIds(resource).some((id) => id[field] === selector[field]),
        ),
      );
      if (!renamed) continue;
      const [where, ...path] = part;
      const { resource: _patch, ...place } = context.files.sources.locate(where, path);
      const message = `no build uses this Component, so it is left as it is; update this ${what} if it is for what is now ${describeResource(renamed)}`;
      reporter.add({ severity: 'warning', code: 'unused-component', message, ...place });
    }
  }
}
