import type { Resource } from '@krm-fleet/kubernetes';
import { defineShape, schema as s, type ConfigContext, type Infer } from '@krm-fleet/runtime';
import type { Mapping } from '@krm-fleet/yaml';
import { dropFileAnnotations } from '../annotations.ts';

export interface Overrides {
  additionalResources: Resource[];
  resourcePatches: Resource[];
  containerPatches: Mapping[];
  /** The input resources that these were read from. kpt sends every file of a package. */
  sources: Resource[];
}

const OPEN = { open: true };
const required = (description: string) => s.string(description, { minLength: 1 });

const resource = s.object(
  '',
  {
    apiVersion: required('Such as apps/v1.'),
    kind: required('Such as Deployment.'),
    metadata: s.object(
      'Says which resource this is.',
      {
        name: required('The name of the resource.'),
        namespace: s.optional(s.string("By default, the custom resource's.")),
        $patch: s.refused('would take away the name; put it beside `kind`, or in labels or annotations'),
      },
      OPEN,
    ),
  },
  OPEN,
);

const containerPatch = s.object(
  '',
  {
    name: s.optional(required('Limits the patch to the containers of this name.')),
    kind: s.refused('a container has no kind; list a patch for a whole resource under resourcePatches'),
  },
  {
    ...OPEN,
    check(patch, fault) {
      if ('$patch' in patch && !('name' in patch))
        fault('needs the name of a container beside it', ['$patch']);
    },
  },
);

const resourceFile = defineShape('override resource', resource);
const containerPatchFile = defineShape('override container patch', containerPatch);

export const overrides = s.object('Changes beyond these fields. Each entry is inline, or a file name.', {
  additionalResources: s.optional(s.list('More resources to generate.', s.fileOr('', resource))),
  resourcePatches: s.optional(
    s.list('Strategic merge patches, each for the generated resource that it names.', s.fileOr('', resource)),
  ),
  containerPatches: s.optional(
    s.list('Strategic merge patches for the generated containers.', s.fileOr('', containerPatch)),
  ),
});

export function loadOverrides(config: Infer<typeof overrides>, context: ConfigContext): Overrides {
  const { additionalResources = [], resourcePatches = [], containerPatches = [] } = config;
  const fileNames = [...additionalResources, ...resourcePatches].filter((entry) => typeof entry === 'string');
  return {
    additionalResources: context.load(additionalResources, resourceFile).map(dropFileAnnotations),
    resourcePatches: context.load(resourcePatches, resourceFile).map(dropFileAnnotations),
    containerPatches: context.load(containerPatches, containerPatchFile),
    sources: fileNames.flatMap((name) => context.files.inInput(name)),
  };
}
