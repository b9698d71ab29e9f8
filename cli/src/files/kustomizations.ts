import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readText } from '@krm-fleet/host-node';
import { isText } from '@krm-fleet/kubernetes';
import { InputError, parseFile } from '@krm-fleet/runtime';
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

export function isKustomizationFile(name: string): boolean {
  return /(?:^|[\\/])kustomization\.ya?ml$/.test(name);
}

/** The real paths of the patches, plugin configs and data files that kustomizations name. */
export function helperFilesOf(found: readonly FoundFile[]): Set<string> {
  const helpers = new Set<string>();
  const resources = new Set<string>();
  for (const { name } of found.filter((file) => isKustomizationFile(file.name))) {
    const kustomization = readLeniently(name);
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

function listAt(map: Value | undefined, key: string): Value[] {
  const list = child(map, key);
  return Array.isArray(list) ? list : [];
}

/** A broken kustomization is kustomize's to report. */
function readLeniently(name: string): Value | undefined {
  try {
    return parseFile(name, readText(name).text).find(({ value }) => value !== null)?.value;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
