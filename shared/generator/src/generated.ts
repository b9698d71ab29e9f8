import {
  InputError,
  hasPlaceholder,
  isResource,
  nameOf,
  nameRulesOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import { makeInPlainJavaScript } from '@krm-fleet/runtime';
import { describeType } from '@krm-fleet/yaml';

/** Calls an author's `generate`. The result is plain data that shares no parts and has no undefined fields. */
export function generatedBy(generate: (owner: never) => unknown, owner: Resource): Resource[] {
  const resources = makeInPlainJavaScript(owner, (copy) =>
    asResources(generate(copy as never)),
  ) as Resource[];
  for (const resource of resources) {
    const name = nameOf(resource);
    const broken = hasPlaceholder(name) ? undefined : nameRulesOf(resource).find(({ test }) => !test(name));
    if (!broken) continue;
    const message = `would generate the ${resource.kind} "${name}", whose name must be ${broken.is}`;
    throw new InputError(message, owner, ['metadata', 'name']);
  }
  return resources;
}

function asResources(result: unknown): Resource[] {
  if (!Array.isArray(result))
    throw new InputError(
      `generate must return a list of resources, but its result is ${describeType(result)}`,
    );
  return result.map((entry: unknown, index) => {
    if (isResource(entry) && nameOf(entry) !== '') return entry;
    throw new InputError(`entry ${index} of what generate returned needs an apiVersion, a kind and a name`);
  });
}
