import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isXrd } from '@krm-fleet/crossplane';
import { isComposition, type RenderInput } from '@krm-fleet/crossplane/render';
import { nodeHost, readText } from '@krm-fleet/host-node';
import { InputError, isKind, isResource, openLists, type Resource } from '@krm-fleet/kubernetes';
import { Budget, STDIN, parseFile, positionIn, type Sources } from '@krm-fleet/runtime';
import { newMap, type Mapping, type Value, type YamlDocument } from '@krm-fleet/yaml';
import type { Flags } from './options.ts';

/** Reads what the command line names, and tells `sources` where each resource stands. */
export class Inputs {
  private readonly budget = new Budget(nodeHost);

  constructor(private readonly sources: Sources) {}

  read([xr = '', composition = '', functions]: string[], flags: Flags): RenderInput {
    const { observedResources = [], requiredResources = [], extraResources = [] } = flags;
    return {
      resource: this.only(xr, 'composite resource', (resource) => !isComposition(resource)),
      composition: this.only(composition, 'Composition', isComposition),
      functions: functions === undefined ? undefined : this.functionsIn(functions),
      xrd: flags.xrd === undefined ? undefined : this.only(flags.xrd, 'XRD', isXrd),
      observed: observedResources.flatMap((path) => this.resourcesUnder(path)),
      required: [...extraResources, ...requiredResources].flatMap((path) => this.resourcesUnder(path)),
      context: this.contextOf(flags),
    };
  }

  private only(path: string, what: string, fits: (resource: Resource) => boolean): Resource {
    const resources = this.resourcesIn(path);
    const [first] = resources;
    if (first && resources.length === 1 && fits(first)) return first;
    const found = first && resources.length === 1 ? `a ${first.kind}` : `${resources.length} resources`;
    throw InputError.at({ file: shown(path) }, 'invalid-input', `must hold one ${what}, but holds ${found}`);
  }

  private functionsIn(path: string): Resource[] {
    const functions = this.resourcesUnder(path);
    const stray = functions.find((resource) => !isKind(resource, 'pkg.crossplane.io', 'Function'));
    if (stray)
      throw new InputError(
        'FUNCTIONS may hold only Functions of pkg.crossplane.io',
        stray,
        [],
        'invalid-input',
      );
    return functions;
  }

  /** As for Crossplane, a folder is not searched in depth. */
  private resourcesUnder(path: string): Resource[] {
    if (path === '-' || nodeHost.stat(path)?.type !== 'folder') return this.resourcesIn(path);
    const names = readdirSync(path)
      .filter((name) => /\.ya?ml$/.test(name))
      .sort();
    if (names.length === 0)
      throw InputError.at({ file: path }, 'invalid-input', 'holds no .yaml or .yml file');
    return names.flatMap((name) => this.resourcesIn(join(path, name)));
  }

  private resourcesIn(path: string): Resource[] {
    const file = shown(path);
    return this.parse(file, readText(path).text).flatMap((document) =>
      openLists(document.value).map(({ value, path: at }) => {
        const origin = { file, document, path: at };
        if (!isResource(value))
          throw InputError.at(
            positionIn(origin),
            'invalid-resource',
            'a resource needs an apiVersion and a kind',
          );
        this.sources.register(value, origin);
        return value;
      }),
    );
  }

  private contextOf({ contextFiles = [], contextValues = [] }: Flags): Mapping {
    const context = newMap();
    for (const [key, path] of contextFiles) context[key] = this.valueIn(shown(path), readText(path).text);
    for (const [key, text] of contextValues) context[key] = this.valueIn(`--context-values ${key}`, text);
    return context;
  }

  private valueIn(file: string, text: string): Value {
    const values = this.parse(file, text).flatMap(({ value }) => (value === null ? [] : [value]));
    if (values.length > 1) throw InputError.at({ file }, 'invalid-input', 'must hold one document');
    return values[0] ?? null;
  }

  private parse(file: string, text: string): YamlDocument[] {
    return parseFile(file, text, { budget: this.budget });
  }
}

function shown(path: string): string {
  return path === '-' ? STDIN : path;
}
