import { isText } from '@krm-fleet/kubernetes';
import { child, isMap, type Mapping, type Path } from '@krm-fleet/yaml';
import type { FolderHost } from '../files/folder-host.ts';
import type { Amendment } from './amendment.ts';
import { addComponents } from './flux/options.ts';

/** What Argo CD does with `kustomize edit` before it builds. `options` is the path of a source's `kustomize`. */
export function amendAsArgo(amendment: Amendment, options: Path, folder: string, host: FolderHost): void {
  const at = (field: string): Path => [...options, field];
  for (const field of ['namePrefix', 'nameSuffix', 'namespace'])
    if (amendment.read(at(field))) amendment.set(field, at(field));
  for (const path of amendment.itemsOf(at('images'))) {
    const text = amendment.read(path);
    if (!isText(text)) continue;
    const image = imageOf(text);
    // `*` keeps what the kustomization has.
    const merge = (old?: unknown): Mapping =>
      Object.fromEntries(
        Object.entries(image).map(([key, part]) => [key, part === '*' ? child(old, key) : part]),
      );
    amendment.add('images', path, merge(), merge);
  }
  for (const path of amendment.itemsOf(at('replicas'))) {
    const entry = amendment.read(path);
    if (!isMap(entry)) continue;
    entry.count = Number(entry.count);
    amendment.add('replicas', path, entry, () => entry);
  }
  const join = (field: string): void => {
    const [own, more] = [amendment.config[field], amendment.read(at(field))];
    if (isMap(more)) amendment.set(field, at(field), Object.assign(isMap(own) ? own : {}, more));
  };
  const pairs = amendment.read(at('commonLabels'));
  if (amendment.read(at('labelWithoutSelector')) !== true) join('commonLabels');
  else if (pairs) {
    const includeTemplates = amendment.read(at('labelIncludeTemplates')) === true;
    amendment.add('labels', at('commonLabels'), { pairs, includeTemplates });
  }
  join('commonAnnotations');
  for (const path of amendment.itemsOf(at('patches'))) amendment.add('patches', path);
  addComponents(amendment, options, folder, host);
}

/** `[name=]image[:tag][@digest]` */
function imageOf(text: string): Record<string, string | undefined> {
  const [, name, image, newTag, digest] = /^(?:([^=]*)=)?(.*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(text) ?? [];
  return { name: name ?? image, newName: name === undefined ? undefined : image, newTag, digest };
}
