import type { V1APIResourceList } from '@kubernetes/client-node';
import { tableOf } from '../../../shared/validator/src/built-in/openapi.ts';
import { oneEntryALine } from '../format.ts';
import type { Schema } from '../schema.ts';
import { withApiServer } from '../server.ts';

export const path = 'shared/validator/src/built-in/generated/openapi.json';

/** The kinds that a server with default flags serves, and the type of each field. */
export function generate(): string {
  const schemas: Record<string, Schema> = {};
  const served = new Set<string>();
  withApiServer([], (get) => {
    for (const url of Object.keys((get('/openapi/v3') as { paths: object }).paths)) {
      if (!/^apis?\/(?:.+\/)?v\d\w*$/.test(url)) continue;
      Object.assign(
        schemas,
        (get(`/openapi/v3/${url}`) as { components: { schemas: object } }).components.schemas,
      );
      const { groupVersion, resources } = get(`/${url}`) as V1APIResourceList;
      for (const { kind, name } of resources) if (!name.includes('/')) served.add(`${groupVersion} ${kind}`);
    }
  });

  const { kinds, types } = tableOf(schemas, (apiVersion, kind) => served.has(`${apiVersion} ${kind}`));
  return `{"kinds":${oneEntryALine(kinds)},\n"types":${oneEntryALine(types)}}\n`;
}
