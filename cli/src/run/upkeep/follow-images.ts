import { describeResource, isPattern } from '@krm-fleet/kubernetes';
import { positionIn } from '@krm-fleet/runtime';
import { compileRule, formatImage, parseImage, type ImageRule } from '@krm-fleet/set-image/engine';
import { child } from '@krm-fleet/yaml';
import { unseenImage, type ImageChange, type PlacedImage } from './image-change.ts';
import { imageFieldsAt, type ImageField } from './image-fields.ts';
import type { Origins } from './origins.ts';
import type { Fields, Repairs } from './repairs.ts';
import type { Visit } from './visit.ts';

/** What one entry of `images` did to one field, and what the run would have it do. */
interface Pinned {
  input: string;
  output: string;
  wanted: string;
}

/** The key of an image that no resource in sight has. */
const UNSEEN = '';

/** Keeps the `images` entries of one build on their images, and takes `set-image` to where each image is decided. */
export class ImageFollower {
  /** Whether a chart or a remote base was left out. */
  hasGaps = false;
  private readonly pins = new Map<string, Map<string, Pinned>[]>();
  /** At the end of each kustomization, the images that the run would change. */
  private readonly wanted = new Map<string, Map<string, string>>();

  /** `isNamed` tells the real paths of the files that the run was asked to change. */
  constructor(
    private readonly change: ImageChange,
    private readonly isNamed: (path: string) => boolean,
  ) {}

  async remember(visit: Visit): Promise<void> {
    const { pins, endOf, file } = visit.subject;
    const mayChange = (name = file): boolean =>
      this.change.rules.length > 0 && this.isNamed(visit.tree.pathOf(name));
    if (pins.length === 0 && !(endOf && mayChange())) return;
    const fields = imageFieldsAt(visit);
    const all: Map<string, Pinned>[] = [];
    for (const pin of pins) {
      const matches = new Map<string, Pinned>();
      const apply = compile(pin, visit);
      const note = async (key: string, field: PlacedImage, output: string): Promise<void> => {
        const wanted = mayChange(visit.originOf([pin])?.file)
          ? await this.wantedOf(pin, field, output)
          : output;
        matches.set(key, { input: field.image, output, wanted });
      };
      for (const field of fields) {
        const output = apply(field);
        if (output === undefined) continue;
        await note(field.key, field, output);
        field.image = output;
      }
      if (matches.size === 0 && !isPattern(pin.name))
        await note(
          UNSEEN,
          unseenImage(pin.name),
          apply({ image: pin.name, container: pin.container }) ?? pin.name,
        );
      all.push(matches);
    }
    this.pins.set(visit.key, all);
    if (!endOf) return;
    const wanted = new Map<string, string>();
    for (const field of fields) {
      const image = await this.change.apply(field);
      if (image !== field.image) wanted.set(field.key, image);
    }
    this.wanted.set(visit.key, wanted);
  }

  /** `pending` holds the resources and the fields that an earlier step has got wrong in this pass. */
  follow(visit: Visit, repairs: Repairs, pending: Set<string>, origins: Origins): void {
    const [before = [], wanted] = [this.pins.get(visit.key), this.wanted.get(visit.key)];
    if (before.length === 0 && !wanted?.size) return;
    const fields = imageFieldsAt(visit);
    const ready = (): ImageField[] =>
      fields.filter(({ key, resourceKey }) => !pending.has(key) && !pending.has(resourceKey));
    const { pins } = visit.subject;
    const added = pins.slice(before.length).map((pin) => compile(pin, visit));
    for (const [index, pin] of pins.entries()) {
      const matches = before[index];
      const own = ready().filter((field) => !added.some((apply) => apply(field) !== undefined));
      if (matches) for (const { key } of this.followPin(pin, matches, own, visit, repairs)) pending.add(key);
      const apply = compile(pin, visit);
      for (const field of fields) field.image = apply(field) ?? field.image;
    }
    if (wanted) for (const { key } of this.reach(wanted, ready(), visit, repairs, origins)) pending.add(key);
  }

  /** A rule may know an image by the name that the entry gives it, or by the entry's own. */
  private async wantedOf(pin: ImageRule, field: PlacedImage, output: string): Promise<string> {
    const direct = await this.change.apply({ ...field, image: output });
    const [input, pinned] = [parseImage(field.image), parseImage(output)];
    if (direct !== output || input.name === pinned.name) return direct;
    const image = formatImage({ ...pinned, name: input.name });
    const changed = parseImage(await this.change.apply({ ...field, image }));
    const isRenamed = changed.name !== input.name && this.isMeant(pin);
    return formatImage({ ...changed, name: isRenamed ? changed.name : pinned.name });
  }

  private isMeant(pin: ImageRule): boolean {
    return this.change.rules.some(({ name }) => name === pin.name || name === pin.newName);
  }

  /** Returns the fields that it gets wrong. */
  private followPin(
    pin: ImageRule,
    matches: ReadonlyMap<string, Pinned>,
    fields: readonly ImageField[],
    visit: Visit,
    repairs: Repairs,
  ): ImageField[] {
    const apply = compile(pin, visit);
    const set = (change: Fields): boolean =>
      repairs.setBeside(visit.originOf([pin], 'name'), pin.name, change);
    const own = fields.filter(({ key }) => matches.has(key));
    const lost = own.filter((field) => apply(field) === undefined);
    if (lost[0]) {
      const nameFor = ({ image }: ImageField): string =>
        isPattern(pin.name) || parseImage(pin.name).name === pin.name ? parseImage(image).name : image;
      const names = [...new Set(lost.map(nameFor))];
      // An entry that other images still need gets a copy beside it.
      if (lost.length === own.length && !isPattern(pin.name) && set({ name: names[0] })) names.shift();
      const { newName, newTag, digest, tagSuffix } = pin;
      const isMended = names.every(
        (name) =>
          isInKustomization(pin, visit) &&
          repairs.addPin(visit.subject.file, { name, newName, newTag, digest, tagSuffix }),
      );
      if (!isMended)
        repairs.refuse(visit.locate([pin]), `this entry would no longer match ${describeImage(lost[0])}`);
      return lost;
    }

    const unseen = (this.hasGaps || this.isMeant(pin)) && matches.has(UNSEEN);
    const placed = unseen ? [{ key: UNSEEN, image: pin.name, container: pin.container }] : own;
    const goals = placed.map((field) => {
      const [{ output, wanted } = { output: '', wanted: '' }, now = ''] = [
        matches.get(field.key),
        apply(field),
      ];
      return { field, now, wanted: wanted === output ? now : wanted };
    });
    const wrong = goals.find(({ now, wanted }) => now !== wanted);
    if (!wrong) return [];
    const change = fieldsFor(wrong.now, wrong.wanted, pin);
    const mended = compile({ ...pin, ...change }, visit);
    if (!goals.every(({ field, wanted }) => mended(field) === wanted) || !set(change))
      repairs.refuse(
        visit.locate([pin]),
        `this entry decides the image "${wrong.now}", and cannot make it "${wrong.wanted}" without changing other containers`,
      );
    return own;
  }

  /** Changes the images that no entry decides. Returns the fields that are still to change. */
  private reach(
    wanted: ReadonlyMap<string, string>,
    fields: readonly ImageField[],
    visit: Visit,
    repairs: Repairs,
    origins: Origins,
  ): ImageField[] {
    const goalOf = ({ key, image }: ImageField): string => wanted.get(key) ?? image;
    const behind = fields.filter((field) => goalOf(field) !== field.image);
    const added: ImageRule[] = [];
    for (const field of behind) {
      const [{ image, resource, path }, goal] = [field, goalOf(field)];
      const item = visit.context.resources.itemOf(resource);
      const trace = origins.traceAt(item, path);
      if (!trace) break;
      const { origin, cause, sources } = trace;
      const isOwn = (name: string | undefined): boolean => !!name && this.isNamed(visit.tree.pathOf(name));
      if (isOwn(origin?.file)) {
        const written = sources?.length === 1 ? sources[0]?.origin : origin;
        if (!cause || !isOwn(written?.file) || !repairs.rewrite(written, image, goal))
          repairs.warn(
            positionIn(origin),
            'image-not-changed',
            `${describeImage(field)} is decided here, in a way that set-image cannot change; make it "${goal}" yourself`,
          );
        continue;
      }
      // The kustomization that uses a Component has the last word.
      if (child(visit.subject.endOf, 'kind') === 'Component') return [];
      if (added.some((pin) => compile(pin, visit)(field) === goal)) continue;
      const pin = [parseImage(image).name, image]
        .map((name) => ({ name, ...fieldsFor(image, goal, { name }) }))
        .find((each) =>
          fields.every((other) => (compile(each, visit)(other) ?? goalOf(other)) === goalOf(other)),
        );
      if (pin && repairs.addPin(visit.subject.file, pin)) added.push(pin);
      else
        repairs.refuse(
          { file: visit.subject.file },
          `no entry of images can make ${describeImage(field)} "${goal}" without changing other containers; use a patch`,
        );
    }
    return behind;
  }
}

type Compiled = (field: Pick<ImageField, 'image' | 'container'>) => string | undefined;

function compile(pin: ImageRule, { context }: Visit): Compiled {
  const apply = (context.dialect.compileImageRule ?? compileRule)(pin);
  return ({ image, container }) => (pin.container && pin.container !== container ? undefined : apply(image));
}

/** What an entry that gives `now` must say in order to give `wanted`. */
function fieldsFor(now: string, wanted: string, pin: ImageRule): Fields {
  const [from, to] = [parseImage(now), parseImage(wanted)];
  const hasVersionInName = !!pin.newName && parseImage(pin.newName).name !== pin.newName;
  const fields: Fields = {
    ...((from.name !== to.name || hasVersionInName) && { newName: to.name }),
    ...((from.tag !== to.tag || from.digest !== to.digest || hasVersionInName) && {
      newTag: to.tag,
      digest: to.digest,
      tagSuffix: undefined,
    }),
  };
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => value !== pin[key as keyof ImageRule]),
  );
}

function isInKustomization(pin: ImageRule, visit: Visit): boolean {
  return /^image(?:s|Tags)$/i.test(String(visit.originOf([pin])?.path[0]));
}

function describeImage({ image, resource }: ImageField): string {
  return `"${image}" in ${describeResource(resource)}`;
}
