import { unlessFailing } from '@krm-fleet/kustomize';
import type { Origin } from '@krm-fleet/runtime';
import { child, isContainer, isMap, keysOf, type Path, type Value, type YamlDocument } from '@krm-fleet/yaml';
import type { Hop } from './edit.ts';

export interface WrittenFiles {
  /** The real path of a file that a build has read under this name. */
  pathOf(name: string): string;
  /** Of a file, or of a text in it. Throws InputError. */
  documents(file: string, text?: string): YamlDocument[];
}

/** A string in a file. A second hop leads on into a patch that is held in a string. */
export interface WrittenText {
  file: string;
  hops: readonly Hop[];
  /** The `KEY=` of a generator's literal. */
  prefix?: string;
}

/** Follows an origin through the file as it is written, to the strings that hold `text`. Throws InputError. */
export function findText(text: string, origin: Origin, files: WrittenFiles): WrittenText[] {
  const file = files.pathOf(origin.file);
  const documents = files.documents(file);
  const routeTo = ({ block, document, path }: Origin): Hop[] =>
    block
      ? [...routeTo(block.origin), { document: block.index, path }]
      : [{ document: documents.findLastIndex(({ offset }) => offset <= document.offset), path }];

  const enter = (held: typeof documents, [hop, ...later]: Hop[], done: Hop[]): WrittenText[] => {
    if (!hop) return [];
    const walk = (value: Value | undefined, rest: Path, path: Path): WrittenText[] => {
      const [key, ...more] = rest;
      if (typeof value !== 'string') {
        if (key === undefined) return [];
        // A build knows some fields of a config by another name, or in another letter case.
        const keys =
          isMap(value) && child(value, key) === undefined
            ? keysOf(value)
            : [Array.isArray(value) ? Number(key) : key];
        return keys.flatMap((each) => walk(child(value, each), more, [...path, each]));
      }
      const hops = [...done, { document: hop.document, path }];
      if (key === undefined && later.length === 0) return matchIn(value, text, { file, hops });
      const inner = unlessFailing(() => files.documents(file, value)) ?? [];
      if (key === undefined) return enter(inner, later, hops);
      // Only the origin of a `|` block tells its documents apart.
      return inner.flatMap((each, document) =>
        isContainer(each.value) ? enter(inner, [{ document, path: rest }, ...later], hops) : [],
      );
    };
    return walk(held[hop.document]?.value, hop.path, []);
  };
  return enter(documents, routeTo(origin), []);
}

function matchIn(written: string, text: string, place: WrittenText): WrittenText[] {
  // kustomize trims an inline patch, and with it a block at its end.
  if (written.trimEnd() === text.trimEnd()) return [place];
  const prefix = written.slice(0, written.indexOf('=') + 1);
  const isLiteral = /^literals$/i.test(String(place.hops.at(-1)?.path.at(-2)));
  return isLiteral && written === prefix + text ? [{ ...place, prefix }] : [];
}
