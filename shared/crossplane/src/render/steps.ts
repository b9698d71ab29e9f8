import { InputError, isText, mapAt, nameOf, splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import { child, isMap, newMap, textOf, valueAt, type Mapping, type Value } from '@krm-fleet/yaml';
import { autoReady } from './auto-ready.ts';
import { environmentConfigs } from './environment-configs.ts';
import { isLegacy, legacySteps } from './legacy.ts';
import { patchAndTransform } from './patch-and-transform.ts';
import type { State, Warn } from './state.ts';

export const FUNCTIONS = {
  'function-patch-and-transform': patchAndTransform,
  'function-environment-configs': environmentConfigs,
  'function-auto-ready': autoReady,
} satisfies Record<string, (state: State, input: Mapping, warn: Warn) => void>;

type FunctionName = keyof typeof FUNCTIONS;

const NAMES = Object.keys(FUNCTIONS) as FunctionName[];
const BY_INPUT_GROUP = new Map<string, FunctionName>([
  ['pt.fn.crossplane.io', 'function-patch-and-transform'],
  ['environmentconfigs.fn.crossplane.io', 'function-environment-configs'],
]);

export interface Step {
  name: string;
  function: FunctionName;
  input: Mapping;
  /** The package of its Function, if that was given. */
  image?: string | undefined;
}

/** Throws InputError if any step cannot run here. Without `functions`, a step's input or its function's name decides. */
export function stepsOf(composition: Resource, functions: readonly Resource[] | undefined): Step[] {
  const { spec } = composition;
  if (isMap(spec) && isLegacy(spec)) return legacySteps(spec);
  if (child(spec, 'mode') !== 'Pipeline')
    throw new InputError('must be Pipeline or Resources', composition, ['spec', 'mode']);
  const pipeline = child(spec, 'pipeline');
  if (!Array.isArray(pipeline) || pipeline.length === 0 || !pipeline.every(isMap))
    throw new InputError('must be a list of at least one step', composition, ['spec', 'pipeline']);
  return pipeline.map((step) => {
    if (!isText(step.step)) throw new InputError('is required', step, ['step']);
    if (!isMap(step.input ?? {})) throw new InputError('must be a map', step, ['input']);
    if (!isMap(step.input)) step.input = newMap();
    return { name: step.step, ...functionOf(step, functions), input: step.input };
  });
}

function functionOf(
  step: Mapping,
  functions: readonly Resource[] | undefined,
): Pick<Step, 'function' | 'image'> {
  const path = ['functionRef', 'name'];
  const name = valueAt(step, path);
  if (!isText(name)) throw new InputError('is required', step, path);
  const declared = functions?.find((each) => nameOf(each) === name);
  if (functions && !declared)
    throw new InputError(`none of the given Functions is named "${name}"`, step, path);

  const image = declared && textOf(mapAt(declared, 'spec') ?? {}, 'package');
  const repository = image?.replace(/@.*/, '').replace(/:[^/]*$/, '');
  const known =
    repository === undefined ? builtInFunctionOf(step) : NAMES.find((each) => repository.endsWith(each));
  if (known) return { function: known, image };
  const message =
    `${name}${repository === undefined ? '' : ` (${repository})`} cannot run here; only ${NAMES.join(', ')} are built in. ` +
    'Render with Crossplane instead: crossplane render XR COMPOSITION FUNCTIONS --include-full-xr | krm-fleet validate SCHEMAS -';
  throw new InputError(message, step, path, 'unsupported-function');
}

/** Judges by the step's input, or else by the name of its function. */
export function builtInFunctionOf(step: Value | undefined): FunctionName | undefined {
  const [apiVersion, name] = [valueAt(step, ['input', 'apiVersion']), valueAt(step, ['functionRef', 'name'])];
  const byInput = isText(apiVersion) ? BY_INPUT_GROUP.get(splitApiVersion(apiVersion).group) : undefined;
  return byInput ?? NAMES.find((each) => isText(name) && name.endsWith(each));
}
