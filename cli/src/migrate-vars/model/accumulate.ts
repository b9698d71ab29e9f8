import { statSync } from 'node:fs';
import { InputError, splitApiVersion } from '@krm-fleet/kubernetes';
import { runBuiltin, runFields } from './builtins.ts';
import { mergeConfigurations, readConfiguration, type Configuration } from './configuration.ts';
import { stockConfiguration } from './defaults.ts';
import { Entry } from './entry.ts';
import { sortSpecs } from './field-specs.ts';
import { runGenerator } from './generators.ts';
import { resourcesIn } from './patches.ts';
import { idsOf, newResource, readId, sameName, withId, type Resource } from './resource.ts';
import { isNull, setting, type Tree } from './tree.ts';
import type { Workspace } from './workspace.ts';

/** Something that cannot be read without the network or a plugin. */
export interface Gap {
  entry: Entry;
  what: string;
}

/** A build up to the end of its kustomization's transformers: before hashes, name references and vars. */
export interface Accumulation {
  resources: Resource[];
  configuration: Configuration;
  vars: Entry[];
  gaps: Gap[];
  /** The resources as `replacements` leaves them, which is before `transformers`. */
  afterReplacements: Tree[];
}

const REMOTE = /^(?:[a-z][a-z+]*:(?:\/\/|:)|[\w.-]+@[\w.-]+[:/]|github\.com[:/])/i;
const UNMODELLED_FIELDS = ['helmCharts', 'helmChartInflationGenerator', 'generators', 'openapi'];
const NO_CONFIGURATION: Configuration = { specs: new Map(), references: [] };
let stock: Configuration | undefined;

export function accumulate(
  workspace: Workspace,
  folder: string,
  parents: readonly string[] = [],
): Accumulation {
  const state = { resources: [], configuration: NO_CONFIGURATION, vars: [], gaps: [], afterReplacements: [] };
  addKustomization(state, Entry.kustomization(workspace, folder), parents);
  return state;
}

function addKustomization(state: Accumulation, kustomization: Entry, parents: readonly string[]): void {
  const { workspace, folder } = kustomization;
  const chain = [...parents, folder];
  const folderOf = (entry: Entry): string | undefined => {
    const path = workspace.find(folder, entry.text);
    if (!path || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return undefined;
    if (chain.includes(path)) throw entry.fault(`${entry.text} includes itself`);
    return path;
  };
  const isRemote = (entry: Entry): boolean => {
    const remote = REMOTE.test(entry.text);
    if (remote) state.gaps.push({ entry, what: 'a remote resource' });
    return remote;
  };

  for (const entry of [...kustomization.list('resources'), ...kustomization.list('bases')]) {
    if (isRemote(entry)) continue;
    const base = folderOf(entry);
    const inner = base === undefined ? undefined : accumulate(workspace, base, chain);
    const added = inner?.resources ?? resourcesIn(entry.open()).map(({ tree }) => newResource(tree));
    for (const resource of added) state.resources.push(resource);
    if (!inner) continue;
    state.configuration = mergeConfigurations(state.configuration, inner.configuration);
    state.vars.push(...inner.vars);
    state.gaps.push(...inner.gaps);
  }
  state.configuration = mergeConfigurations(state.configuration, configurationOf(kustomization));
  for (const entry of kustomization.list('crds')) workspace.bytes(entry.file());
  for (const name of UNMODELLED_FIELDS) {
    const entry = kustomization.get(name);
    if (entry.items().length > 0 || entry.tree instanceof Map)
      state.gaps.push({ entry, what: `\`${name}\`` });
  }

  // With resources out of sight, a patch that finds nothing is no fault.
  const leniently = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (state.gaps.length === 0)
        throw error instanceof InputError ? kustomization.fault(error.message) : error;
    }
  };
  const options = kustomization.get('generatorOptions').tree;
  for (const kind of ['ConfigMap', 'Secret'])
    for (const entry of kustomization.list(`${kind}Generator`))
      leniently(() => runGenerator(state.resources, kind, entry, options));

  for (const entry of kustomization.list('components')) {
    if (isRemote(entry)) continue;
    const component = folderOf(entry);
    if (component === undefined) throw entry.fault(`${entry.text} is not a folder`);
    addKustomization(state, Entry.kustomization(workspace, component), chain);
    // kustomize merges the result into an empty build, where narrower specs drop wider ones.
    state.configuration = mergeConfigurations(NO_CONFIGURATION, state.configuration);
  }

  leniently(() => runFields(state.resources, kustomization, state.configuration, leniently));
  state.afterReplacements = state.resources.map(({ tree }) => tree);
  // kustomize runs the inline ones first.
  const transformers = kustomization
    .list('transformers')
    .sort((a, b) => Number(b.isInline) - Number(a.isInline));
  for (const entry of transformers) {
    if (isRemote(entry)) continue;
    const configs = folderOf(entry) === undefined ? entry.openOrInline() : undefined;
    leniently(() => {
      if (!configs?.every((config) => runBuiltin(state.resources, config)))
        state.gaps.push({ entry, what: 'a transformer plugin' });
    });
  }
  for (const entry of kustomization.list('validators'))
    state.gaps.push({ entry, what: 'a validator plugin' });
  for (const entry of kustomization.list('vars')) declareVar(state, entry);
}

function configurationOf(kustomization: Entry): Configuration {
  if (!stock) {
    const { specs, references } = stockConfiguration();
    stock = { specs: new Map([...specs].map(([name, list]) => [name, sortSpecs(list)])), references };
  }
  const names = [...stock.specs.keys()];
  const files = kustomization.list('configurations').map((entry) => entry.open()[0]?.tree);
  if (files.length === 0) return stock;
  const custom = files
    .map((file) => readConfiguration(file, names))
    .reduce(mergeConfigurations, NO_CONFIGURATION);
  return mergeConfigurations(stock, custom);
}

/** A var binds to its resource here, and reads from it at the top of the build. */
function declareVar(state: Accumulation, entry: Entry): void {
  const [name, objref] = [entry.get('name').text, entry.get('objref').tree];
  if (!name || isNull(objref)) throw entry.fault('a var needs a name and an objref');
  const apiVersion = setting(objref, 'apiVersion');
  const wanted = { ...readId(objref), ...(apiVersion && splitApiVersion(apiVersion)) };
  const matches = wanted.namespace
    ? withId(state.resources, wanted)
    : state.resources.filter((resource) => idsOf(resource).some((id) => sameName(id, wanted)));
  if (matches.length > 1)
    throw entry.fault(`var ${name} matches ${matches.length} resources; give its namespace`);
  matches[0]?.varNames.push(name);
  state.vars.push(entry);
}
