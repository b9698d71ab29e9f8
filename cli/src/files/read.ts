import { readFileSync } from 'node:fs';
import { nodeHost, readText } from '@krm-fleet/host-node';
import {
  hasKustomizationName,
  isFunctionConfig,
  isKustomization,
  isPackageFile,
  isResource,
  nameOf,
  type Problem,
  type Resource,
} from '@krm-fleet/kubernetes';
import {
  Budget,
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
import { helperFilesOf } from './kustomizations.ts';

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
export function readManifests(
  found: readonly FoundFile[],
  progress?: Progress,
  budget = new Budget(nodeHost),
): Reading {
  assertWithinLimit(found, nodeHost);
  const reading: Reading = { files: [], problems: [], texts: new Map() };
  const helpers = helperFilesOf(found);
  let characters = 0;
  for (const [index, file] of found.entries()) {
    if (!file.named && helpers.has(file.path)) continue;
    progress?.update('reading', index, found.length);
    let content: Text | undefined;
    try {
      content = readText(file.path, file.name);
      // Spares the parsing of lock files and dashboards.
      if (!file.named && !mayBeManifest(content.text)) continue;
      if ((characters += content.text.length) > MAX_INPUT_BYTES)
        return { ...reading, problems: tooLarge(file.name).problems };
      reading.texts.set(file.name, content.text);
      const manifest = new Manifest(file.name, content.text, { budget });
      if (file.named || holdsManifests(manifest)) reading.files.push({ ...file, ...content, manifest });
    } catch (error) {
      if (!(error instanceof InputError) || budget.isSpent) throw error;
      if (file.named || isBrokenManifest(file.name, content?.text ?? roughText(file.path)))
        reading.problems.push(...error.problems);
    }
  }
  return reading;
}

function holdsManifests({ name, resources, documents }: Manifest): boolean {
  for (const resource of resources.keys()) if (!isToolConfig(resource)) return true;
  return (
    resources.size === 0 &&
    documents.some(({ value }) => isFlawedManifest(value) && !isKustomization(value, name))
  );
}

/** Function configs, kubeconfigs and the like have an apiVersion and a kind, but are not for a cluster. */
function isToolConfig(resource: Resource): boolean {
  if (isKustomization(resource) || isFunctionConfig(resource)) return true;
  if (isPackageFile(resource)) return false;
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

/** Of a file that does not parse. A broken kustomization is kustomize's to report. */
function isBrokenManifest(name: string, text: string | undefined): boolean {
  if (text === undefined || !hasKustomizationName(name)) return mayBeManifest(text);
  const versions = [...text.matchAll(/^apiVersion: *["']?([^\s"']+)/gm)];
  return versions.some(([, apiVersion]) => !isKustomization({ apiVersion }));
}

/** Enough of a file that does not decode to tell what it is. Undefined if it cannot be read at all. */
function roughText(path: string): string | undefined {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return undefined;
  }
}
