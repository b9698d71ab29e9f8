import type { V1APIGroupList, V1APIResourceList } from '@kubernetes/client-node';
import { oneEntryALine } from '../format.ts';
import { EVERY_API, withApiServer } from '../server.ts';

export const path = 'shared/kubernetes/src/generated/kinds.json';

/** The scope and plural of every kind that the server lists. */
export function generate(): string {
  const table: Record<string, Record<string, unknown>> = {};
  withApiServer(EVERY_API, (get) => {
    const { groups } = get('/apis') as V1APIGroupList;
    const paths = groups.flatMap(({ name, versions }) =>
      versions.map(({ groupVersion }) => [name, `/apis/${groupVersion}`] as const),
    );
    for (const [group, url] of [['', '/api/v1'] as const, ...paths]) {
      for (const { kind, name, namespaced } of (get(url) as V1APIResourceList).resources) {
        if (!name.includes('/')) (table[group] ??= {})[kind] = { clusterScoped: !namespaced, plural: name };
      }
    }
  });
  return `${oneEntryALine(table)}\n`;
}
