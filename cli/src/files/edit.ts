import {
  child,
  isContainer,
  isMap,
  keysOf,
  parseYaml,
  renderDocument,
  setChild,
  textOf,
  valueAt,
  type Container,
  type Key,
  type Mapping,
  type Path,
  type Scalar,
  type Value,
  type YamlDocument,
} from '@krm-fleet/yaml';

export interface Hop {
  document: number;
  path: Path;
}

export interface Rewrite {
  hops: readonly Hop[];
  value: Scalar;
}

export interface Edit {
  hops: readonly Hop[];
  change: (parent: Container, key: Key) => void;
}

/** Changes the map or list that holds each field, also inside patches that are held in strings. */
export function editAt(text: string, edits: readonly Edit[]): string {
  const documents = parseYaml(text);
  for (const {
    hops: [hop, ...inner],
    change,
  } of edits) {
    const parent = hop && valueAt(documents[hop.document]?.value, hop.path.slice(0, -1));
    const key = hop?.path.at(-1);
    if (!isContainer(parent) || key === undefined) continue;
    if (inner.length === 0) change(parent, key);
    else setChild(parent, key, editAt(textOf(parent, key) ?? '', [{ hops: inner, change }]));
  }
  return documents.map(renderDocument).join('');
}

export function rewriteScalars(text: string, rewrites: readonly Rewrite[]): string {
  return editAt(
    text,
    rewrites.map(({ hops, value }) => ({ hops, change: (parent, key) => setChild(parent, key, value) })),
  );
}

/** kustomize reads a field's name in any letter case. */
export function keyIn(map: Value | undefined, name: string): string {
  return (isMap(map) && keysOf(map).find((key) => key.toLowerCase() === name.toLowerCase())) || name;
}

export function editKustomization(
  text: string,
  edit: (fields: Mapping, document: YamlDocument) => string | void,
): string {
  const documents = parseYaml(text);
  const first = documents.find(({ value }) => value !== null);
  return documents
    .map((document) =>
      document === first && isMap(first.value)
        ? (edit(first.value, first) ?? renderDocument(first))
        : document.text,
    )
    .join('');
}

export function appendTo(text: string, field: string, added: Value[]): string {
  return editKustomization(text, (fields) => {
    const key = keyIn(fields, field);
    const list = child(fields, key);
    if (Array.isArray(list)) list.push(...added);
    else setChild(fields, key, added);
  });
}
