import { idOf, isError, type Problem, type Resource, type ResourceRef } from '@krm-fleet/kubernetes';
import { differingFields, isNeed } from '@krm-fleet/kustomize';
import { equal, formatPath, printAsKustomize } from '@krm-fleet/yaml';
import { maskSecrets } from '../diff/mask.ts';
import { hunkLines, type Side as Lines } from '../diff/unified.ts';
import { withoutSecrets } from '../report/without-secrets.ts';
import { immutableChanges } from './immutable.ts';
import { ANY_HASH, hashesOf, pairUp, type Pair } from './pairs.ts';
import type { Built } from './side.ts';
import { Veil } from './veil.ts';

/** At the end of a name, in the clear or veiled. */
const LAST_HASH = new RegExp(String.raw`-(?:${ANY_HASH.source}|hidden\d{9}value)$`);

/** No part of it holds a secret. */
export interface ResourceChange extends ResourceRef {
  action: 'added' | 'removed' | 'changed';
  /** The fields that differ. */
  fields: string[];
  /** Those of them that the API server would refuse to change. */
  immutable: string[];
  /** The lines of a unified diff, without its header. */
  hunks: string[];
}

export interface BuildChange {
  name: string;
  resources: ResourceChange[];
  problems: Problem[];
  /** False if it may differ in more than `resources` shows. */
  isComplete: boolean;
}

export function changesOf(
  name: string,
  before: Built,
  after: Built,
  crds: () => readonly Resource[],
): BuildChange {
  const isComplete = !before.failed && !after.failed;
  const pairs = pairUp(before.items, after.items);
  const veil = new Veil([before, after], pairs);
  const resources = (isComplete ? pairs : [])
    .filter((pair) => !equal(pair.before?.value, pair.after?.value))
    .flatMap((pair) => changeOf(pair, veil, crds))
    .sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : Number(orderOf(a) > orderOf(b))));
  const earlier = (after.failed ? [] : before.problems.filter(isError)).map((problem): Problem => {
    const message = `${name} is not compared, since it did not build before: ${problem.message}`;
    return { ...problem, severity: 'warning', code: 'not-compared', message };
  });
  const own = after.problems.filter((problem) => isError(problem) || isNeed(problem.code));
  return { name, resources, problems: withoutSecrets([...earlier, ...own], veil.hiddenTexts), isComplete };
}

const orderOf = ({ namespace = '', kind, name }: ResourceRef): string => [namespace, kind, name].join(' ');

function changeOf(pair: Pair, veil: Veil, crds: () => readonly Resource[]): ResourceChange[] {
  const [before, after] = veil.cover(pair);
  const [resource, item] = [after ?? before, pair.after ?? pair.before];
  const hunks = hunkLines(linesOf(before), linesOf(after));
  if (!resource || !item || hunks.length === 0) return [];
  const { kind, name, namespace } = idOf(resource);
  const isHashed = hashesOf(item).length > 0;
  const shown = (path: Parameters<typeof formatPath>[0]): string => Veil.shown(formatPath(path));
  const change: ResourceChange = {
    action: before && after ? 'changed' : after ? 'added' : 'removed',
    apiVersion: Veil.shown(resource.apiVersion),
    kind: Veil.shown(kind),
    name: Veil.shown(isHashed ? name.replace(LAST_HASH, '') : name),
    namespace: namespace && Veil.shown(namespace),
    fields: before && after ? differingFields(before, after).map(({ path }) => shown(path)) : [],
    immutable:
      pair.before && pair.after ? immutableChanges(pair.before.value, pair.after.value, crds).map(shown) : [],
    hunks,
  };
  return [change];
}

function linesOf(resource: Resource | undefined): Lines {
  const text = resource ? printAsKustomize(resource) : '';
  const split = (whole: string): string[] => (whole === '' ? [] : whole.split(/(?<=\n)/));
  // The mask knows a Secret wherever it stands, and however it is misspelt.
  return { lines: split(text), shown: split(Veil.shown(maskSecrets(text))) };
}
