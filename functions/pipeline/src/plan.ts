import type { Job, Needs } from '@krm-fleet/runtime';

/** What either of the pipeline's configs comes down to. */
export type Plan = Needs & Pick<Job, 'run'>;
