import { isCrd, isText, type Resource } from '@krm-fleet/kubernetes';
import { unlessFailing } from '@krm-fleet/kustomize';
import { imageFinder, lastPartOf, requiredLastPart, type ImageRule } from '@krm-fleet/set-image/engine';
import { DEFAULTS, Targets } from '@krm-fleet/transform';
import { child, childKeys, isContainer, textOf, type Container, type Key, type Path } from '@krm-fleet/yaml';
import type { Visit } from './visit.ts';

export interface ImageField {
  /** The same in every tree. */
  key: string;
  resourceKey: string;
  resource: Resource;
  path: Path;
  image: string;
  container: string | undefined;
}

/** The fields that an `images` entry would look at. */
function imageFieldsAt(visit: Visit): ImageField[] {
  const holders = new Map<Container, Key[]>();
  const update = (_resource: Resource, holder: Container, key: Key): void => {
    if (isText(child(holder, key))) holders.set(holder, [...new Set(holders.get(holder)).add(key)]);
  };
  const { context, layer, subject } = visit;
  const { configuration } = layer?.fields ?? DEFAULTS;
  const specs = layer ? layer.fields.specs('images') : subject.fieldSpecs;
  const resources = context.resources.all.filter((resource) => !isCrd(resource));
  const find = imageFinder(context, specs ? undefined : configuration);
  for (const resource of resources) find(resource, { update, updateChart() {} });
  // The step itself reports a path that leads nowhere.
  unlessFailing(() =>
    new Targets(context.resources, { configuration }).eachField(
      [...(specs ?? []), ...configuration.images].map((spec) => ({ ...spec, create: false })),
      ({ resource, parent, key }) => update(resource, parent, key),
      resources,
    ),
  );

  const fields: ImageField[] = [];
  for (const resource of resources) {
    const resourceKey = visit.keyOf(resource);
    const search = (holder: Container, path: Path, route: string): void => {
      for (const key of holders.get(holder) ?? []) {
        const [image = '', container] = [textOf(holder, key), textOf(holder, 'name')];
        fields.push({
          key: `${route}/${key}`,
          resourceKey,
          resource,
          path: [...path, key],
          image,
          container,
        });
      }
      for (const key of childKeys(holder)) {
        const inner = child(holder, key);
        if (!isContainer(inner)) continue;
        // A container keeps its name when another is put before it.
        const step = (Array.isArray(holder) && textOf(inner, 'name')) || key;
        search(inner, [...path, key], `${route}/${step}`);
      }
    };
    search(resource, [], resourceKey);
  }
  return fields;
}

/** The image fields of a step, as its entries change them one after another. */
export class ImageFields {
  readonly all: ImageField[];
  private readonly byKey: Map<string, ImageField>;
  private readonly byLastPart = new Map<string, Set<ImageField>>();

  constructor(visit: Visit) {
    this.all = imageFieldsAt(visit);
    this.byKey = new Map(this.all.map((field) => [field.key, field]));
    for (const field of this.all) this.set(field, field.image);
  }

  withKeys(keys: Iterable<string>): ImageField[] {
    return [...keys].flatMap((key) => this.byKey.get(key) ?? []);
  }

  /** All that the entry matches, and few others. */
  candidatesFor(pin: ImageRule): ImageField[] {
    const part = requiredLastPart(pin);
    return part === undefined ? this.all : [...(this.byLastPart.get(part) ?? [])];
  }

  set(field: ImageField, image: string): void {
    field.image = image;
    const part = lastPartOf(image);
    this.byLastPart.set(part, (this.byLastPart.get(part) ?? new Set<ImageField>()).add(field));
  }
}
