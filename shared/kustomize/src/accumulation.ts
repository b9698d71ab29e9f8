import { InputError, describeResource, idOf, nameOf, type Problem, type Var } from '@krm-fleet/kubernetes';
import { copyItem, type Context, type Item, type ResourceSet } from '@krm-fleet/runtime';
import { keyOfId } from './dialect/scope.ts';
import type { Fields } from './fields.ts';

/** An item of a build. */
export interface BuildItem extends Item {
  /** The vars that take their values from it. */
  varNames?: readonly string[];
  /** The file that kustomize has named for it, once a function has returned it. */
  functionPath?: string | undefined;
}

/** What a kustomization hands to the one that uses it. */
export interface Accumulated {
  items: BuildItem[];
  /** The set that holds them, if it is free to be taken over. */
  set?: ResourceSet | undefined;
  fields: Fields;
  vars: readonly Var[];
  /** The warnings of its build. */
  problems: readonly Problem[];
}

export function copyOf(accumulated: Accumulated): Accumulated {
  return { ...accumulated, set: undefined, items: accumulated.items.map(copyItem) };
}

/** What one kustomization has gathered so far. Its components work on it too. */
export class Accumulation {
  readonly vars = new Map<string, Var>();

  constructor(
    readonly context: Context,
    public fields: Fields,
  ) {}

  /** Throws InputError. */
  addVars(vars: readonly Var[]): void {
    for (const declared of vars) {
      if (this.vars.has(declared.name))
        throw new InputError(`the var ${declared.name} is declared twice in this build`, declared, ['name']);
      this.vars.set(declared.name, declared);
    }
  }
}

/** Throws InputError if one of the newcomers has the id of another resource of the set. */
export function assertNew(newcomers: readonly Item[], resources: ResourceSet): void {
  if (newcomers.length > resources.size / 4) return assertDistinct(resources.items);
  for (const name of new Set(newcomers.map(({ value }) => nameOf(value))))
    assertDistinct(
      resources.named(name, ({ value }) => nameOf(value) === name).map((value) => resources.itemOf(value)),
    );
}

/** Throws InputError if two resources have one id. */
export function assertDistinct(items: readonly Item[]): void {
  const seen = new Map<string, Item>();
  for (const item of items) {
    if (nameOf(item.value) === '') continue;
    const key = keyOfId(idOf(item.value));
    const first = seen.get(key);
    if (!first) seen.set(key, item);
    else {
      const isSame =
        first.origin?.document === item.origin?.document && first.origin?.path === item.origin?.path;
      const advice = isSame
        ? 'its file is reached twice; list it once, or give each use a name or a namespace of its own'
        : `the other one is from ${first.origin?.file ?? 'a generator'}; rename or remove one`;
      throw new InputError(
        `the build has ${describeResource(item.value)} twice: ${advice}`,
        item.value,
        [],
        'duplicate-resource',
      );
    }
  }
}
