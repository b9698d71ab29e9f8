import { isContainer, type Container } from '@krm-fleet/yaml';

/** Visits every map and list, children first. */
export function eachContainer(container: Container, visit: (container: Container) => void): void {
  if (Array.isArray(container)) {
    for (const item of container) if (isContainer(item)) eachContainer(item, visit);
  } else {
    for (const key in container) {
      const value = container[key];
      if (isContainer(value)) eachContainer(value, visit);
    }
  }
  visit(container);
}
