import { describeId } from '@krm-fleet/kubernetes';
import { resolvePlain, type Path } from '@krm-fleet/yaml';
import type { Entry } from './entry.ts';
import { conditionOf, findSource, matchingItems, splitFieldPath } from './field-path.ts';
import {
  NameIndex,
  idMatcher,
  idOf,
  idsOf,
  meetsSelectors,
  readId,
  selectSources,
  type Resource,
} from './resource.ts';
import { Leaf, OPAQUE, at, field, isNull, isOn, items, put, setting, text, type Tree } from './tree.ts';

const DEFAULT_PATH = 'metadata.name';

/** What a target with a delimiter becomes. A negative index prepends, and one past the end appends. */
export function spliceSegment(old: string, delimiter: string, index: number, value: string): string {
  const segments = old.split(delimiter);
  return (index < 0 ? [value, ...segments] : segments.toSpliced(index, 1, value)).join(delimiter);
}

function readSource(resources: Resource[], entry: Entry): Tree {
  const [source, literal] = [entry.get('source').tree, entry.get('sourceValue').tree];
  if (!isNull(literal)) return new Leaf(text(literal));
  const matches = selectSources(resources, readId(source));
  const [resource] = matches;
  if (!resource || matches.length > 1)
    throw entry.fault(`the source matches ${matches.length} resources, not one`);
  const path = findSource(resource.tree, splitFieldPath(setting(source, 'fieldPath') || DEFAULT_PATH));
  const value = path && at(resource.tree, ...path);
  if (!value || isNull(value))
    throw entry.fault(`the source field is missing in ${describeId(idOf(resource))}`);
  const delimiter = setting(source, 'options', 'delimiter');
  if (!delimiter) return value;
  return new Leaf(text(value).split(delimiter)[Number(setting(source, 'options', 'index'))] ?? '');
}

function selectTargets(index: NameIndex, target: Tree | undefined): Resource[] {
  const select = field(target, 'select');
  const matches = idMatcher(readId(select));
  const rejects = (resource: Resource, selector: Tree): boolean =>
    (Object.values(readId(selector)).some(Boolean) && idsOf(resource).some(idMatcher(readId(selector)))) ||
    ((setting(selector, 'labelSelector') || setting(selector, 'annotationSelector')) !== '' &&
      meetsSelectors(resource, selector));
  return index
    .candidates(setting(select, 'name'))
    .filter((resource) => idsOf(resource).some(matches) && meetsSelectors(resource, select))
    .filter((resource) => !items(field(target, 'reject')).some((selector) => rejects(resource, selector)));
}

/** With `create`, this adds the lists and items on the way. `inside` is what goes on past a string. */
function findTargets(
  resource: Resource,
  steps: string[],
  create: boolean,
  path: Path,
): { path: Path; inside: string[] }[] {
  const [step, ...rest] = steps;
  const node = at(resource.tree, ...path);
  if (step === undefined || text(node) !== '') return [{ path, inside: steps }];
  const enter = (key: string | number) => findTargets(resource, rest, create, [...path, key]);
  const condition = conditionOf(step);
  if (step === '*') return [...items(node).keys()].flatMap(enter);
  if (!condition && !/^\d+$/.test(step)) return create || at(node, step) ? enter(step) : [];

  const list = items(node);
  const found = condition ? matchingItems(list, step, true) : list[Number(step)] ? [Number(step)] : [];
  if (found.length > 0 || !create) return found.flatMap(enter);
  const item = condition?.key ? put(undefined, [condition.key], new Leaf(condition.value)) : new Leaf(null);
  resource.tree = put(resource.tree, path, [...list, item]);
  return enter(list.length);
}

function overwrite(old: Tree | undefined, value: Tree, target: Entry): Tree {
  if (old && !(old instanceof Leaf)) return value;
  if (!(value instanceof Leaf)) return isNull(old) ? value : new Leaf('');
  const options = target.get('options').tree;
  const delimiter = setting(options, 'delimiter');
  const index = Number(setting(options, 'index'));
  const written = delimiter ? spliceSegment(text(old), delimiter, index, value.text) : value.text;
  const typed = typeof old?.value === 'string' ? written : resolvePlain(written);
  if (!isNull(old) && typeof typed !== typeof old?.value)
    throw target.fault('the value does not fit the type of the target');
  if (delimiter) return new Leaf(typed, written, [], [...(old?.sources ?? []), value]);
  return new Leaf(typed, written, value.origins, [value]);
}

function applyReplacement(resources: Resource[], entry: Entry): void {
  const value = readSource(resources, entry);
  let index = new NameIndex(resources);
  for (const target of entry.list('targets')) {
    const fieldPaths = target.list('fieldPaths').map((fieldPath) => fieldPath.text);
    const create = isOn(target.tree, 'options', 'create');
    for (const resource of selectTargets(index, target.tree)) {
      const { name } = idOf(resource);
      for (const fieldPath of fieldPaths.length > 0 ? fieldPaths : [DEFAULT_PATH]) {
        const found = findTargets(resource, splitFieldPath(fieldPath), create, []);
        if (found.length === 0) throw target.fault(`${describeId(idOf(resource))} has no ${fieldPath}`);
        for (const { path, inside } of found) {
          const old = at(resource.tree, ...path);
          const changed =
            inside.length === 0 ? overwrite(old, value, target) : opaque(old, ...inside, text(value));
          resource.tree = put(resource.tree, path, changed);
        }
      }
      if (idOf(resource).name !== name) index = new NameIndex(resources);
    }
  }
}

/** kustomize reformats a document that it edits inside a string. */
function opaque(old: Tree | undefined, ...edit: string[]): Leaf {
  return new Leaf([text(old), ...edit].join(OPAQUE));
}

export function applyReplacements(resources: Resource[], entries: Entry[]): void {
  for (const entry of entries) {
    const path = entry.get('path');
    const loaded = path.text
      ? path.open().flatMap((file) => (Array.isArray(file.tree) ? file.items() : [file]))
      : [entry];
    for (const replacement of loaded) applyReplacement(resources, replacement);
  }
}
