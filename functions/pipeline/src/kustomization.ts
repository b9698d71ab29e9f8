import { absorb, addHashes } from '@krm-fleet/generate-config/engine';
import {
  KUSTOMIZATION,
  kustomizationAsFunction,
  type Engines,
  type KustomizationConfig,
} from '@krm-fleet/kustomize';
import type { Shape } from '@krm-fleet/runtime';
import { configKind, defineShape, schema as s, type KrmFunction, type Mapping } from '@krm-fleet/sdk';
import { restoreWithheldLabels } from '@krm-fleet/set-labels/engine';
import { envelope } from '@krm-fleet/transform';
import { expandVars, findReferent } from '@krm-fleet/var-reference/engine';
import { kustomizationFields } from './kustomization-fields.ts';
import { prepareSteps } from './kustomization-steps.ts';

const shape = defineShape('kustomization file', s.object('', { ...envelope, ...kustomizationFields }), {
  anyCase: true,
});

export function enginesWith(functionFor: (config: Mapping) => KrmFunction | undefined): Engines {
  return {
    shape: shape as Shape<Mapping>,
    prepare: prepareSteps,
    functionFor,
    absorb,
    addHashes,
    restoreWithheldLabels,
    findReferent,
    expandVars,
  };
}

export function kustomizationKind(engines: Engines) {
  return configKind({
    ...KUSTOMIZATION,
    description: "A kustomization, with its bases, patches and generators, in kustomize's order.",
    anyCase: true,
    fields: kustomizationFields,
    toOptions: (config, context) => kustomizationAsFunction(config as KustomizationConfig, context, engines),
  });
}
