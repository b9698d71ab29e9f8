import { join } from 'node:path';
import { isResource, openLists } from '@krm-fleet/kubernetes';
import type { Files } from '@krm-fleet/runtime';
import { InputError, type ConfigContext, type Mapping, type Resource, type Value } from '@krm-fleet/sdk';
import { isOpenApi } from '@krm-fleet/validator';

const DEFINING_GROUP = /^(?:apiextensions\.(?:k8s|crossplane)|(?:meta\.)?pkg\.crossplane)\.io\//;

function isDefinition(value: Value): value is Resource {
  return isResource(value) && DEFINING_GROUP.test(value.apiVersion);
}

/** The YAML and JSON files below a folder, hidden ones aside, or else the name itself. */
function filesAt(name: string, files: Files): string[] {
  if (files.host.stat(files.shown(name))?.type !== 'folder') {
    // A container has no files, but kpt sends those of the package.
    const sent = files.inputFilesIn(name);
    return sent.length > 0 ? sent : [name];
  }
  return (files.host.list?.(files.pathOf(name)) ?? [])
    .filter(
      (entry) =>
        !entry.name.startsWith('.') && (entry.type === 'folder' || /\.(?:ya?ml|json)$/i.test(entry.name)),
    )
    .map((entry) => join(name, entry.name))
    .flatMap((inner) => filesAt(inner, files));
}

/** A file may hold more than definitions, as an operator's install bundle does. */
export function loadSchemas(
  entries: readonly Value[],
  context: ConfigContext,
  where?: object,
): { schemas: Resource[]; openApi: Mapping[] } {
  const { files } = context;
  const load = (entry: Value): Value[] => {
    const documents =
      typeof entry === 'string' ? filesAt(entry, files).flatMap((name) => files.read(name)) : [entry];
    const found = documents
      .flatMap((document) => openLists(document).map(({ value }) => value))
      .filter((value) => isOpenApi(value) || isDefinition(value));
    if (found.length > 0) return found;
    throw new InputError(
      `${typeof entry === 'string' ? `"${entry}" holds` : 'is'} no CRD, XRD or Crossplane package`,
    );
  };
  const found = entries.flatMap((entry, index) =>
    where ? (context.attempt(() => load(entry), where, [index]) ?? []) : load(entry),
  );
  return { schemas: found.filter(isDefinition), openApi: found.filter(isOpenApi) };
}
