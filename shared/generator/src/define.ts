import { DNS_LABEL, SUBDOMAIN, type Form, type Resource } from '@krm-fleet/kubernetes';
import {
  configKind,
  defineFunction,
  schema as s,
  type Check,
  type ConfigKind,
  type Fields,
  type InferFields,
  type KrmFunction,
} from '@krm-fleet/runtime';
import { crdMaker } from './crd/index.ts';
import { generatedBy } from './generated.ts';
import { setAsideSources, withOverrides } from './overrides/index.ts';
import { loadOverrides, overrides, type Overrides } from './overrides/schema.ts';
import { reconcile } from './ownership/reconcile.ts';

/** A custom resource with these fields: checked, and with its defaults filled in. */
export type CustomResource<F extends Fields> = InferFields<F> & {
  apiVersion: string;
  kind: string;
  metadata: {
    name: string;
    namespace?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
  };
};

export interface GeneratorVersion<F extends Fields> {
  /** For the help and the CRD; by default the generator's summary. */
  description?: string;
  /** The top-level fields. `apiVersion`, `kind`, `metadata`, `overrides` and `explain` are added. */
  fields: F;
  /** For rules that span several fields. */
  check?: Check<CustomResource<F>>;
  /** The resources that the custom resource stands for. Those with no namespace get its own. */
  generate: (resource: CustomResource<F>) => readonly object[] | Promise<readonly object[]>;
  /** Generated kinds of which a second in the same namespace would clash, whatever its name. */
  onePerNamespace?: readonly string[];
}

export interface GeneratorDefinition<Versions extends Record<string, Fields>> {
  /** Also the name of its executable and image. */
  name: string;
  summary: string;
  /** A custom resource, as YAML, for the help. */
  example: string;
  /** Such as `platform.example.com`. */
  group: string;
  kind: string;
  /** For the CRD; by default the kind's English plural in lower case. */
  plural?: string;
  /** By name, oldest first. A cluster stores the last. */
  versions: { [Name in keyof Versions]: GeneratorVersion<Versions[Name]> };
}

/** One custom resource, ready to expand. */
interface Expansion {
  owner: Resource;
  generate: (owner: never) => unknown;
  overrides: Overrides;
  onePerNamespace: readonly string[];
}

const ADDED_FIELDS = ['apiVersion', 'kind', 'metadata', 'overrides', 'explain'];

const nameWith = (form: Form, description: string) =>
  s.string(description, { check: (name, fault) => form.test(name) || fault(`must be ${form.is}`) });

const metadata = s.object(
  'Standard object metadata, with a name.',
  {
    name: nameWith(SUBDOMAIN, 'The name of this resource.'),
    namespace: s.optional(nameWith(DNS_LABEL, 'The namespace of the generated resources.')),
    labels: s.optional(s.map('', s.text(''))),
    annotations: s.optional(s.map('', s.text(''))),
  },
  { open: true },
);

/** A function that expands a custom resource into other resources, and keeps them in step with it. */
export function defineGenerator<Versions extends Record<string, Fields>>(
  definition: GeneratorDefinition<Versions>,
): KrmFunction {
  const { name, summary, example, group, kind } = definition;
  const versions = Object.entries(definition.versions as Record<string, GeneratorVersion<Fields>>);
  if (versions.length === 0) throw new Error(`${name} needs at least one entry in versions`);
  const configs = versions.map(([version, about]) =>
    versionOf(`${group}/${version}`, kind, { description: summary, ...about }),
  );
  const fn = defineFunction<Expansion>({
    name,
    summary,
    example,
    idempotent: true,
    keepsText: true,
    configs,
    needs: () => ({ generates: true }),
    async run({ owner, generate, overrides, onePerNamespace }, context) {
      setAsideSources(overrides.sources, context);
      const generated = await generatedBy(generate, owner);
      const wanted = withOverrides(generated, owner, overrides, context.resources.definitions);
      reconcile(owner, wanted, onePerNamespace, context);
    },
  });
  return { ...fn, crd: crdMaker(definition, configs) };
}

function versionOf(
  apiVersion: string,
  kind: string,
  { description = '', fields, check, generate, onePerNamespace = [] }: GeneratorVersion<Fields>,
): ConfigKind<Expansion> {
  const taken = ADDED_FIELDS.find((field) => Object.hasOwn(fields, field));
  if (taken) throw new Error(`${apiVersion} ${kind}: every generator has the field ${taken}; rename yours`);
  return configKind({
    apiVersion,
    kind,
    description,
    fields: { metadata, ...fields, overrides: s.optional(overrides) },
    check,
    toOptions: (config, context) => ({
      owner: config,
      generate,
      onePerNamespace,
      overrides: loadOverrides(config.overrides ?? {}, context),
    }),
  });
}
