import { InputError, fieldPath } from '@krm-fleet/kubernetes';
import {
  eachContainer,
  child,
  childKeys,
  hasStyles,
  isMap,
  isValueless,
  keysOf,
  newMap,
  setChild,
  setPlainKey,
  spellingOf,
  styleOf,
  textOf,
  type Container,
  type Key,
  type Mapping,
} from '@krm-fleet/yaml';

// prettier-ignore
const BOOKKEEPING = new Set([
  'config.kubernetes.io/path', 'config.kubernetes.io/index', 'config.kubernetes.io/origin', 'config.k8s.io/id',
  'alpha.config.kubernetes.io/transformations',
  ...[
    'previousKinds', 'previousNames', 'previousNamespaces', 'prefixes', 'suffixes', 'allowNameChange', 'allowKindChange',
    'refBy', 'generatorBehavior', 'needsHashSuffix', 'helm-generated', 'path', 'index', 'seqindent', 'id',
    'annotations-migration-resource-id',
  ].map((name) => `internal.config.kubernetes.io/${name}`),
]);
const UTF8_SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/**
 * Does in place the harmless things that kustomize does to a resource before it prints it.
 * `kept` names the bookkeeping annotations that `buildMetadata` asks for.
 */
export function settle(resource: Mapping, kept: readonly string[] = []): void {
  annotationsAsText(resource, (key) => !BOOKKEEPING.has(key) || kept.includes(key));
  settleScalars(resource);
}

/** kustomize rebuilds the annotations from their text whenever it sets one. An empty map goes. */
export function annotationsAsText(resource: Mapping, keeps: (key: string) => boolean = () => true): void {
  const metadata = child(resource, 'metadata');
  if (!isMap(metadata) || metadata.annotations === undefined) return;
  const written = isMap(metadata.annotations) ? metadata.annotations : newMap();
  const keys = keysOf(written).filter(keeps);
  if (keys.length === 0) {
    delete metadata.annotations;
    return;
  }
  const annotations = (metadata.annotations = newMap());
  for (const key of keys) {
    const isNull = written[key] === null && !isValueless(written, key);
    setChild(annotations, key, isNull ? (spellingOf(written, key) ?? 'null') : (textOf(written, key) ?? ''));
    setPlainKey(annotations, key);
  }
}

export function settleScalars(resource: Mapping): void {
  eachContainer(resource, (container) => {
    if (!hasStyles(container)) return;
    for (const key of childKeys(container)) {
      const style = styleOf(container, key);
      if (style === 'valueless-in-flow') setChild(container, key, '');
      else if (style === 'binary') setChild(container, key, decodeBinary(resource, container, key));
    }
  });
}

function decodeBinary(resource: Mapping, container: Container, key: Key): string {
  const base64 = (textOf(container, key) ?? '').replace(/[\r\n]/g, '');
  if (base64.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(base64)) {
    const message = 'this value is tagged !!binary but is not base64; encode it, or remove the tag';
    throw new InputError(message, resource, fieldPath(resource, container, key));
  }
  // One sequence at a time, since Go puts U+FFFD for each byte of a broken one.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return atob(base64).replace(UTF8_SEQUENCE, (bytes) =>
    decoder.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))),
  );
}
