// Writes the table of Crossplane's own kinds. Its argument is a clone of github.com/crossplane/crossplane.
// A manifest does not say which release it is for, so the table accepts what any of these accepts.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Kind } from '../shared/crossplane/src/kinds.ts';
import { parseFile } from '../shared/runtime/src/index.ts';
import type { Mapping } from '../shared/yaml/src/index.ts';
import { oneEntryALine } from './api/format.ts';

/** The oldest first. */
const RELEASES = ['v1.17.0', 'v1.20.11', 'v2.3.4', 'v2.4.0-rc.0'];
const RULES = 'x-kubernetes-validations';

type Rule = { rule: string; message?: string };
interface Schema {
  description?: string;
  default?: unknown;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  additionalProperties?: Schema | boolean;
  [RULES]?: Rule[];
}
interface CrdSpec {
  group: string;
  scope: string;
  names: { kind: string; plural: string };
  versions: { name: string; served: boolean; schema: { openAPIV3Schema: Schema } }[];
}

/** Rules of Crossplane 2 that refuse what Crossplane 1 accepts, by how they start, and what stands for each. */
const RELAXED: Record<string, Rule[]> = {
  "self.matches('^[^\\\\.": [],
  "self.strategy == 'Webhook' &&": [],
  "self.source == 'Secret' &&": [
    {
      rule: "self.source != 'Secret' || has(self.secretRef)",
      message: 'the Secret source requires a secretRef',
    },
  ],
  "self.mode == 'Pipeline' &&": [
    {
      rule: "has(self.pipeline) || (has(self.mode) ? self.mode == 'Resources' : has(self.resources))",
      message: 'an array of pipeline steps is required in Pipeline mode',
    },
    {
      rule: "!has(self.mode) || self.mode != 'Resources' || has(self.resources)",
      message: 'an array of resources is required in Resources mode',
    },
  ],
};

function relax(rule: Rule): Rule[] {
  // Every resource is judged as a create.
  if (rule.rule.includes('oldSelf')) return [];
  return Object.entries(RELAXED).find(([start]) => rule.rule.startsWith(start))?.[1] ?? [rule];
}

/** The newest of a field's schemas, widened by the older ones. */
function merge(schemas: Schema[]): Schema {
  const { description: _, ...merged } = schemas.at(-1) ?? {};
  const keep = <K extends 'required' | 'enum' | typeof RULES>(key: K, list: Schema[K]): void => {
    if (list?.length) merged[key] = list;
    else delete merged[key];
  };
  keep(RULES, merged[RULES]?.flatMap(relax));
  keep(
    'required',
    merged.required?.filter((name) => schemas.every((each) => each.required?.includes(name))),
  );
  keep('enum', schemas.every((each) => each.enum) ? [...new Set(schemas.flatMap((each) => each.enum))] : []);
  if (new Set(schemas.flatMap((each) => JSON.stringify(each.default) ?? [])).size > 1) delete merged.default;

  const names = new Set(schemas.flatMap((each) => Object.keys(each.properties ?? {})));
  const field = (name: string): Schema => merge(schemas.flatMap((each) => each.properties?.[name] ?? []));
  if (merged.properties)
    merged.properties = Object.fromEntries([...names].sort().map((name) => [name, field(name)]));
  if (merged.items) merged.items = merge(schemas.flatMap((each) => each.items ?? []));
  if (typeof merged.additionalProperties === 'object')
    merged.additionalProperties = merge(
      schemas.flatMap(({ additionalProperties: values }) => (typeof values === 'object' ? values : [])),
    );
  return merged;
}

const [clone] = process.argv.slice(2);
if (!clone) throw new Error('name a clone of github.com/crossplane/crossplane');
const git = (...args: string[]): string =>
  execFileSync('git', ['-C', clone, ...args], { encoding: 'utf8', maxBuffer: 2 ** 26 });

const specs = RELEASES.flatMap((release) =>
  git('ls-tree', '--name-only', release, 'cluster/crds/')
    .trim()
    .split('\n')
    .flatMap((file) => parseFile(file, git('show', `${release}:${file}`)))
    .flatMap(({ value }) => (value as unknown as { spec: CrdSpec } | null)?.spec ?? []),
);

const kinds: Record<string, Kind> = {};
for (const { group, names, scope } of specs) {
  const served = specs
    .filter((spec) => spec.group === group && spec.names.kind === names.kind)
    .flatMap((spec) => spec.versions.filter((version) => version.served));
  const versionsBySchema = new Map<string, string[]>();
  for (const name of new Set(served.map((version) => version.name))) {
    const schema = merge(
      served.filter((each) => each.name === name).map((each) => each.schema.openAPIV3Schema),
    );
    // The server drops a status on create.
    const status = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
    const text = JSON.stringify({ ...schema, properties: { ...schema.properties, status } });
    versionsBySchema.set(text, [...(versionsBySchema.get(text) ?? []), name]);
  }
  kinds[`${names.plural}.${group}`] = {
    group,
    kind: names.kind,
    plural: names.plural,
    namespaced: scope === 'Namespaced',
    schemas: [...versionsBySchema].map(([text, versions]) => ({
      versions,
      schema: JSON.parse(text) as Mapping,
    })),
  };
}
writeFileSync(join(__dirname, '../shared/crossplane/src/generated/kinds.json'), `${oneEntryALine(kinds)}\n`);
