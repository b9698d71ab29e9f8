import {
  annotationsOf,
  describeId,
  describeResource,
  idOf,
  labelsOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import { hasSlipped, itemsReached, type Reached } from './list-items.ts';
import type { Mention } from './mentions.ts';
import type { Repairs } from './repairs.ts';
import { respellings, type Identity } from './respell.ts';
import type { Visit } from './visit.ts';

interface Match extends Identity {
  items: Map<string, Reached>;
}

function identityOf(resource: Resource, resources: ResourceSet): Identity {
  return {
    ids: [...resources.previousIds(resource), idOf(resource)],
    labelSelector: { ...labelsOf(resource) },
    annotationSelector: { ...annotationsOf(resource) },
  };
}

/** Keeps each patch, replica count, replacement, var and generator of one build on the resources that it had. */
export class MentionFollower {
  private readonly matches = new Map<string, Map<string, Match>>();

  remember(visit: Visit): void {
    const { resources } = visit.context;
    for (const [index, mention] of visit.subject.mentions.entries()) {
      const found = mention
        .find(mention.selector, resources)
        .map((resource): [string, Match] => [
          visit.keyOf(resource),
          { ...identityOf(resource, resources), items: itemsReached(mention, resource) },
        ]);
      this.matches.set(`${visit.key} ${index}`, new Map(found));
    }
  }

  /** `pending` holds the resources that an earlier step has missed in this pass. */
  follow(visit: Visit, repairs: Repairs, pending: Set<string>): void {
    for (const [index, mention] of visit.subject.mentions.entries()) {
      const before = this.matches.get(`${visit.key} ${index}`);
      if (before) followOne(mention, before, visit, repairs, pending);
    }
  }
}

function followOne(
  mention: Mention,
  before: ReadonlyMap<string, Match>,
  visit: Visit,
  repairs: Repairs,
  pending: Set<string>,
): void {
  const { what, part, selector } = mention;
  const { resources } = visit.context;
  const found = new Set(mention.find(selector, resources));
  const kept = [...found].flatMap((resource) => {
    const match = before.get(visit.keyOf(resource));
    if (!match && !pending.has(visit.keyOf(resource))) {
      const message = `after this run, this ${what} also matches ${describeResource(resource)}`;
      repairs.warn(visit.locate(part), 'new-match', message);
    }
    return match ? [{ resource, match }] : [];
  });
  for (const { resource, match } of kept.filter((each) => !pending.has(visit.keyOf(each.resource)))) {
    for (const [key, item] of itemsReached(mention, resource)) {
      const old = match.items.get(key);
      if (!old || !hasSlipped(old, item)) continue;
      const message = `this ${what} would miss the list item that it is for in ${describeResource(resource)}`;
      repairs.refuse(visit.locate(item.part), `${message}, which this run moves, renames or removes`);
    }
  }
  if (kept.length === before.size) return;

  const lost = [...before].flatMap(([key, match]) => {
    const resource = visit.resourceOf(key);
    return resource && !found.has(resource)
      ? [{ resource, key, match, now: identityOf(resource, resources) }]
      : [];
  });
  // A patch that is still to be mended may give them their names or labels.
  const byLabel = !!(selector.labelSelector || selector.annotationSelector);
  const mustWait = lost.some(
    ({ key, match, now }) => pending.has(key) && (byLabel || match.ids.length !== now.ids.length),
  );
  for (const { key } of lost) pending.add(key);
  const [first] = lost;
  if (!first || mustWait) return;

  const wanted = [...kept, ...lost].map(({ resource }) => resource);
  const moves = lost.map(({ match, now }) => [match, now] as const);
  const fields = respellings(selector, moves, mention.takesPatterns).find((change) => {
    const then = new Set(mention.find({ ...selector, ...change }, resources));
    return wanted.every((each) => then.delete(each)) && [...then].every((each) => found.has(each));
  });
  const anchor = (['name', 'namespace', 'labelSelector', 'annotationSelector'] as const).find(
    (field) => selector[field],
  );
  if (
    fields &&
    anchor &&
    repairs.setBeside(visit.originOf(part, anchor), selector[anchor] ?? '', { ...fields })
  )
    return;
  const [was, is] = [
    describeId(first.match.ids.at(-1) ?? idOf(first.resource)),
    describeResource(first.resource),
  ];
  repairs.refuse(
    visit.locate(part),
    `this ${what} would no longer match ${was}${was === is ? '' : `, which becomes ${is}`}`,
  );
}
