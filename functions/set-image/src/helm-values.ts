import { isText } from '@krm-fleet/kubernetes';
import { isMap, textOf, type Mapping, type Value } from '@krm-fleet/sdk';
import { setChild } from '@krm-fleet/yaml';
import { formatImage, parseImage } from './image.ts';

/** An image in a chart's values, which may be spread over several keys of one map. */
export interface ChartImage {
  holder: Mapping;
  /** The key that holds its name. */
  key: string;
  container: Value | undefined;
  /** As a container would have it, and also without the registry if that has a key of its own. */
  references(): string[];
  /** Returns the keys that it changed. `from` is one of `references`. */
  write(reference: string, from: string): string[];
}

type Spelling = Pick<ChartImage, 'key' | 'references' | 'write'>;

/** `repository` and `tag`, perhaps with `registry` and `digest`. */
function spread(holder: Mapping, key: string): Spelling {
  const part = (name: string): string | undefined => textOf(holder, name) || undefined;
  const hasDigestKey = (): boolean => holder.digest !== undefined && !part('tag')?.includes('@');
  const short = (): string =>
    formatImage({
      name: part(key) ?? '',
      tag: part('tag'),
      digest: hasDigestKey() ? part('digest') : undefined,
    });
  return {
    key,
    references: () => (part('registry') ? [`${part('registry')}/${short()}`, short()] : [short()]),
    write(reference, from) {
      const [old, { name, tag, digest }] = [parseImage(from), parseImage(reference)];
      const parts = new Map<string, string>();
      if (name !== old.name) {
        const [, host, rest] = (part('registry') && /^([^/]*[.:][^/]*|localhost)\/(.+)$/.exec(name)) || [];
        if (host !== undefined || from !== short()) parts.set('registry', host ?? 'docker.io');
        parts.set(key, rest ?? name);
      }
      if (hasDigestKey()) parts.set('digest', digest ?? '');
      // A chart with no key for the digest takes it after the tag, which then cannot be left out.
      if (digest !== undefined && !hasDigestKey())
        parts.set('tag', `${tag ?? old.tag ?? 'latest'}@${digest}`);
      else if (tag !== undefined) parts.set('tag', tag);
      const changed = [...parts].filter(([field, text]) => (part(field) ?? '') !== text);
      for (const [field, text] of changed) setChild(holder, field, text);
      return changed.map(([field]) => field);
    },
  };
}

function whole(holder: Mapping): Spelling {
  return {
    key: 'image',
    references: () => [textOf(holder, 'image') ?? ''],
    write(reference) {
      holder.image = reference;
      return ['image'];
    },
  };
}

function spellingIn(holder: Mapping, key: string): Spelling | undefined {
  const { repository, image } = holder;
  const hasTag = holder.tag !== undefined;
  if (isText(repository) && (hasTag || /image$/i.test(key)) && !repository.includes('://'))
    return spread(holder, 'repository');
  if (!isText(image)) return undefined;
  const { tag, digest } = parseImage(image);
  if (tag !== undefined || digest !== undefined) return whole(holder);
  // With no version here, the chart takes one from a key that only it knows.
  return hasTag ? spread(holder, 'image') : undefined;
}

/** `keys` lead to the value. Charts name a container by the key above its `image`. */
export function eachChartImage(
  value: Value | undefined,
  visit: (image: ChartImage) => void,
  keys: [outer: string, inner: string] = ['', ''],
): void {
  if (Array.isArray(value)) for (const item of value) eachChartImage(item, visit, keys);
  if (!isMap(value)) return;
  const [outer, inner] = keys;
  const spelling = spellingIn(value, inner);
  if (spelling)
    visit({ ...spelling, holder: value, container: inner === 'image' ? outer : (value.name ?? inner) });
  for (const key of Object.keys(value))
    if (typeof value[key] === 'object') eachChartImage(value[key], visit, [inner, key]);
}
