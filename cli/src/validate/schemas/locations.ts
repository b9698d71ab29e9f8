import { nodeHost } from '@krm-fleet/host-node';
import type { Resource } from '@krm-fleet/kubernetes';
import { InputError, parseFile } from '@krm-fleet/runtime';
import { isOpenApi, type JsonSchema } from '@krm-fleet/validator';
import { isMap, type Mapping } from '@krm-fleet/yaml';
import type { Progress } from '../../progress.ts';
import type { Options } from '../options.ts';
import type * as Remote from './downloads.ts';
import { expand, isUrl } from './templates.ts';

function parseSchema(name: string, text: string): JsonSchema {
  const schema = parseFile(name, text)[0]?.value;
  if (!isMap(schema)) throw InputError.at({ file: name }, 'unreadable', 'is no JSON Schema');
  return { name, schema };
}

/** Throws InputError. */
export function readOpenApi(file: string): Mapping {
  const document = parseFile(file, nodeHost.readText(file).text)[0]?.value;
  if (isOpenApi(document)) return document;
  const message = 'is no OpenAPI document of Kubernetes; make one with "kubectl get --raw /openapi/v2"';
  throw InputError.at({ file }, 'unreadable', message);
}

/**
 * The JSON Schemas of `--schema-location`. Which kinds need one is known only once everything is built and judged, so
 * `find` notes what the cache lacks, and after `download` the caller judges again.
 */
export class Locations {
  private readonly wanted: string[][] = [];
  private readonly downloads: Remote.Downloads | undefined;

  constructor(
    private readonly options: Options,
    progress: Progress,
  ) {
    if (!options.schemaLocation.some(isUrl) && !options.cleanCache) return;
    // Loaded late, with TLS.
    const { Downloads } = require('./downloads.ts') as typeof Remote;
    this.downloads = new Downloads(options, (line) => progress.notice(line));
  }

  /** From the first location that has one. Throws InputError. */
  find(resource: Resource): JsonSchema | undefined {
    const places = expand(this.options.schemaLocation, resource);
    for (const [index, place] of places.entries()) {
      const known = this.read(place);
      if (known) return parseSchema(known.name, known.text);
      if (known === null) continue;
      this.wanted.push(places.slice(index));
      break;
    }
    return undefined;
  }

  /** Gives whether anything was wanted. Throws InputError. */
  async download(): Promise<boolean> {
    const wanted = this.wanted.splice(0);
    await Promise.all(
      wanted.map(async (places) => {
        for (const place of places) {
          if (this.read(place) === undefined) await this.downloads?.fetch(place);
          if (this.read(place)) return;
        }
      }),
    );
    return wanted.length > 0;
  }

  /** Null if nothing is there, and undefined if that is not known yet. */
  private read(place: string): Remote.Download | null | undefined {
    if (isUrl(place)) return this.downloads?.known(place);
    return nodeHost.stat(place)?.type === 'file'
      ? { name: place, text: nodeHost.readText(place).text }
      : null;
  }
}
