import type { Resource } from '@krm-fleet/kubernetes';
import { child, isMap, valueAt, type Mapping, type Value } from '@krm-fleet/yaml';
import { kindsOf, tableOf, type OpenApiSchema } from '../built-in/openapi.ts';
import { Table } from '../built-in/table.ts';
import type { JsonSchema } from './json-schema.ts';

/** A CRD's schema is named after its group, which may be under k8s.io too. */
const BUILT_IN = /^io\.k8s\.(?:api|apiextensions-apiserver|kube-aggregator)\./;
/** These are listed under every apiVersion, and are no resources. */
const HELPERS = /^io\.k8s\.apimachinery\./;

function schemasIn(document: Value | undefined): Value | undefined {
  return child(document, 'definitions') ?? valueAt(document, ['components', 'schemas']);
}

/** Of version 2 or 3, as a server gives at /openapi. */
export function isOpenApi(document: Value | undefined): document is Mapping {
  const schemas = schemasIn(document);
  return (
    isMap(schemas) && Object.values(schemas).some((schema) => kindsOf(schema as OpenApiSchema).length > 0)
  );
}

/** The kinds of OpenAPI documents. A later document wins. */
export class Documents {
  readonly table: Table;
  private readonly schemas: Record<string, OpenApiSchema> = {};

  constructor(private readonly documents: readonly Mapping[]) {
    for (const document of documents) Object.assign(this.schemas, schemasIn(document));
    this.table = new Table(() => tableOf(this.schemas, (_, __, id) => BUILT_IN.test(id)));
  }

  /** Whether they have this built-in kind, or tell that it is not served. */
  covers({ apiVersion, kind }: Resource): boolean {
    // Version 2 has one document for a whole server. Version 3 has one for each apiVersion, with bits of others.
    const root = `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}/`;
    return (
      this.documents.some(
        ({ paths }) => child(paths, root) || (child(paths, '/apis/') && child(paths, '/api/v1/')),
      ) || this.table.servedKinds().some((each) => each.apiVersion === apiVersion && each.kind === kind)
    );
  }

  /** For a kind that is not built in: one of a CRD or of an aggregated API. */
  jsonSchemaFor({ apiVersion, kind }: Resource): JsonSchema | undefined {
    const isIt = (each: { apiVersion: string; kind: string }): boolean =>
      each.apiVersion === apiVersion && each.kind === kind;
    const found = Object.entries(this.schemas).find(
      ([id, schema]) => !HELPERS.test(id) && kindsOf(schema).some(isIt),
    );
    const definitions = this.schemas as Mapping;
    if (!found) return undefined;
    return {
      schema: { ...(found[1] as Mapping), definitions, components: { schemas: definitions } },
      name: 'the OpenAPI document',
      isClosed: true,
      lacksDefaults: this.documents.some((document) => child(document.definitions, found[0]) !== undefined),
    };
  }
}
