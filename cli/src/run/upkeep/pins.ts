import { describeResource, isPattern } from '@krm-fleet/kubernetes';
import { compileRule, parseImage, type ImageRule } from '@krm-fleet/set-image/engine';
import type { ImageField } from './image-fields.ts';
import type { Repairs } from './repairs.ts';
import type { Visit } from './visit.ts';

/** What one entry of `images` did to one field, and what the run would have it do. */
export interface Pinned {
  input: string;
  output: string;
  wanted: string;
}

type Compiled = (field: Pick<ImageField, 'image' | 'container'>) => string | undefined;

export function compile(pin: ImageRule, { context }: Visit): Compiled {
  const apply = (context.dialect.compileImageRule ?? compileRule)(pin);
  return ({ image, container }) => (pin.container && pin.container !== container ? undefined : apply(image));
}

interface Loss {
  all: readonly ImageField[];
  /** Those that the entry matched, and those of them that it no longer does. */
  own: readonly ImageField[];
  lost: readonly ImageField[];
  /** No later entry changed them, so a copy of this one may go to the end of the list. */
  isLast: boolean;
}

/** Makes an entry of `images` match the images that the run has renamed. */
export function followRename(
  pin: ImageRule,
  matches: ReadonlyMap<string, Pinned>,
  { all, own, lost, isLast }: Loss,
  visit: Visit,
  repairs: Repairs,
): void {
  const [first] = lost;
  if (!first) return;
  const rename = (name: string): boolean =>
    repairs.setBeside(visit.originOf([pin], 'name'), pin.name, { name });
  const nameFor = ({ image }: ImageField): string =>
    isPattern(pin.name) || parseImage(pin.name).name === pin.name ? parseImage(image).name : image;
  const names = [...new Set(lost.map(nameFor))];
  if (isPattern(pin.name)) {
    const name = withNewStart(pin.name, parseImage(matches.get(first.key)?.input ?? '').name, nameFor(first));
    const apply = compile({ ...pin, name }, visit);
    if (all.every((field) => (apply(field) !== undefined) === matches.has(field.key)) && rename(name)) return;
  } else if (lost.length === own.length && rename(nameFor(first))) names.shift();

  // An entry that other images still need gets a copy.
  const { newName, newTag, digest, tagSuffix } = pin;
  const mayCopy = isLast && /^image(?:s|Tags)$/i.test(String(visit.originOf([pin])?.path[0]));
  const copy = (name: string): boolean =>
    repairs.addPin(visit.subject.file, { name, newName, newTag, digest, tagSuffix });
  if (!names.every((name) => mayCopy && copy(name)))
    repairs.refuse(visit.locate([pin]), `this entry would no longer match ${describeImage(first)}`);
}

/** The pattern, for an image that has moved to another registry. */
function withNewStart(pattern: string, old: string, now: string): string {
  const [from, to] = [old.split('/'), now.split('/')];
  while (from.length > 1 && to.length > 1 && from.at(-1) === to.at(-1))
    for (const parts of [from, to]) parts.pop();
  const parts = pattern.split('/');
  const start = parts.slice(0, from.length).join('/').replaceAll('\\', '');
  return start === from.join('/') ? [...to, ...parts.slice(from.length)].join('/') : pattern;
}

export function describeImage({ image, resource }: ImageField): string {
  return `"${image}" in ${describeResource(resource)}`;
}
