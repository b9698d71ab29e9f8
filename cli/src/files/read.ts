import { readFileSync } from 'node:fs';
import { nodeHost, readText } from '@krm-fleet/host-node';
import {
  groupOf,
  isPackageFile,
  isResource,
  nameOf,
  type Problem,
  type Resource,
} from '@krm-fleet/kubernetes';
import {
  InputError,
  MAX_INPUT_BYTES,
  Manifest,
  assertWithinLimit,
  tooLarge,
  type Text,
} from '@krm-fleet/runtime';
import { FieldTypes } from '@krm-fleet/kubernetes/types';
import { isMap, type Value } from '@krm-fleet/yaml';
import type { Progress } from '../progress.ts';
import type { FoundFile } from './find.ts';
import { helperFilesOf, isKustomizationFile } from './kustomizations.ts';

const FUNCTION_GROUPS = new Set(['fn.krm-fleet.dev', 'fn.kpt.dev']);

export interface ManifestFile extends FoundFile, Text {
  manifest: Manifest;
}

export interface Reading {
  files: ManifestFile[];
  /** Why files could not be read. */
  problems: Problem[];
  /** The text of each file by its name, for reports. Broken files are here too. */
  texts: Map<string, string>;
}

/**
 * Reads and parses. Of the files found in folders it leaves out kustomizations, the patches and other
 * helpers that they name, and whatever holds no resource. A broken manifest is a problem wherever it is.
 * Throws InputError if the files are too large together.
 */
export function readManifests(found: readonly FoundFile[], progress?: Progress): Reading {
  assertWithinLimit(found, nodeHost);
  const reading: Reading = { files: [], problems: [], texts: new Map() };
  const helpers = helperFilesOf(found);
  let characters = 0;
  for (const [index, file] of found.entries()) {
    if (!file.named && (isKustomizationFile(file.name) || helpers.has(file.path))) continue;
    progress?.update('reading', index, found.length);
    let content: Text | undefined;
    try {
      content = readText(file.path, file.name);
      // Spares the parsing of lock files and dashboards.
      if (!file.named && !mayBeManifest(content.text)) continue;
      if ((characters += content.text.length) > MAX_INPUT_BYTES)
        return { ...reading, problems: tooLarge(file.name).problems };
      reading.texts.set(file.name, content.text);
      const manifest = new Manifest(file.name, content.text);
      if (file.named || holdsManifests(manifest)) reading.files.push({ ...file, ...content, manifest });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (file.named || mayBeManifest(content?.text ?? roughText(file.path)))
        reading.problems.push(...error.problems);
    }
  }
  return reading;
}

function holdsManifests({ resources, documents }: Manifest): boolean {
  for (const resource of resources.keys()) if (!isToolConfig(resource)) return true;
  return resources.size === 0 && documents.some(({ value }) => isFlawedManifest(value));
}

/** Function configs, kubeconfigs and the like have an apiVersion and a kind, but are not for a cluster. */
function isToolConfig(resource: Resource): boolean {
  if (isPackageFile(resource)) return resource.kind !== 'Kptfile';
  if (FUNCTION_GROUPS.has(groupOf(resource))) return true;
  if ('metadata' in resource || 'spec' in resource) return false;
  return !new FieldTypes([]).isBuiltIn(resource);
}

/** A resource that lacks its apiVersion or its kind, or resources in a bare list. */
function isFlawedManifest(value: Value): boolean {
  if (Array.isArray(value)) return value.some((item) => isResource(item) && nameOf(item) !== '');
  return isMap(value) && ('apiVersion' in value || 'kind' in value) && nameOf(value) !== '';
}

/** Whether the text has a top-level apiVersion, or two of the three keys that begin a resource. */
function mayBeManifest(text: string | undefined): boolean {
  if (text === undefined || /^apiVersion:/m.test(text)) return true;
  const keys = text.replaceAll('\0', '').match(/\b(?:apiVersion|kind|metadata)(?=["']?\s{0,9}:)/g);
  return new Set(keys).size >= 2;
}

/** Enough of a file that does not decode to tell what it is. Undefined if it cannot be read at all. */
function roughText(path: string): string | undefined {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return undefined;
  }
}
