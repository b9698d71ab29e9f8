import applyReplacements from '@krm-fleet/apply-replacements';
import exampleApp from '@krm-fleet/example-app';
import nameReference from '@krm-fleet/name-reference';
import prefixSuffix from '@krm-fleet/prefix-suffix';
import type { KrmFunction } from '@krm-fleet/runtime';
import setAnnotations from '@krm-fleet/set-annotations';
import setImage from '@krm-fleet/set-image';
import setLabels from '@krm-fleet/set-labels';
import setNamespace from '@krm-fleet/set-namespace';
import validate from '@krm-fleet/validate';
import valueAdd from '@krm-fleet/value-add';
import varReference from '@krm-fleet/var-reference';

/** Every function that can be a step, besides `pipeline` itself. */
export const STEP_FUNCTIONS: KrmFunction[] = [
  setNamespace,
  setLabels,
  setAnnotations,
  setImage,
  prefixSuffix,
  nameReference,
  varReference,
  applyReplacements,
  valueAdd,
  exampleApp,
  validate,
];
