import { InputError, isText, nameOf } from '@krm-fleet/kubernetes';
import type { ConfigContext, Part } from '@krm-fleet/runtime';
import { describeType, isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { placeOf, type Place } from '../outside/provenance.ts';
import type { Kustomization } from './kustomization.ts';

/** An entry of `generators`, `transformers` or `validators`: configs, or a folder whose build yields them. */
export type PluginEntry = { from: Part; place: Place | undefined } & (
  { configs: Mapping[] } | { base: Kustomization }
);

export interface PluginConfig {
  config: Mapping;
  /** Its file, as seen from the kustomization that lists it. Undefined for an inline one. */
  place: Place | undefined;
}

/** A file's name has neither a line break nor the colon of a map. */
const isInline = (text: string): boolean => /\n|:\s|^\s*\{/.test(text);

/** As in kustomize, inline entries come first. Faults go to the context's report. */
export function loadPluginEntries(
  texts: readonly string[],
  context: ConfigContext,
  loadBase: (text: string) => Kustomization | undefined,
): PluginEntry[] {
  const load = (text: string, index: number): PluginEntry => {
    const from: Part = [texts, index];
    const base = isInline(text) ? undefined : loadBase(text);
    if (base) return { from, place: placeOf(text), base };
    const documents = isInline(text)
      ? context.files.readInline(text, texts, index)
      : context.files.read(text);
    return { from, place: isInline(text) ? undefined : placeOf(text), configs: documents.map(asConfig) };
  };
  return [...texts.entries()]
    .sort(([, a], [, b]) => Number(isInline(b)) - Number(isInline(a)))
    .flatMap(([index, text]) => context.attempt(() => load(text, index), texts, [index]) ?? []);
}

function asConfig(document: Value): Mapping {
  if (!isMap(document)) throw new InputError(`a config must be a map, but this is ${describeType(document)}`);
  if (!isText(document.kind) || nameOf(document) === '')
    throw new InputError('a config needs a kind and a metadata.name', document);
  return document;
}
