import { pipelineInputs } from '@krm-fleet/crossplane';
import type * as Packages from '@krm-fleet/crossplane/packages';
import { isForTools } from '@krm-fleet/kubernetes';
import type { Context, Mapping, Path, Resource } from '@krm-fleet/sdk';
import { Validator } from '@krm-fleet/validator';
import { formatPath } from '@krm-fleet/yaml';

export interface ValidateOptions {
  /** CRDs, XRDs and Crossplane packages. */
  schemas: Resource[];
  openApi: Mapping[];
  packages: string[];
  cacheDir?: string | undefined;
  missingSchemas: 'error' | 'warning' | 'ignore';
  skipKinds: string[];
  /** Such as `30000-32767`. */
  nodePortRange: string;
}

export async function validate(options: ValidateOptions, context: Context): Promise<void> {
  const { resources, report } = context;
  const definitions = [
    require('./generated/example-app.json') as Resource,
    ...(await fromPackages(options, context)),
    ...options.schemas,
    ...resources.all,
  ];
  const [first = 0, last = 0] = options.nodePortRange.split('-').map(Number);
  const validator = new Validator(definitions, { ...options, nodePortRange: [first, last] });
  const missing = new Set<string>();

  const check = (subject: Resource, resource: Resource, at: Path): void => {
    const { apiVersion, kind } = subject;
    if (validator.isSkipped(subject)) return;
    const { status, faults, note } =
      subject === resource
        ? validator.validate(subject, resources.itemOf(resource).origin)
        : validator.validateInput(subject);
    for (const { type, message, path, field } of faults)
      report.error(message, resource, [...at, ...path], {
        code: type,
        field: [formatPath(at), field].filter(Boolean).join('.'),
      });

    if (
      status !== 'missingSchema' ||
      options.missingSchemas === 'ignore' ||
      missing.has(`${apiVersion}/${kind}`)
    )
      return;
    missing.add(`${apiVersion}/${kind}`);
    report[options.missingSchemas](
      `no schema for ${apiVersion} ${kind}, so no resource of this kind was checked; ${note ?? 'add its CRD to the input or to `schemas`'}`,
      resource,
      at,
      { code: 'missingSchema' },
    );
  };

  for (const resource of resources.editable) {
    if (isForTools(resource)) continue;
    check(resource, resource, []);
    for (const { input, path } of pipelineInputs(resource)) check(input, resource, path);
  }
}

async function fromPackages(
  { schemas, packages, cacheDir }: ValidateOptions,
  { log }: Context,
): Promise<Resource[]> {
  if (packages.length === 0 && !schemas.some(({ apiVersion }) => apiVersion.includes('pkg.crossplane.io/')))
    return [];
  // Loaded late: only a config that names a package needs the registry client.
  const { isPackageSource, loadPackages, packageSource } =
    require('@krm-fleet/crossplane/packages') as typeof Packages;
  const sources = [...schemas.filter(isPackageSource), ...packages.map(packageSource)];
  return loadPackages(sources, { cacheDir, notice: (line) => log.info({}, line) });
}
