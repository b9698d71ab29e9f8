// What Crossplane finds out only once it composes: whether a Composition fits the schemas of what it reads and writes.
import { isXrd } from '@krm-fleet/crossplane';
import { builtInFunctionOf, isLegacy } from '@krm-fleet/crossplane/render';
import { isResource, mapAt, splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import { didYouMean } from '@krm-fleet/runtime';
import { child, equal, valueAt, type Value } from '@krm-fleet/yaml';
import type { Table } from '../built-in/table.ts';
import { Cursor } from '../cursor.ts';
import type { Definitions } from '../custom/definitions.ts';
import type { FieldError } from '../verdict.ts';
import { checkBase, type BaseSchema } from './base.ts';
import { ANY, builtInType, schemaType } from './field-types.ts';
import {
  UNKNOWN,
  checkPatch,
  checkPath,
  missesTarget,
  pathIn,
  sidesOfPatch,
  targetOf,
  type Party,
} from './patches.ts';

export interface Schemas {
  definitions: Definitions;
  /** What the definitions were taken from. */
  given: readonly Resource[];
  isSkipped: (resource: Resource) => boolean;
  tableFor: (resource: Resource) => Table;
  faultsOf: (resource: Resource) => FieldError[];
}

/** A base, and all that the steps go on to do with it. */
interface Composed {
  base: Cursor;
  templates: Cursor[];
  patches: Cursor[];
  /** A later step runs a function that may write anything. */
  isOpen: boolean;
}

export function checkComposition(composition: Cursor, schemas: Schemas): void {
  const composites = compositesOf(composition.at('spec').at('compositeTypeRef'), schemas);
  // A repository may hold rival XRDs for one kind, each with Compositions of its own.
  const [fewest = []] = composites
    .map((composite) => faultsWith(composite, composition, schemas))
    .sort((a, b) => a.length - b.length);
  composition.faults.push(...fewest);
}

function faultsWith(composite: Party, composition: Cursor, schemas: Schemas): FieldError[] {
  const root = Cursor.root(composition.value ?? null);
  const spec = root.at('spec');
  const all: Composed[] = [];
  const byName = new Map<string, Composed>();
  for (const input of inputsOf(spec)) {
    if (!input) for (const composed of all) composed.isOpen = true;
    for (const patch of input?.at('environment').at('patches').items ?? []) checkPatch(patch, composite);
    for (const template of input?.at('resources').items ?? []) {
      let composed = template.has('base') ? undefined : byName.get(template.at('name').text);
      if (!composed)
        all.push((composed = { base: template.at('base'), templates: [], patches: [], isOpen: false }));
      byName.set(template.at('name').text, composed);
      composed.templates.push(template);
      composed.patches.push(...patchesOf(template, input?.at('patchSets').items ?? []));
    }
  }
  const uses = all.flatMap((composed) => {
    const resource = checkTemplates(composed, schemas);
    return composed.patches.map((patch) => ({ patch, resource, misses: missesTarget(patch, resource) }));
  });
  // In mode Resources the server drops unknown fields, so authors share a patch set with kinds that lack some.
  const useful = new Set(
    isLegacy(spec.value) ? uses.filter(({ misses }) => !misses).map(({ patch }) => patch.name) : [],
  );
  for (const { patch, resource, misses } of uses)
    checkPatch(patch, composite, misses && useful.has(patch.name) ? UNKNOWN : resource);

  // A patch set is checked with each template that uses it, and the server has judged the bases' metadata.
  const idOf = ({ field, message }: FieldError): string => `${field} ${message}`;
  const faults = new Map(root.faults.map((fault) => [idOf(fault), fault]));
  for (const fault of composition.faults) faults.delete(idOf(fault));
  return [...faults.values()];
}

/** The input of each patch-and-transform step, and undefined for each step of a function that we cannot run. */
function inputsOf(spec: Cursor): (Cursor | undefined)[] {
  if (isLegacy(spec.value)) return [spec];
  return spec.at('pipeline').items.flatMap((step) => {
    const name = builtInFunctionOf(step.value);
    if (name === undefined) return [undefined];
    return name === 'function-patch-and-transform' ? [step.at('input')] : [];
  });
}

function patchesOf(template: Cursor, sets: readonly Cursor[]): readonly Cursor[] {
  return template.at('patches').items.flatMap((patch) => {
    if (patch.at('type').text !== 'PatchSet') return [patch];
    const name = patch.at('patchSetName');
    const names = sets.map((set) => set.at('name').text);
    const found = sets[names.lastIndexOf(name.text)];
    if (!found) name.invalid(`no patch set has this name${didYouMean(name.text, names)}`);
    return found?.at('patches').items ?? [];
  });
}

function compositesOf(reference: Cursor, schemas: Schemas): Party[] {
  if (!isResource(reference.value) || schemas.isSkipped(reference.value)) return [UNKNOWN];
  const { apiVersion, kind } = reference.value;
  const { group } = splitApiVersion(apiVersion);
  const found = schemasOf(reference.value, schemas);
  if (found.length > 0) return found.map(({ type }) => ({ kind, type }));

  const versions = schemas.definitions
    .versionsOf(group, kind)
    .map(({ version }) => version.name)
    .filter(isString);
  const kinds = schemas.given
    .filter(isXrd)
    .flatMap(({ spec }) => (child(spec, 'group') === group ? [valueAt(spec, ['names', 'kind'])] : []))
    .filter(isString);
  if (versions.length > 0)
    reference.at('apiVersion').invalid(`the XRD of ${kind} has only ${[...new Set(versions)].join(', ')}`);
  else if (kinds.length > 0)
    reference.at('kind').invalid(`no XRD of the group ${group} defines this kind${didYouMean(kind, kinds)}`);
  return [UNKNOWN];
}

function isString(value: Value | undefined): value is string {
  return typeof value === 'string';
}

/** More than one if the loaded definitions disagree. */
function schemasOf(resource: Resource, { definitions, tableFor }: Schemas): BaseSchema[] {
  const { apiVersion, kind } = resource;
  const table = tableFor(resource);
  const served = table.servedKinds().find((each) => each.kind === kind && each.apiVersion === apiVersion);
  if (served) return [{ type: builtInType(served.type, table), isBuiltIn: true }];
  const { group, version: name } = splitApiVersion(apiVersion);
  return definitions
    .versionsOf(group, kind)
    .filter(({ version }) => version.name === name)
    .map(({ version }) => mapAt(version.schema, 'openAPIV3Schema'))
    .filter((schema, index, all) => !all.slice(0, index).some((other) => equal(other, schema)))
    .map((schema) => ({ type: schema ? schemaType(schema, true) : ANY, isBuiltIn: false }));
}

function checkTemplates({ base, templates, patches, isOpen }: Composed, schemas: Schemas): Party {
  const paths = patches
    .filter((patch) => sidesOfPatch(patch, true)?.[1] === 'resource')
    .map((patch) => pathIn(targetOf(patch)))
    .filter((path) => path !== undefined);
  const isRetyped = paths.some(([first]) => first === 'apiVersion' || first === 'kind');
  const typed =
    !isRetyped && isResource(base.value) && !schemas.isSkipped(base.value) ? base.value : undefined;
  const found = typed ? schemasOf(typed, schemas) : [];
  const schema = (found.length === 1 && found[0]) || { type: ANY, isBuiltIn: false };
  if (typed && found.length <= 1) checkBase(base, schema, { paths, isOpen }, schemas.faultsOf);

  const resource = { kind: typed?.kind ?? '', type: schema.type };
  for (const template of templates) {
    for (const check of template.at('readinessChecks').items) checkPath(check.at('fieldPath'), resource);
    for (const detail of template.at('connectionDetails').items)
      checkPath(detail.at('fromFieldPath'), resource);
  }
  return resource;
}
