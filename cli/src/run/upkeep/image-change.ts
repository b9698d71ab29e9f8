import { nodeHost } from '@krm-fleet/host-node';
import { isText, type Resource } from '@krm-fleet/kubernetes';
import { unlessFailing } from '@krm-fleet/kustomize';
import { functionFor } from '@krm-fleet/pipeline';
import { Session, newItem, type Job } from '@krm-fleet/runtime';
import { compileRule, parseImage, type ImageRule } from '@krm-fleet/set-image/engine';
import {
  clone,
  isContainer,
  isMap,
  setChild,
  textOf,
  valueAt,
  type Mapping,
  type Path,
} from '@krm-fleet/yaml';

/** An image, at a place where `exclude` and `container` can judge it. */
export interface PlacedImage {
  resource: Resource;
  path: Path;
  image: string;
}

/** What the `set-image` steps of a run do, for the images that are not in its input. */
export class ImageChange {
  /** The rules that have matched an image. */
  readonly matched = new Set<ImageRule>();
  /** The names of all the images that it was shown. */
  readonly seen = new Set<string>();
  readonly rules: ImageRule[];
  private readonly session = new Session(nodeHost);
  private readonly jobs: Job[];
  private readonly matchers: ((image: string) => string | undefined)[];

  /** `folder` is the configs' own. */
  constructor(configs: readonly Mapping[], folder: string) {
    const own = configs.flatMap(stepsOf).filter((config) => functionOf(config)?.name === 'set-image');
    this.jobs = own.flatMap((config) => {
      const fn = functionFor(config);
      const apiVersion = config.apiVersion ?? fn.configs.find(({ kind }) => kind === config.kind)?.apiVersion;
      return this.session.prepare(fn, Object.assign(clone(config), { apiVersion }), folder) ?? [];
    });
    this.rules = own
      .map(({ imageTag, image, data }) => imageTag ?? image ?? data)
      .filter(isMap)
      .map((rule) => Object.fromEntries(Object.keys(rule).map((key) => [key, textOf(rule, key)])))
      .flatMap(({ name, ...rest }) => (isText(name) ? [{ name, ...rest }] : []));
    this.matchers = this.rules.map(compileRule);
  }

  async apply({ resource, path, image }: PlacedImage): Promise<string> {
    this.seen.add(parseImage(image).name);
    const rules = this.rules.filter((_, index) => this.matchers[index]?.(image) !== undefined);
    if (rules.length === 0) return image;
    for (const rule of rules) this.matched.add(rule);
    const copy = clone(resource);
    const [holder, key = ''] = [valueAt(copy, path.slice(0, -1)), path.at(-1)];
    if (!isContainer(holder)) return image;
    setChild(holder, key, image);
    const context = this.session.context.branch();
    context.resources.add(newItem(copy));
    for (const job of this.jobs) await job.run(context);
    return textOf(holder, key) ?? image;
  }
}

/** For an image in a chart or a remote base, which is out of sight. */
export function unseenImage(image: string): PlacedImage {
  const resource = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: '' },
    spec: { containers: [{ image }] },
  };
  return { resource, path: ['spec', 'containers', 0, 'image'], image };
}

const functionOf = (config: Mapping) => unlessFailing(() => functionFor(config));

function stepsOf(config: Mapping): Mapping[] {
  return config.kind === 'Pipeline' && Array.isArray(config.steps)
    ? config.steps.filter(isMap).flatMap(stepsOf)
    : [config];
}
