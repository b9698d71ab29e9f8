import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { decode, reasonOf } from '@krm-fleet/host-node';
import type { Location } from '@krm-fleet/kubernetes';
import { InputError, MAX_INPUT_BYTES, escapes, parseFile, type Text } from '@krm-fleet/runtime';
import { isCollection, positionOf, setChild, type YamlDocument } from '@krm-fleet/yaml';
import { toTree, type Hop, type Origin, type Tree } from './tree.ts';

const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export function kustomizationIn(folder: string): string | undefined {
  return KUSTOMIZATION_NAMES.map((name) => join(folder, name)).find((file) => existsSync(file));
}

/** A path as messages show it. */
export function shown(path: string): string {
  return relative(process.cwd(), path) || '.';
}

interface Parsed {
  documents: YamlDocument[];
  trees: Tree[];
}

/** A block scalar that ends the text without a line break has none in kustomize, but gets one from our parser. */
function dropImpliedLineBreak({ root, text }: YamlDocument): void {
  if (!root || /\n[ \t]*$/.test(text.slice(text.lastIndexOf('\n')))) return;
  for (let parent = root; isCollection(parent);) {
    const node = parent.children.at(-1);
    if (!node) return;
    const isCutShort = /[|>]/.test(text.charAt(node.start)) && text.slice(node.end).trim() === '';
    if (isCutShort && typeof node.value === 'string')
      setChild(
        parent.value,
        parent.type === 'list' ? parent.children.length - 1 : node.key,
        node.value.replace(/\n$/, ''),
      );
    parent = node;
  }
}

function parse(name: string, text: string, originOf: (hop: Hop) => Origin): Parsed {
  const documents = parseFile(name, text);
  const last = documents.at(-1);
  if (last) dropImpliedLineBreak(last);
  const values = documents.map(({ value }) => value);
  const trees = values.map((_, document) => toTree(values, document, (path) => originOf({ document, path })));
  return { documents, trees };
}

/** The documents of a patch or config that is held in a string, written at `holder`. */
export function parseInline(text: string, holder: Origin): Tree[] {
  const name = `${shown(holder.file)} (inline text)`;
  return parse(name, text, (hop) => ({ file: holder.file, hops: [...holder.hops, hop] })).trees;
}

/** The files on disk, each read once, and the edits that are planned for them. Keys are real paths. */
export class Workspace {
  readonly edits = new Map<string, string>();
  /** Each path that went through a symbolic link, with where it led. */
  readonly links = new Map<string, string>();
  readonly contents = new Map<string, Buffer>();
  /** The comments that follow a `name` field, in the files parsed so far. */
  commentsOnNames = '';
  private readonly originals = new Map<string, Parsed>();
  private readonly drafts = new Map<string, Parsed & { text: string }>();

  /** Undefined if nothing is there. */
  find(folder: string, name: string): string | undefined {
    const path = resolve(folder, name);
    if (!existsSync(path)) return this.edits.has(path) ? path : undefined;
    const real = realpathSync.native(path);
    if (real !== path) this.links.set(path, real);
    return real;
  }

  /** A file that a kustomization names. As in kustomize, it must be in or below that folder. */
  fileIn(folder: string, name: string, where: () => Location): string {
    const file = this.find(folder, name);
    if (file === undefined) throw InputError.at(where(), 'invalid-config', `${name} does not exist`);
    if (isAbsolute(name) || escapes(folder, file))
      throw InputError.at(
        where(),
        'invalid-config',
        `${name} must be a relative path to a file in or below ${shown(folder)}`,
      );
    return file;
  }

  bytes(file: string): Buffer {
    let bytes = this.contents.get(file);
    if (bytes) return bytes;
    try {
      const stats = statSync(file);
      if (!stats.isFile()) throw new Error('it is not a file');
      if (stats.size > MAX_INPUT_BYTES) throw new Error(`it is over ${MAX_INPUT_BYTES / 2 ** 20} MiB`);
      bytes = readFileSync(file);
    } catch (error) {
      throw InputError.at({ file: shown(file) }, 'unreadable', `cannot be read: ${reasonOf(error)}`);
    }
    this.contents.set(file, bytes);
    return bytes;
  }

  original(file: string): Text {
    return decode(this.bytes(file), shown(file));
  }

  /** One for each document, with the planned edits. */
  trees(file: string): Tree[] {
    const text = this.edits.get(file);
    if (text === undefined) return this.parsedOriginal(file).trees;
    let draft = this.drafts.get(file);
    if (draft?.text !== text) {
      draft = { text, ...parse(shown(file), text, (hop) => ({ file, hops: [hop] })) };
      this.drafts.set(file, draft);
    }
    return draft.trees;
  }

  locate({ file, hops: [hop] }: Origin): Location {
    const document = hop && this.contents.has(file) && this.parsedOriginal(file).documents[hop.document];
    return { file: shown(file), ...(document ? positionOf(document, hop.path) : {}) };
  }

  private parsedOriginal(file: string): Parsed {
    let parsed = this.originals.get(file);
    if (!parsed) {
      const { text } = this.original(file);
      parsed = parse(shown(file), text, (hop) => ({ file, hops: [hop] }));
      for (const [line] of text.matchAll(/\bname["']?:.*/g))
        this.commentsOnNames += /\s#.*/.exec(line)?.[0] ?? '';
      this.originals.set(file, parsed);
    }
    return parsed;
  }
}
