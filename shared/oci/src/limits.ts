/** Of the layers that are read, for one image. */
export const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
/** A manifest, a token or one page of tags. */
export const MAX_DOCUMENT_BYTES = 16 * 2 ** 20;
export const MAX_TAG_PAGES = 1000;
