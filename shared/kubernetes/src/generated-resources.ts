import type { Mapping } from '@krm-fleet/yaml';
import { annotationOf, describeId, idOf, type Resource } from './resource.ts';

/** The custom resource that a resource was generated from, such as `Cache.example.com/prod/shop`. */
export const OWNER = 'krm-fleet.dev/owner';
/** Which of its owner's resources this is, whatever later steps rename it to: `Deployment.apps/web`. */
export const GENERATED_AS = 'krm-fleet.dev/generated-as';
/** The folder of that custom resource, from the generated file's own. It is left out if they are the same. */
export const OWNER_FOLDER = 'krm-fleet.dev/owner-folder';
/** On the config that `krm-fleet run` sends to a generator: the owners that it has looked for and not found, a line each. */
export const GONE_OWNERS = 'internal.config.kubernetes.io/krm-fleet-gone-owners';

export function ownerOf(resource: Mapping): string | undefined {
  return annotationOf(resource, OWNER);
}

/** A stamp may leave out the group. For this kind that means ours, and for any other, whichever has the kind. */
const EXAMPLE_APP = { kind: 'ExampleApp', group: 'platform.example.com' };

/** The values of the owner annotation that name this custom resource. The first is the one to write. */
export function stampsOf(owner: Resource): [string, ...string[]] {
  const id = idOf(owner);
  const [full, short] = [describeId({ ...id, kind: `${id.kind}.${id.group}` }), describeId(id)];
  if (id.kind !== EXAMPLE_APP.kind) return [full, short];
  return [id.group === EXAMPLE_APP.group || id.group === '' ? short : full];
}
