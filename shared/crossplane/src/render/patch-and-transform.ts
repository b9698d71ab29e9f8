import { InputError, isText } from '@krm-fleet/kubernetes';
import { didYouMean } from '@krm-fleet/runtime';
import { clone, newMap, type Mapping } from '@krm-fleet/yaml';
import { DETAIL_SETTINGS, composeSecret, connectionValue } from './connection.ts';
import {
  RESOURCES_INPUT,
  readInput,
  setting,
  within,
  type Patch,
  type ResourcesInput,
  type Template,
} from './inputs.ts';
import { applyPatch, checkPatch, sidesOf, type Side } from './patches.ts';
import { checkReadinessCheck, isReady } from './readiness.ts';
import { environmentOf, saveEnvironment, type State, type Warn } from './state.ts';

/** function-patch-and-transform. */
export function patchAndTransform(state: State, written: Mapping, warn: Warn): void {
  const input = readInput(written, RESOURCES_INPUT);
  checkInput(input);
  const environment = environmentOf(state);
  saveEnvironment(state, environment);
  state.isHeldBack = false;
  for (const [index, patch] of (input.environment?.patches ?? []).entries())
    within(patch, `environment patch ${index}`, () => patchEnvironment(patch, state, warn));

  const details = newMap();
  for (const template of input.resources) {
    compose(template, patchesOf(template, input), state, warn);
    const observed = state.observed.get(template.name);
    for (const detail of template.connectionDetails) {
      const value = observed && connectionValue(observed, detail);
      if (value !== undefined) details[detail.name] = value;
    }
  }
  composeSecret(details, input, state, warn);
}

function checkInput(input: ResourcesInput): void {
  const { resources, patchSets, environment } = input;
  if (resources.length === 0 && !environment?.patches.length)
    throw new InputError('needs resources or environment patches', input, ['resources']);
  for (const holder of [...patchSets, ...resources, environment]) holder?.patches.forEach(checkPatch);
  for (const { readinessChecks, connectionDetails } of resources) {
    readinessChecks.forEach(checkReadinessCheck);
    for (const detail of connectionDetails) setting(detail, DETAIL_SETTINGS[detail.type]);
  }
  const nested = patchSets.flatMap(({ patches }) => patches).find(({ type }) => type === 'PatchSet');
  if (nested) throw new InputError('a patch set cannot use another', nested);
}

function patchesOf({ patches }: Template, { patchSets }: ResourcesInput): Patch[] {
  return patches.flatMap((patch) => {
    if (patch.type !== 'PatchSet') return [patch];
    const name = setting(patch, 'patchSetName');
    const set = patchSets.findLast((each) => each.name === name);
    if (set) return set.patches;
    const hint = didYouMean(
      name,
      patchSets.map((each) => each.name),
    );
    throw new InputError(`no patch set is named "${name}"${hint}`, patch, ['patchSetName']);
  });
}

function sidesFor(patch: Patch, inTemplate: boolean): [Side, Side] {
  const sides = sidesOf(patch.type, inTemplate);
  if (!sides) throw new InputError(`${patch.type} cannot be used here`, patch, ['type']);
  return sides;
}

function patchEnvironment(patch: Patch, state: State, warn: Warn): void {
  const missing =
    sidesFor(patch, false)[0] === 'composite'
      ? applyPatch(patch, state.composite, environmentOf(state), warn)
      : applyPatch(patch, environmentOf(state), state.desiredComposite, warn);
  if (missing && patch.policy?.fromFieldPath === 'Required')
    throw new InputError(`its source is required: ${missing.reason}`);
}

function compose(template: Template, patches: Patch[], state: State, warn: Warn): void {
  const { name, base } = template;
  const resource = clone(base ?? state.desired.get(name)?.resource);
  if (!resource) throw new InputError(`"${name}" has no base, and no earlier step composed it`, template);
  if (!isText(resource.kind)) throw new InputError(`the base of "${name}" needs a kind`, template, ['base']);
  const observed = state.observed.get(name);
  const environment = environmentOf(state);
  const sources = { composite: state.composite, environment, resource: observed };
  const targets = { composite: state.desiredComposite, environment, resource };
  const ready = observed !== undefined && isReady(observed, template, warn);

  for (const [index, patch] of patches.entries()) {
    const [from, to] = sidesFor(patch, true);
    const source = sources[from];
    const missing =
      source &&
      within(patch, `resource "${name}", patch ${index}`, () => applyPatch(patch, source, targets[to], warn));
    if (!missing || patch.policy?.fromFieldPath !== 'Required') continue;
    const which = `"${patch.type}" patch at index ${index}`;
    const policy = "'policy.fromFieldPath: Required'";
    const outcome = observed
      ? `cannot render composed resource "${name}" ${which}: ignoring ${policy} because 'to' resource already exists`
      : `not adding new composed resource "${name}" to desired state because ${which} has ${policy}`;
    warn('function-warning', `${outcome}: ${missing.reason}`, patch);
    if (observed) continue;
    state.isHeldBack = true;
    return;
  }
  state.desired.set(name, { resource, isReady: ready });
}
