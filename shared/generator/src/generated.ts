import {
  InputError,
  hasPlaceholder,
  isResource,
  nameOf,
  nameRulesOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import { clone, describeType } from '@krm-fleet/yaml';

/** What an author's `generate` returned, as plain data that shares no parts and has no undefined fields. */
export function asResources(result: unknown, owner: Resource): Resource[] {
  if (!Array.isArray(result))
    throw new InputError(
      `generate must return a list of resources, but its result is ${describeType(result)}`,
    );
  return result.map((object: unknown, index) => {
    const resource = clone(object);
    if (!isResource(resource) || nameOf(resource) === '')
      throw new InputError(`entry ${index} of what generate returned needs an apiVersion, a kind and a name`);
    const name = nameOf(resource);
    const broken = hasPlaceholder(name) ? undefined : nameRulesOf(resource).find(({ test }) => !test(name));
    if (broken) {
      const message = `would generate the ${resource.kind} "${name}", whose name must be ${broken.is}`;
      throw new InputError(message, owner, ['metadata', 'name']);
    }
    return resource;
  });
}
