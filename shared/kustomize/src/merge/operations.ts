import { annotationsOf } from '@krm-fleet/kubernetes';
import { DEFAULT_OPERATIONS, type OperationDialect } from '@krm-fleet/kubernetes/json-patch';
import {
  eachContainer,
  child,
  childKeys,
  isContainer,
  isUntyped,
  keysOf,
  looksTyped,
  setChild,
  setQuoted,
  spellingOf,
  styleOf,
  valueAt,
} from '@krm-fleet/yaml';
import { throughJson } from '../output/index.ts';
import { writtenText } from './scalars.ts';

/** Later merge patches see the styles that they would in kustomize, but no data changes. */
export const BUILD_OPERATIONS: OperationDialect = {
  ...DEFAULT_OPERATIONS,
  normalize(resource) {
    const annotations = annotationsOf(resource);
    eachContainer(resource, (container) => {
      if (container === annotations) return;
      for (const key of childKeys(container)) {
        const [value = null, style] = [child(container, key), styleOf(container, key)];
        if (style === 'valueless-in-flow') setChild(container, key, '');
        else if (typeof value === 'string' && style !== 'timestamp' && looksTyped(value))
          setQuoted(container, key, value);
        else if (style === 'valueless' || style === 'quoted') setChild(container, key, value);
        else if (isUntyped(container, key)) setChild(container, key, value, spellingOf(container, key));
      }
    });
  },
};

export const KUSTOMIZE_OPERATIONS: OperationDialect = {
  operationsOf([first = [], ...others], resource, observer) {
    for (const { path } of others.flat())
      observer?.fault?.(
        'kustomize reads only the first document of a JSON patch',
        resource,
        path.keys[0] ?? '',
      );
    return first;
  },
  impliesAnnotations: false,
  keysOf(pointer, resource, observer) {
    if (DEFAULT_OPERATIONS.keysOf(pointer, resource, observer).length > pointer.keys.length) {
      const reason = `kustomize skips the first field of the path ${pointer.text}, which starts with no slash`;
      observer?.fault?.(reason, resource, pointer.keys[0] ?? '');
    }
    return pointer.keys;
  },
  copiesNothing(container, key, observer) {
    observer?.fault?.('kustomize copies null from a field that does not exist', container, key);
    return true;
  },
  normalize(resource, observer) {
    const annotations = annotationsOf(resource) ?? {};
    const texts = keysOf(annotations).map((key) => [key, writtenText(annotations, key)] as const);
    for (const { path, reason } of throughJson(resource)) {
      const container = valueAt(resource, path.slice(0, -1));
      if (isContainer(container)) observer?.fault?.(reason, container, path.at(-1) ?? '');
    }
    for (const [key, text] of texts) {
      if (typeof annotations[key] === 'string' || writtenText(annotations, key) === text) continue;
      observer?.fault?.(
        'kustomize respells an annotation without quotes when it applies a JSON patch',
        annotations,
        key,
      );
    }
  },
};
