import { InputError } from '@krm-fleet/kubernetes';
import { parseFile } from '@krm-fleet/runtime';
import {
  eachContainer,
  asRfc3339,
  child,
  childKeys,
  clone,
  describeType,
  formatPath,
  isContainer,
  isMap,
  isValueless,
  keysOf,
  newMap,
  printAsKustomize,
  setChild,
  styleOf,
  type Mapping,
  type Path,
} from '@krm-fleet/yaml';

/** Is told what kustomize fails at, though helm could go on. */
export type OnRefusal = (message: string) => void;

/** The text of one values file, made of a file and inline values as kustomize makes it. Throws InputError. */
export function mergeValues(
  file: { name: string; text: string },
  inline: Mapping,
  inlineWins: boolean,
  refuse: OnRefusal,
): string {
  const read = parseFile(file.name, file.text, { schema: 'kustomize' })[0]?.value ?? null;
  if (read === null) refuse(`kustomize cannot merge inline values into ${file.name}, which is empty`);
  else if (!isMap(read))
    throw new InputError(`${file.name} must hold a map, but holds ${describeType(read)}`);
  const fromFile = isMap(read) ? read : newMap();
  eachContainer(fromFile, (container) => {
    for (const key of childKeys(container)) {
      const value = child(container, key);
      if (typeof value === 'string' && styleOf(container, key) === 'timestamp')
        setChild(container, key, asRfc3339(value) ?? value);
    }
  });
  const [winner, loser] = inlineWins ? [clone(inline), fromFile] : [fromFile, clone(inline)];
  return printAsKustomize(merge(winner, loser, [], refuse));
}

/** Maps merge by key, a null of the winner removes a key, and anything else of the winner stands. */
function merge(winner: Mapping, loser: Mapping, path: Path, refuse: OnRefusal): Mapping {
  const merged = newMap();
  for (const key of new Set([...keysOf(loser), ...keysOf(winner)])) {
    const [wins, loses] = [child(winner, key), child(loser, key)];
    if (wins === null || (wins === undefined && isValueless(loser, key))) continue;
    const value = wins ?? loses ?? null;
    if (loses != null && (isMap(value) !== isMap(loses) || isContainer(value) !== isContainer(loses)))
      refuse(
        `kustomize cannot put ${describeType(value)} over ${describeType(loses)}, at the value ${formatPath([...path, key])}`,
      );
    const [over, under] = [wins, loses].map((each) => (isMap(each) ? each : newMap())) as [Mapping, Mapping];
    setChild(merged, key, isMap(value) ? merge(over, under, [...path, key], refuse) : value);
  }
  return merged;
}
