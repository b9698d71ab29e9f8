import { unlessFailing } from '@krm-fleet/kustomize';
import { annotatedJob } from '@krm-fleet/kustomize/outside';
import { API_VERSION, type Job, type Runnable } from '@krm-fleet/runtime';
import {
  configKind,
  defineFunction,
  schema as s,
  type ConfigContext,
  type KrmFunction,
  type Mapping,
} from '@krm-fleet/sdk';
import { findFunction, functionWith } from './dispatch.ts';
import { STEP_FUNCTIONS } from './functions.ts';
import { enginesWith, kustomizationKind } from './kustomization.ts';

function* eachFunction(): Generator<KrmFunction> {
  yield pipeline;
  for (const load of STEP_FUNCTIONS) yield load().default;
}

export function allFunctions(): KrmFunction[] {
  return [...eachFunction()];
}

/** Throws InputError if no function takes this config. */
export function functionFor(config: Mapping): KrmFunction {
  return findFunction(eachFunction(), config);
}

/** What a build runs. A config is ours only under the apiVersion that its function has. */
export const engines = enginesWith((config) => functionWith(eachFunction(), config));

/** Checks a config for whichever function takes it, ours or the program that it names. Reports its faults. */
export function prepareAny(config: Mapping, context: ConfigContext): Job | undefined {
  return context.attempt(() => {
    const ours = functionWith(eachFunction(), config);
    return annotatedJob(config, ours, context) ?? context.prepare(functionFor(config), config);
  }, config);
}

function prepareStep(step: Mapping, index: number, context: ConfigContext): Job[] {
  step.apiVersion ??= unlessFailing(() => functionFor(step))?.configs.find(
    ({ kind }) => kind === step.kind,
  )?.apiVersion;
  const job = prepareAny(step, context);
  return job ? [{ ...job, name: `steps[${index}] ${job.name}` }] : [];
}

const steps = configKind({
  apiVersion: API_VERSION,
  kind: 'Pipeline',
  description: 'Runs its steps in order.',
  fields: {
    steps: s.list(
      "Any function's configs. A step's `kind` picks its function; its apiVersion may be left out.",
      s.anyMap(''),
    ),
  },
  toOptions(config, context): Runnable {
    const jobs = config.steps.flatMap((step, index) => prepareStep(step, index, context));
    return {
      inputs: jobs.flatMap((job) => job.inputs ?? []),
      generates: jobs.some((job) => job.generates),
      mayGenerate: jobs.some((job) => job.mayGenerate),
      readOnly: jobs.every((job) => job.readOnly),
      chains: true,
      async run(running) {
        for (const job of jobs) await running.run(job);
      },
    };
  },
});

const pipeline: KrmFunction = defineFunction<Runnable>({
  name: 'pipeline',
  summary: 'Runs several functions, or a kustomization, in one process.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: Pipeline
metadata:
  name: production
steps:
- {kind: SetNamespace, namespace: prod}
- {kind: PrefixTransformer, prefix: eu-}
- {kind: LabelTransformer, labels: {team: shop}}
`,
  configs: [steps, kustomizationKind(engines)],
  needs: (runnable) => runnable,
  run: (runnable, context) => runnable.run(context),
});

export default pipeline;
