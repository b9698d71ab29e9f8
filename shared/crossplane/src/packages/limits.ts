/** Of the layers that are read, for one package. */
export const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
/** In one run. The AWS, Azure and GCP provider families together have fewer. */
export const MAX_PACKAGES = 500;
/** A manifest, a token or one page of tags. */
export const MAX_DOCUMENT_BYTES = 16 * 2 ** 20;
export const MAX_TAG_PAGES = 1000;
export const PARALLEL_DOWNLOADS = 6;
