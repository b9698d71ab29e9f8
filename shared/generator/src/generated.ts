import {
  FUNCTION_ANNOTATIONS,
  GONE_OWNERS,
  InputError,
  annotationsOf,
  hasPlaceholder,
  isResource,
  nameOf,
  nameRulesOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import { makeInPlainJavaScript } from '@krm-fleet/runtime';
import { clone, describeType } from '@krm-fleet/yaml';
import { dropFileAnnotations } from './annotations.ts';

/** Calls an author's `generate`. The result is plain data that shares no parts and has no undefined fields. */
export async function generatedBy(generate: (owner: never) => unknown, owner: Resource): Promise<Resource[]> {
  const resources = (await makeInPlainJavaScript(owner, withoutToolAnnotations(owner), async (copy) =>
    asResources(await generate(copy as never)),
  )) as Resource[];
  for (const resource of resources) {
    const name = nameOf(resource);
    const broken = hasPlaceholder(name) ? undefined : nameRulesOf(resource).find(({ test }) => !test(name));
    if (!broken) continue;
    const message = `would generate the ${resource.kind} "${name}", whose name must be ${broken.is}`;
    throw new InputError(message, owner, ['metadata', 'name']);
  }
  return resources;
}

/** An author may hand the metadata on, and local-config would keep what is generated from the cluster. */
function withoutToolAnnotations(owner: Resource): Resource {
  const copy = dropFileAnnotations(clone(owner));
  const annotations = annotationsOf(copy) ?? {};
  for (const key of [...FUNCTION_ANNOTATIONS, GONE_OWNERS]) delete annotations[key];
  if (Object.keys(annotations).length === 0) delete copy.metadata?.annotations;
  return copy;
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
