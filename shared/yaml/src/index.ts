export { toJson, toYaml } from './emit.ts';
export { MAX_DEPTH, YamlError } from './errors.ts';
export { measure } from './extent.ts';
export { goJson, goString } from './go-json.ts';
export { goFloat } from './kustomize/numbers.ts';
export { printAsKustomize } from './kustomize/print.ts';
export { reformatAsKyaml } from './kustomize/reformat.ts';
export { looksTyped } from './kustomize/strings.ts';
export { resolveAsKustomize } from './kustomize/schema.ts';
export {
  forgetStyles,
  hasStyles,
  isQuoted,
  isTypedKey,
  isUntyped,
  isValueless,
  setFolded,
  setPlainKey,
  setQuoted,
  setUnquoted,
  setUntyped,
  styleOf,
} from './kustomize/styles.ts';
export { asRfc3339 } from './kustomize/timestamp.ts';
export type { Style } from './marks.ts';
export { nearestNode, positionAt, positionOf, type Position } from './lines.ts';
export { addTo } from './multimap.ts';
export { isCollection, type Node, type YamlDocument } from './nodes.ts';
export { overwrite } from './overwrite.ts';
export { PlainObjects, asPlainObjects, type Refusal } from './plain-objects.ts';
export { unobserved } from './spelling-tracker.ts';
export { parseValues, parseYaml, type ParseOptions } from './parse.ts';
export { formatPath, pathTo, valueAt, type Path } from './path.ts';
export { resolvePlain } from './scalars.ts';
export { renderAsBlock, renderDocument } from './splice.ts';
export { firstToken, lineBreakOf } from './text.ts';
export {
  child,
  childKeys,
  clone,
  copyChild,
  describeType,
  equal,
  isContainer,
  isMap,
  keysOf,
  newMap,
  setChild,
  setTied,
  setImplied,
  spellingOf,
  textOf,
  type Container,
  type Key,
  type Mapping,
  type Scalar,
  type Value,
} from './value.ts';
export { copyTies, tie, untie, type Place } from './ties.ts';
export { eachContainer, fingerprint, textsWithin } from './walk.ts';
