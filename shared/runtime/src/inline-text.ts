import { InputError } from '@krm-fleet/kubernetes';
import {
  YamlError,
  nearestNode,
  parseYaml,
  type ParseOptions,
  type Path,
  type YamlDocument,
} from '@krm-fleet/yaml';
import { STDIN } from './host.ts';
import type { Origin } from './item.ts';

/** Parses YAML that a config holds as text. Throws InputError. */
export function parseInline(text: string, options: ParseOptions): YamlDocument[] {
  try {
    return parseYaml(text, options);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new InputError(`line ${error.line} of this text: ${error.message}`, undefined, [], 'invalid-yaml');
  }
}

/**
 * For YAML that a config holds in a `|` block: the origin of each of its documents, with the lines and columns
 * of the config's file. Undefined for any other text, whose lines are not the file's.
 */
export function originsInBlock(
  outer: Origin | undefined,
): ((index: number, path: Path) => Origin) | undefined {
  if (!outer?.document.root || outer.file === STDIN) return undefined;
  const { text, stream, offset, root } = outer.document;
  const node = nearestNode(root, outer.path);
  const header = /^[ \t]*\|[-+]?[ \t]*(?:#.*)?\r?\n(?=(?:[ \r]*\n)*( +))/.exec(
    text.slice(node.slot, node.end),
  );
  if (node.type !== 'scalar' || !header) return undefined;
  const start = node.slot + header[0].length;
  let documents: YamlDocument[] | undefined;
  // The block is read again as it stands, but for `---`, which counts only at the start of a line.
  const read = (): YamlDocument[] =>
    parseYaml(text.slice(start, node.end).replace(new RegExp(`^(${header[1]})---(?=\\s|$)`, 'gm'), '---$1'), {
      onDuplicateKey: () => 'first',
    }).map((document) => ({ ...document, stream, offset: offset + start + document.offset }));
  return (index, path) => ({
    file: outer.file,
    path,
    block: { origin: outer, index },
    // Few runs ask for a position.
    get document() {
      return (documents ??= read())[index] ?? outer.document;
    },
  });
}
