import { isPattern } from '@krm-fleet/kubernetes';
import { positionIn } from '@krm-fleet/runtime';
import { formatImage, parseImage, type ImageRule } from '@krm-fleet/set-image/engine';
import { child } from '@krm-fleet/yaml';
import { unseenImage, type ImageChange, type PlacedImage } from './image-change.ts';
import { ImageFields, type ImageField } from './image-fields.ts';
import type { Origins } from './origins.ts';
import { compile, describeImage, followRename, type Pinned } from './pins.ts';
import type { Fields, Repairs } from './repairs.ts';
import type { Visit } from './visit.ts';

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
    const fields = new ImageFields(visit);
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
      for (const field of fields.candidatesFor(pin)) {
        const output = apply(field);
        if (output === undefined) continue;
        await note(field.key, field, output);
        fields.set(field, output);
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
    for (const field of fields.all) {
      const image = await this.change.apply(field);
      if (image !== field.image) wanted.set(field.key, image);
    }
    this.wanted.set(visit.key, wanted);
  }

  /** `pending` holds the resources and the fields that an earlier step has got wrong in this pass. */
  follow(visit: Visit, repairs: Repairs, pending: Set<string>, origins: Origins): void {
    const [before = [], wanted] = [this.pins.get(visit.key), this.wanted.get(visit.key)];
    if (before.length === 0 && !wanted?.size) return;
    const fields = new ImageFields(visit);
    const isReady = ({ key, resourceKey }: ImageField): boolean =>
      !pending.has(key) && !pending.has(resourceKey);
    const { pins } = visit.subject;
    const added = pins.slice(before.length).map((pin) => compile(pin, visit));
    const lastPins = new Map(
      before.flatMap((matches, index) => [...matches.keys()].map((key) => [key, index])),
    );
    for (const [index, pin] of pins.entries()) {
      const [matches, apply] = [before[index] ?? new Map<string, Pinned>(), compile(pin, visit)];
      const own = fields
        .withKeys(matches.keys())
        .filter((field) => isReady(field) && !added.some((other) => other(field) !== undefined));
      const lost = own.filter((field) => apply(field) === undefined);
      const isLast = lost.every(({ key }) => lastPins.get(key) === index);
      if (lost.length > 0) followRename(pin, matches, { all: fields.all, own, lost, isLast }, visit, repairs);
      const wrong = lost.length > 0 ? lost : this.retag(pin, matches, own, visit, repairs);
      for (const { key } of wrong) pending.add(key);
      for (const field of fields.candidatesFor(pin)) fields.set(field, apply(field) ?? field.image);
    }
    const behind = wanted ? this.reach(wanted, fields.all.filter(isReady), visit, repairs, origins) : [];
    for (const { key } of behind) pending.add(key);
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

  /** Makes an entry give the images that the run asks for. Returns the fields that it gets wrong. */
  private retag(
    pin: ImageRule,
    matches: ReadonlyMap<string, Pinned>,
    own: ImageField[],
    visit: Visit,
    repairs: Repairs,
  ): ImageField[] {
    const apply = compile(pin, visit);
    const set = (change: Fields): boolean =>
      repairs.setBeside(visit.originOf([pin], 'name'), pin.name, change);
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
