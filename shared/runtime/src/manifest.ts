import {
  hostPathOf,
  isKustomization,
  isResource,
  isText,
  openLists,
  type ListEntry,
  type Problem,
  type Resource,
} from '@krm-fleet/kubernetes';
import {
  describeType,
  firstToken,
  isMap,
  lineBreakOf,
  positionOf,
  renderAsBlock,
  renderDocument,
  type Mapping,
  type Value,
  type YamlDocument,
} from '@krm-fleet/yaml';
import { STDIN } from './host.ts';
import type { Origin } from './item.ts';
import { parseFile, type FileOptions } from './sources.ts';

function whyNoResource(value: Value | undefined): string {
  if (!isMap(value)) return `expected a Kubernetes resource, but found ${describeType(value)}`;
  const missing = ['apiVersion', 'kind'].filter((key) => !isText(value[key]));
  return `this is not a Kubernetes resource: it needs ${missing.join(' and ')}; add that, or leave it out of the input`;
}

/** One YAML or JSON stream, and the resources in it. */
export class Manifest {
  readonly name: string;
  readonly documents: YamlDocument[];
  /** In the order of the text, with Lists opened. */
  readonly resources = new Map<Resource, Origin>();
  /** One for each document or list item that is not a resource. */
  readonly strays: Problem[] = [];
  private readonly lists = new Set<Mapping>();

  /** Throws InputError if the text is not YAML. */
  constructor(name: string, text: string, options?: FileOptions) {
    this.name = name;
    this.documents = parseFile(name, text, options);
    for (const document of this.documents)
      for (const entry of openLists(document.value)) this.collect(entry, document);
  }

  /** The text with the resources as they are now, less those in `gone`. */
  render(gone: ReadonlySet<Resource> = new Set()): string {
    return this.remainingDocuments(gone).map(renderDocument).join('');
  }

  /** Like `render`, but JSON becomes YAML: kubectl cannot read a stream that mixes the two. */
  renderAsYaml(gone: ReadonlySet<Resource>): string {
    const parts = this.remainingDocuments(gone).map((document) => {
      const { text, root } = document;
      const isJson = root?.type === 'map' && root.flow && text[root.children[0]?.lead ?? -1] === '"';
      return isJson ? renderAsBlock(document) : renderDocument(document);
    });
    return parts.join('');
  }

  /** Takes the resources in `gone` out of their Lists, and returns the documents that are left. */
  remainingDocuments(gone: ReadonlySet<Value | undefined>): YamlDocument[] {
    if (gone.size === 0) return this.documents;
    for (const list of this.lists)
      if (Array.isArray(list.items)) list.items = list.items.filter((item) => !gone.has(item));
    return this.documents.filter((document) => !gone.has(document.value));
  }

  private collect({ value, path, list }: ListEntry, document: YamlDocument): void {
    if (list) this.lists.add(list);
    if (!isResource(value)) {
      // kpt sends every file of a folder, in one stream.
      const hostFile = isMap(value) && this.name === STDIN ? hostPathOf(value) : undefined;
      if (isKustomization(value, hostFile ?? this.name) && (hostFile !== undefined || path.length === 0))
        return;
      this.strays.push({
        severity: 'error',
        code: 'not-a-resource',
        message: whyNoResource(value),
        ...(hostFile ? { file: hostFile } : { file: this.name, ...positionOf(document, path) }),
      });
    } else this.resources.set(value, { file: this.name, document, path });
  }
}

/** Joins YAML streams into one. */
export function joinStreams(streams: readonly string[]): string {
  const parts: string[] = [];
  for (const stream of streams.filter((text) => text.trim() !== '')) {
    const lineBreak = lineBreakOf(stream);
    if (parts.length > 0 && !/^---\s/.test(stream))
      parts.push((stream[firstToken(stream, 0)] === '%' ? '...' : '---') + lineBreak);
    parts.push(stream, stream.endsWith('\n') ? '' : lineBreak);
  }
  return parts.join('');
}
