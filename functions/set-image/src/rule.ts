import { isPattern, wholeMatcher } from '@krm-fleet/kubernetes';
import { formatImage, parseImage, type Image } from './image.ts';

export interface ImageRule {
  name: string;
  newName?: string | undefined;
  newTag?: string | undefined;
  digest?: string | undefined;
  tagSuffix?: string | undefined;
  container?: string | undefined;
}

export function isRegistry(name: string): boolean {
  return name.endsWith('/*');
}

/** `app`, for `example.com/shop/app:1`. */
export function lastPartOf(reference: string): string {
  const { name } = parseImage(reference);
  return name.slice(name.lastIndexOf('/') + 1);
}

/** The last part with its tag, if it has one: `app:1`. */
export function taggedLastPartOf(reference: string): string {
  return formatImage({ name: lastPartOf(reference), tag: parseImage(reference).tag });
}

/** The last part of every image that the rule matches, if it has just one. A dot may be a pattern to kustomize. */
export function requiredLastPart({ name }: ImageRule): string | undefined {
  const part = lastPartOf(name);
  return isPattern(name) || part.includes('.') ? undefined : part;
}

/** Returns a function that gives an image's new reference, or undefined if the rule does not match it. */
export function compileRule(rule: ImageRule): (reference: string) => string | undefined {
  const rename = isRegistry(rule.name) ? registrySwap(rule) : renaming(rule);
  return (reference) => {
    const renamed = rename(parseImage(reference));
    return renamed && formatImage(retag(renamed, rule));
  };
}

type Rename = (image: Image) => Image | undefined;

function renaming({ name, newName }: ImageRule): Rename {
  const matches = wholeMatcher(name);
  const replacement = newName ? parseImage(newName) : undefined;
  return (image) => {
    if (![image.name, formatImage({ ...image, digest: undefined }), formatImage(image)].some(matches))
      return undefined;
    if (!replacement) return image;
    const bringsOwnVersion = replacement.tag !== undefined || replacement.digest !== undefined;
    return bringsOwnVersion ? replacement : { ...image, name: replacement.name };
  };
}

function registrySwap({ name, newName }: ImageRule): Rename {
  const matches = wholeMatcher(name.slice(0, -2));
  const newPrefix = newName?.slice(0, -1);
  return (image) => {
    const slash = [...image.name.matchAll(/\//g)].find(({ index }) => matches(image.name.slice(0, index)));
    if (!slash) return undefined;
    // Moving `example.com/*` to `example.com/cache/*` must not nest deeper on each run.
    const isMoved =
      newPrefix !== undefined && newPrefix.length > slash.index && image.name.startsWith(newPrefix);
    return !newPrefix || isMoved ? image : { ...image, name: newPrefix + image.name.slice(slash.index + 1) };
  };
}

function retag(image: Image, { newTag, digest, tagSuffix }: ImageRule): Image {
  if (newTag || digest) return { name: image.name, tag: newTag || undefined, digest: digest || undefined };
  if (!tagSuffix || image.tag?.endsWith(tagSuffix)) return image;
  return { name: image.name, tag: (image.tag || 'latest') + tagSuffix };
}
