import { API_VERSION } from '@krm-fleet/runtime';
import { configKind, configMap, defineFunction, schema as s } from '@krm-fleet/sdk';
import { loadSchemas } from './schemas.ts';
import { validate, type ValidateOptions } from './validate.ts';

const missingSchemas = s.withDefault(
  s.choice('What a kind with no schema gives.', ['error', 'warning', 'ignore']),
  'warning',
);
const cacheDir = s.optional(
  s.string("Where downloaded packages are kept: an existing folder inside the config's."),
);

const nodePortRange = s.withDefault(
  s.string("The cluster's --service-node-port-range.", {
    pattern: '^[0-9]{1,5}-[0-9]{1,5}$',
    hint: 'a range, such as 30000-32767',
  }),
  '1-65535',
);

function commaList(text = ''): string[] {
  return text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
}

export default defineFunction<ValidateOptions>({
  name: 'validate',
  summary: "Gives the API server's verdict on each resource, without a cluster.",
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: Validate
metadata:
  name: strict
missingSchemas: error
skipKinds: [SealedSecret]
`,
  configs: [
    configKind({
      apiVersion: API_VERSION,
      kind: 'Validate',
      description: 'Built-in kinds, and the CRDs and XRDs in the input, are always known.',
      fields: {
        schemas: s.withDefault(
          s.list(
            'More schemas.',
            s.fileOr(
              'A CRD, an XRD, a Crossplane Provider, Function or Configuration, an OpenAPI document, or a file or folder of them.',
              s.anyMap(''),
            ),
          ),
          [],
        ),
        packages: s.withDefault(
          s.list(
            'Crossplane packages to download, with their dependencies.',
            s.string('An image with a tag, a digest or a version constraint.', { minLength: 1 }),
          ),
          [],
        ),
        cacheDir,
        missingSchemas,
        nodePortRange,
        skipKinds: s.withDefault(
          s.list('Kinds to leave unchecked.', s.string('`Kind`, or `group/version/Kind`.')),
          [],
        ),
      },
      toOptions: (config, context) => ({
        ...config,
        ...loadSchemas(config.schemas, context, config.schemas),
        cacheDir: config.cacheDir && context.files.pathOf(config.cacheDir),
      }),
    }),
    configMap({
      name: 'validate',
      data: s.object('', {
        schemas: s.optional(
          s.string(
            'Files or folders of CRDs, XRDs, Crossplane packages or OpenAPI documents, with commas between them.',
          ),
        ),
        packages: s.optional(s.string('Crossplane packages to download, with commas between them.')),
        cacheDir,
        missingSchemas,
        nodePortRange,
        skipKinds: s.optional(s.string('Kinds to leave unchecked, with commas between them.')),
      }),
      toOptions: (data, context) => ({
        ...loadSchemas(commaList(data.schemas), context),
        packages: commaList(data.packages),
        cacheDir: data.cacheDir && context.files.pathOf(data.cacheDir),
        missingSchemas: data.missingSchemas,
        nodePortRange: data.nodePortRange,
        skipKinds: commaList(data.skipKinds),
      }),
    }),
  ],
  needs: () => ({ readOnly: true }),
  run: validate,
});
