/** In one run. The AWS, Azure and GCP provider families together have fewer. */
export const MAX_PACKAGES = 500;
export const PARALLEL_DOWNLOADS = 6;
