import { createHash } from 'node:crypto';
import { describeId } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import { formatPath, type Path } from '@krm-fleet/yaml';
import type { Accumulation } from './accumulate.ts';
import { specsFor } from './configuration.ts';
import type { Entry } from './entry.ts';
import { findSource, splitFieldPath } from './field-path.ts';
import { changeFields } from './field-specs.ts';
import { repairNameReferences } from './name-references.ts';
import { NAME, idOf, rememberId, type Resource } from './resource.ts';
import { tokenize } from './template.ts';
import { Leaf, at, entries, items, put, setting, text, visitLeaves, type Tree } from './tree.ts';

export interface Field {
  /** The resource's place in the build. */
  resource: number;
  path: Path;
}

export interface Var extends Field {
  entry: Entry;
  name: string;
  /** Undefined for a map or a list, which kustomize does not substitute. */
  value: Leaf | undefined;
}

/** A string with a `$`, at a path where kustomize expands vars. */
export interface Site extends Field {
  leaf: Leaf;
}

export interface Build {
  /** As they are just before vars are expanded. */
  resources: Resource[];
  output: Tree[];
  vars: Map<string, Var>;
  sites: Site[];
}

export function fieldKey({ resource, path }: Field): string {
  return JSON.stringify([resource, ...path]);
}

/** The steps that kustomize takes once, at the top of a build. */
export function finish(state: Accumulation): Build {
  const resources = state.resources.map((resource) => ({
    ...resource,
    previousIds: [...resource.previousIds],
  }));
  for (const resource of resources) if (resource.hashed) addHash(resource);
  repairNameReferences(resources, state.configuration.references);

  const vars = new Map<string, Var>();
  for (const entry of state.vars) {
    const name = entry.get('name').text;
    if (vars.has(name)) throw entry.fault(`var ${name} is declared twice in one build`);
    vars.set(name, readVar(resources, entry, name));
  }

  const sites = new Map<string, Site>();
  const specs = vars.size === 0 ? [] : specsFor(state.configuration, 'varReference');
  const output = resources.map((original, resource) => {
    const expandAt = (leaf: Tree, path: Path): Tree => {
      if (!(leaf instanceof Leaf) || !leaf.text.includes('$')) return leaf;
      const site = { resource, path, leaf };
      if (!sites.has(fieldKey(site))) sites.set(fieldKey(site), site);
      return expand(leaf, vars);
    };
    const copy = { ...original };
    changeFields(copy, specs, (value, path) => {
      if (value instanceof Leaf) return expandAt(value, path);
      if (items(value).some((item) => item instanceof Leaf && typeof item.value !== 'string'))
        throw InputError.at(
          {
            field: formatPath(path),
            resource: { ...idOf(original), apiVersion: text(at(original.tree, 'apiVersion')) },
          },
          'invalid-config',
          'while a build has vars, kustomize takes only strings in this list',
        );
      return entries(value).reduce<Tree | undefined>(
        (all, [key, item]) => put(all, [key], expandAt(item, [...path, key])),
        value,
      );
    });
    return withTextAnnotations(copy.tree);
  });
  return { resources, output, vars, sites: [...sites.values()] };
}

/** Not kustomize's hash, but one that changes when that does. It is never written to a file. */
function addHash(resource: Resource): void {
  const hash = createHash('sha256');
  for (const key of ['data', 'binaryData', 'stringData', 'type'])
    visitLeaves(at(resource.tree, key) ?? [], (leaf, path) => hash.update(JSON.stringify([path, leaf.text])));
  rememberId(resource);
  resource.tree = put(resource.tree, NAME, new Leaf(`${idOf(resource).name}-${hash.digest('hex')}`));
}

function readVar(resources: Resource[], entry: Entry, name: string): Var {
  const resource = resources.findIndex(({ varNames }) => varNames.includes(name));
  const source = resources[resource];
  if (!source) throw entry.fault(`the objref of var ${name} matches no resource`);
  const fieldPath = setting(entry.tree, 'fieldref', 'fieldPath') || 'metadata.name';
  const steps = splitFieldPath(fieldPath).flatMap((step) => step.split(/\[(\d+)\]$/).filter(Boolean));
  const path = findSource(source.tree, steps);
  if (!path)
    throw entry.fault(`var ${name} reads ${fieldPath}, which ${describeId(idOf(source))} does not have`);
  const value = at(source.tree, ...path);
  return { entry, name, resource, path, value: value instanceof Leaf ? value : undefined };
}

/** A var's value inside longer text, as Go prints it. */
export function printed({ value, text: spelling }: Leaf): string {
  if (typeof value !== 'number') return value === null ? spelling : String(value);
  if (/^[-+]?\d+$/.test(spelling)) return String(Number(spelling));
  const plain = value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6);
  return plain ? String(value) : value.toExponential().replace(/(?<=e[-+])\d$/, '0$&');
}

function expand(leaf: Leaf, vars: ReadonlyMap<string, Var>): Leaf {
  const tokens = tokenize(leaf.text);
  const values = tokens.map(({ name }) => (name === undefined ? undefined : vars.get(name)?.value));
  const [whole] = values;
  if (whole && tokens.length === 1)
    return new Leaf(
      typeof whole.value === 'number' ? Number(printed(whole)) : (whole.value ?? printed(whole)),
    );
  return new Leaf(
    tokens.map((token, index) => (values[index] ? printed(values[index]) : token.text)).join(''),
  );
}

function withTextAnnotations(tree: Tree): Tree {
  const path = ['metadata', 'annotations'];
  return entries(at(tree, ...path))
    .filter(([, value]) => value instanceof Leaf && typeof value.value !== 'string')
    .reduce((all, [key, value]) => put(all, [...path, key], new Leaf(text(value))), tree);
}
