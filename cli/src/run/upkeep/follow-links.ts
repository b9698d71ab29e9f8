import {
  Links,
  describeId,
  describeResource,
  idOf,
  type Referent,
  type ResolvedReference,
  type Resource,
  type ResourceId,
} from '@krm-fleet/kubernetes';
import { positionIn, setOf, type Item } from '@krm-fleet/runtime';
import { textOf, valueAt, isContainer, type Path } from '@krm-fleet/yaml';
import type { Input } from './input.ts';
import type { Origins } from './origins.ts';
import type { Repairs } from './repairs.ts';
import type { Tree } from './tree.ts';

type Reference = Pick<ResolvedReference, 'name' | 'namespace'> & { path: Path };

interface Target {
  key: string;
  isMade: boolean;
  /** Oldest first. */
  ids: readonly ResourceId[];
}

/** The links of a finished build. */
class View {
  readonly links: Links;
  readonly keys: Map<Resource, string>;
  readonly items: Map<string, Item>;

  constructor(items: readonly Item[], tree: Tree) {
    this.links = new Links(setOf(items));
    this.keys = tree.keysOf(items);
    this.items = new Map(items.map((item) => [this.keyOf(item.value), item]));
  }

  keyOf(resource: Resource): string {
    return this.keys.get(resource) ?? '';
  }

  targetOf({ id, resource, isMade }: Referent): Target {
    const key = this.keyOf(resource);
    return { key, isMade, ids: isMade ? [id] : [...(this.items.get(key)?.previousIds ?? []), id] };
  }
}

/** Items of lists may have moved. */
const shapeOf = (key: string, path: Path): string =>
  `${key}${path.filter((each) => typeof each === 'string').join('/')}`;

function textAt(resource: Resource, path: Path): string {
  const holder = valueAt(resource, path.slice(0, -1));
  return (isContainer(holder) && textOf(holder, path.at(-1) ?? '')) || '';
}

/** Undefined unless it is clear which part of the text is the name. In a URL it is the host. */
function withName(text: string, name: string, newName: string): string | undefined {
  const word = `${name.replace(/\W/g, '\\$&')}(?![\\w-])`;
  const pattern = ['(?<=//|@)', '(?<![\\w.-])']
    .map((before) => new RegExp(before + word, 'g'))
    .find((each) => text.match(each)?.length === 1);
  return pattern && text.replace(pattern, () => newName);
}

/** Keeps the references and selectors of one build on their resources. */
export class LinkFollower {
  private readonly referents = new Map<string, Target[]>();
  /** By referrer, with the text of each field. */
  private readonly resolved = new Map<string, (Reference & { text: string })[]>();
  private readonly dangling = new Set<string>();
  private readonly selected = new Map<string, string[]>();
  private readonly firstIds = new Map<string, ResourceId>();

  constructor(private readonly input: Input) {}

  remember(items: readonly Item[], tree: Tree): void {
    const view = new View(items, tree);
    for (const [key, { value, previousIds }] of view.items) {
      this.firstIds.set(key, previousIds[0] ?? idOf(value));
      const resolved: (Reference & { text: string })[] = [];
      this.resolved.set(key, resolved);
      for (const { path: pathOf, name, namespace, referents } of view.links.referencesOf(value)) {
        const path = pathOf();
        const shape = shapeOf(key, path);
        if (referents.length === 0) this.dangling.add(`${shape} ${name}`);
        else resolved.push({ name, namespace, path, text: textAt(value, path) });
        const targets = referents.map((referent) => view.targetOf(referent));
        if (!this.referents.get(shape)?.push(...targets)) this.referents.set(shape, targets);
      }
      for (const { path, selected } of view.links.selectorsOf(value))
        this.selected.set(
          `${key}${path().join('/')}`,
          selected.map(({ resource }) => view.keyOf(resource)),
        );
    }
  }

  follow(items: readonly Item[], repairs: Repairs, origins: Origins): void {
    const { tree } = repairs;
    const view = new View(items, tree);
    for (const [key, item] of view.items) {
      const references = view.links.referencesOf(item.value).map((each) => ({ ...each, path: each.path() }));
      const known = new Set(references.map(({ path, name }) => `${path.join('/')} ${name}`));
      // An address in a text counts as a reference only while its Service is there.
      const vanished = (this.resolved.get(key) ?? []).filter(
        ({ path, name, text }) =>
          !known.has(`${path.join('/')} ${name}`) && textAt(item.value, path) === text,
      );
      for (const reference of [...references.filter(({ referents }) => referents.length === 0), ...vanished])
        this.followReference(reference, item, view, repairs, origins);
      for (const { path, selected } of view.links.selectorsOf(item.value)) {
        const before = selected.length > 0 ? [] : (this.selected.get(`${key}${path().join('/')}`) ?? []);
        const lost = before
          .flatMap((each) => view.items.get(each) ?? [])
          .find((other) => !this.input.hasParted(tree.sourceKey(item), tree.sourceKey(other)));
        if (!lost) continue;
        repairs.refuse(
          positionIn(origins.traceAt(item, path())?.origin),
          `this selector of ${describeResource(item.value)} would no longer find ${describeResource(lost.value)}`,
        );
      }
    }
  }

  private followReference(
    { name, namespace, path }: Reference,
    item: Item,
    view: View,
    repairs: Repairs,
    origins: Origins,
  ): void {
    const key = view.keyOf(item.value);
    const shape = shapeOf(key, path);
    const target = this.referents.get(shape)?.find(({ ids }) => ids.some((id) => id.name === name));
    const referent = target && view.items.get(target.key);
    if (!target || !referent || this.dangling.has(`${shape} ${name}`)) return;
    const trace = origins.traceAt(item, path);
    if (!trace) return;
    const { origin } = trace;
    const isAsRead = origin?.document === item.origin?.document;
    if (isAsRead && this.input.hasParted(repairs.tree.sourceKey(item), repairs.tree.sourceKey(referent)))
      return;

    const stage = target.ids.findIndex((id) => id.name === name);
    const old = target.ids[stage];
    const made = view.links.madeObjects.filter(
      ({ id, resource }) => resource === referent.value && id.kind === old?.kind,
    );
    const now = target.isMade
      ? made.length === 1
        ? made[0]?.id
        : undefined
      : [...referent.previousIds, idOf(referent.value)][stage];
    const text = textAt(item.value, path);
    const home = (item.previousIds[0] ?? idOf(item.value)).namespace;

    let isMended = false;
    if (old && now && now.name !== name) {
      const renamed = withName(text, name, now.name);
      isMended = renamed !== undefined && repairs.rewrite(origin, text, renamed);
    } else if (old && now?.namespace && namespace !== undefined && now.namespace !== old.namespace) {
      const address = text.replace(`${name}.${namespace}`, `${name}.${now.namespace}`);
      isMended =
        address !== text
          ? repairs.rewrite(origin, text, address)
          : textAt(item.value, [...path.slice(0, -1), 'namespace']) === namespace &&
            repairs.setBeside(origin, text, { namespace: now.namespace });
    } else if (referent.isNew && referent.origin && home !== this.firstIds.get(key)?.namespace) {
      // A generator goes where the users of its resource have gone.
      const entry = { ...referent.origin, path: [...referent.origin.path, 'name'] };
      isMended = repairs.setBeside(entry, target.ids[0]?.name ?? '', { namespace: home });
    }
    if (!isMended && old)
      repairs.refuse(
        positionIn(origin),
        `this reference of ${describeResource(item.value)} would no longer find ${describeId(old)}`,
      );
  }
}
