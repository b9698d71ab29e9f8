import {
  PATH_ANNOTATIONS,
  annotationsOf,
  ensureMap,
  isHostAnnotation,
  removeHostAnnotations,
  type Resource,
} from '@krm-fleet/kubernetes';
import { child, eachContainer, equal, fingerprint, isMap, type Mapping } from '@krm-fleet/yaml';

/**
 * kpt and kustomize know a resource's file and its earlier names by annotations. Code that replaces or copies
 * a resource's annotations does not mean those.
 */
export class HostAnnotations {
  private readonly given = new Map<Resource, Mapping>();

  constructor(resources: readonly Resource[]) {
    for (const resource of resources) {
      const found = hostAnnotationsIn(annotationsOf(resource));
      if (Object.keys(found).length > 0) this.given.set(resource, found);
    }
  }

  /** `changed` are those of `all` that the function has changed or added. */
  repair(changed: readonly Resource[], all: readonly Resource[]): void {
    if (this.given.size === 0 || changed.length === 0) return;
    const known = new Set([...this.given.values()].map(fingerprint));
    // The copy of a resource that has been removed takes its place.
    const taken = new Set(all.map((resource) => fingerprint(this.given.get(resource))));
    for (const resource of changed) {
      const [own, now] = [this.given.get(resource), hostAnnotationsIn(annotationsOf(resource))];
      if (own) putBack(resource, own, now);
      else if (taken.has(fingerprint(now))) removeHostAnnotations(resource);
      taken.add(fingerprint(now));
      removeInnerCopies(resource, known);
    }
  }
}

function hostAnnotationsIn(annotations: Mapping = {}): Mapping {
  return Object.fromEntries(Object.entries(annotations).filter(([key]) => isHostAnnotation(key)));
}

function putBack(resource: Resource, own: Mapping, now: Mapping): void {
  // A new path alone is how a function asks kpt to move a resource.
  const stands = (key: string): boolean =>
    PATH_ANNOTATIONS.includes(key) ? now[key] !== undefined : equal(own[key], now[key]);
  if (Object.keys(own).every(stands)) return;
  const annotations = ensureMap(resource, ensureMap(resource, resource, 'metadata'), 'annotations');
  for (const key of Object.keys(now)) if (own[key] === undefined) delete annotations[key];
  Object.assign(annotations, own);
}

/** As in a pod template, where no host would take them out again. */
function removeInnerCopies(resource: Resource, known: ReadonlySet<string>): void {
  eachContainer(resource, (container) => {
    const annotations = child(container, 'annotations');
    if (container === resource.metadata || !isMap(annotations)) return;
    const copied = hostAnnotationsIn(annotations);
    if (known.has(fingerprint(copied))) for (const key of Object.keys(copied)) delete annotations[key];
  });
}
