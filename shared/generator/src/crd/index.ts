import {
  DNS_1035_LABEL,
  InputError,
  Kinds,
  SUBDOMAIN,
  splitApiVersion,
  type Form,
} from '@krm-fleet/kubernetes';
import type { ConfigKind, Schema } from '@krm-fleet/runtime';
import { clone, type Mapping } from '@krm-fleet/yaml';
import { defaultsCheck } from './defaults.ts';
import { structuralSchemas } from './structural.ts';

interface Naming {
  group: string;
  kind: string;
  plural?: string | undefined;
}

/** The API server has rules of its own for these fields, and refuses a CRD that adds to them. */
const ENVELOPE: Record<string, Schema> = {
  apiVersion: { json: { type: 'string' } },
  kind: { json: { type: 'string' } },
  metadata: { json: { type: 'object' } },
};

/** Call this when the module loads. What it returns throws InputError where an API server would refuse the CRD. */
export function crdMaker(naming: Naming, configs: readonly ConfigKind<unknown>[]): () => Mapping {
  const versions = configs.map(({ apiVersion, shape: { schema } }) => ({
    version: splitApiVersion(apiVersion).version,
    schema: { ...schema, fields: { ...schema.fields, ...ENVELOPE } },
  }));
  const checkDefaults = defaultsCheck(`${naming.kind}.${naming.group}`, versions);
  return () => {
    const { group, kind, plural = new Kinds([]).pluralOf(group, kind) } = naming;
    checkNames({ group, kind, plural });
    for (const { version } of versions) demand('version', version, DNS_1035_LABEL);
    checkDefaults();
    const schemas = structuralSchemas(versions);
    return clone({
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `${plural}.${group}` },
      spec: {
        group,
        names: { kind, plural },
        scope: 'Namespaced',
        versions: versions.map(({ version }, index) => ({
          name: version,
          served: true,
          storage: index === versions.length - 1,
          schema: { openAPIV3Schema: schemas[index] },
        })),
      },
    });
  };
}

function checkNames({ group, kind, plural }: Record<keyof Naming, string>): void {
  demand('group', group, {
    test: () =>
      SUBDOMAIN.test(group) && group.includes('.') && !/(?:^|\.)(?:k8s|kubernetes)\.io$/.test(group),
    is: 'a domain of your own, in lower case and with a dot, such as platform.example.com',
  });
  demand('kind', kind, {
    test: () => DNS_1035_LABEL.test(kind.toLowerCase()) && DNS_1035_LABEL.test(`${kind.toLowerCase()}list`),
    is: 'at most 59 letters and digits, starting with a letter',
  });
  demand('plural', plural, DNS_1035_LABEL);
  demand('name', `${plural}.${group}`, SUBDOMAIN);
}

function demand(what: string, text: string, { test, is }: Form): void {
  if (!test(text)) throw new InputError(`the CRD's ${what} "${text}" must be ${is}`);
}
