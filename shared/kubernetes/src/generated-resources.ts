import type { Mapping } from '@krm-fleet/yaml';
import { annotationOf } from './resource.ts';

/** The custom resource that a resource was generated from, such as `ExampleApp/prod/shop`. */
export const OWNER = 'krm-fleet.dev/owner';
/** Which of its owner's resources this is, whatever later steps rename it to: `Deployment.apps/web`. */
export const GENERATED_AS = 'krm-fleet.dev/generated-as';
/** The folder of that custom resource, from the generated file's own. It is left out if they are the same. */
export const OWNER_FOLDER = 'krm-fleet.dev/owner-folder';

export function ownerOf(resource: Mapping): string | undefined {
  return annotationOf(resource, OWNER);
}
