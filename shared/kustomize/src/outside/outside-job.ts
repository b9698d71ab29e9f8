import { InputError, nameOf } from '@krm-fleet/kubernetes';
import { type ConfigContext, type Job, type KrmFunction } from '@krm-fleet/runtime';
import { NO_CONFIGURATION, followingRenames } from '@krm-fleet/transform';
import { textOf, type Mapping } from '@krm-fleet/yaml';
import { resolve } from 'pathe';
import { editWithFunction, type OutsideStep } from './edit-files.ts';
import { functionSpecOf, namesOtherProgram } from './function-spec.ts';
import { Outside } from './outside.ts';
import { requireFunction } from './run-function.ts';

/**
 * The job that runs the program in a config's function annotation. Undefined if it names none, or if `ours`, which
 * takes this config too, is to run. Throws InputError.
 */
export function annotatedJob(
  config: Mapping,
  ours: KrmFunction | undefined,
  context: ConfigContext,
): Job | undefined {
  const { allowed = {} } = context.files.host;
  if (ours && !allowed.enablePlugins) return undefined;
  const spec = functionSpecOf(config, context);
  if (!spec || (ours && !namesOtherProgram(spec, config, ours, allowed))) return undefined;
  return outsideJob({ spec, config }, context);
}

/** Throws InputError unless the command line allows it. */
export function outsideJob(
  given: Pick<OutsideStep, 'spec' | 'config' | 'selects' | 'validates'>,
  { files }: ConfigContext,
): Job {
  const { spec, config, validates } = given;
  const { host, sources, folder } = files;
  const outside = new Outside(host, host.allowed ?? {});
  outside.isInFunction = true;
  // Without a program, its annotation has been reported as faulty.
  if (spec.container ?? spec.exec) requireFunction(outside, spec);
  const file = sources.originOf(config)?.file;
  const step = { ...given, outside, folder: resolve(folder), file };
  return {
    name: [textOf(config, 'kind'), nameOf(config)].filter(Boolean).join('/'),
    config,
    explain: false,
    mayGenerate: true,
    readOnly: validates ?? false,
    run(context) {
      const edit = (): void => editWithFunction(step, context);
      if (validates) return edit();
      followingRenames(context, { configuration: NO_CONFIGURATION, assumeExisting: [{}] }, edit);
      // An empty result would let `kubectl apply --prune` delete everything.
      if (context.resources.size === 0 && !context.inPlace && !context.failed)
        throw new InputError(
          'it got no resources and made none; name the files after the config, or pipe them in',
        );
    },
  };
}
