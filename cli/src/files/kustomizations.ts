import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { nodeHost, readText } from '@krm-fleet/host-node';
import { hasKustomizationName, isKustomization, isText, listAt } from '@krm-fleet/kubernetes';
import { Budget, InputError, parseFile } from '@krm-fleet/runtime';
import { child, type Value } from '@krm-fleet/yaml';
import type { FoundFile } from './find.ts';

/** Fields that list files, by name or as `path`, which may look like resources but are not deployed. */
const HELPER_LISTS = [
  'patches',
  'patchesStrategicMerge',
  'patchesJson6902',
  'transformers',
  'generators',
  'validators',
];
const GENERATOR_LISTS = ['configMapGenerator', 'secretGenerator'];

/** The real paths of the patches, plugin configs and data files that kustomizations name. */
export function helperFilesOf(found: readonly FoundFile[]): Set<string> {
  const helpers = new Set<string>();
  const resources = new Set<string>();
  for (const { name } of found.filter((file) => hasKustomizationName(file.name))) {
    const kustomization = readKustomization(name);
    const collect = (paths: Set<string>, entries: (Value | undefined)[]): void => {
      for (const path of entries.filter(isText).map((entry) => resolve(dirname(name), entry)))
        if (existsSync(path)) paths.add(realpathSync.native(path));
    };
    const listed = (keys: string[]): Value[] => keys.flatMap((key) => listAt(kustomization, key));
    const dataFiles = listed(GENERATOR_LISTS).flatMap((generator) => listAt(generator, 'files'));
    collect(helpers, [
      ...listed(HELPER_LISTS).map((entry) => child(entry, 'path') ?? entry),
      ...dataFiles.filter(isText).map((entry) => entry.slice(entry.indexOf('=') + 1)),
    ]);
    collect(resources, listed(['resources']));
  }
  for (const path of resources) helpers.delete(path);
  return helpers;
}

/** Undefined if the file holds none. A broken one is kustomize's to report. */
function readKustomization(name: string): Value | undefined {
  try {
    const documents = parseFile(name, readText(name).text, { budget: new Budget(nodeHost) });
    return documents.find(({ value }) => isKustomization(value, name))?.value;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
