import { InputError, describeResource, isResource, type Resource } from '@krm-fleet/kubernetes';
import type { Mapping, PlainObjects } from '@krm-fleet/yaml';
import type { Context, Report } from '../context.ts';
import { refusalFor } from './messages.ts';

const INSTEAD = 'change a resource in place, as with Object.assign, or call context.add or context.remove';

/** The context as an author gets it. It refuses the ways of editing that would have no effect. */
export class AuthorContext {
  readonly context: Context;
  /** The latest of the set's own lists, each with the author's copy, which may be sorted. */
  private readonly lists = new Map<string, [own: readonly Resource[], copy: Resource[]]>();

  constructor(
    private readonly real: Context,
    objects: PlainObjects,
    report: Report,
  ) {
    const { resources } = real;
    const copyOf = (name: 'all' | 'editable'): Resource[] => {
      const [own, known] = [resources[name], this.lists.get(name)];
      const copy = known?.[0] === own ? known[1] : [...own];
      this.lists.set(name, [own, copy]);
      return copy;
    };
    const add: Context['add'] = (resource, ...rest) =>
      objects.lendNew(real.add(objects.copy(resource, refusalFor(resource)) as Mapping, ...rest));
    const removed = new Set<Resource>();
    const remove: Context['remove'] = (given) => {
      const list = isResource(given) ? [given] : [...given];
      const copy = list.find((resource) => !resources.has(resource) && !removed.has(resource));
      if (copy)
        throw new InputError('context.remove takes the resources themselves, not copies or parts', copy);
      for (const resource of list) removed.add(resource);
      real.remove(list.filter((resource) => resources.has(resource)));
    };
    const lent = new Proxy(resources, {
      get(_, name: keyof typeof resources) {
        const member = name === 'all' || name === 'editable' ? copyOf(name) : resources[name];
        return typeof member === 'function' ? member.bind(resources) : member;
      },
    });
    const own = Object.getOwnPropertyDescriptors({ resources: lent, report, add, remove });
    this.context = Object.create(real, own) as Context;
  }

  /** `result` is what `run` returned. Throws InputError. */
  assertNothingLost(result: unknown): void {
    const stray = [result].flat().find((each) => isResource(each) && !this.real.resources.has(each));
    if (isResource(stray))
      throw new InputError(
        `run returned a new ${describeResource(stray)}, but its result is not used; ${INSTEAD}`,
      );
    for (const [list, copy] of this.lists.values()) {
      const members = new Set(copy);
      if (copy.length !== list.length || !list.every((resource) => members.has(resource)))
        throw new InputError(`run changed the list of resources, which has no effect; ${INSTEAD}`);
    }
  }
}
