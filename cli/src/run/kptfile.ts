import { basename, dirname, join, resolve } from 'node:path';
import { InputError, annotationOf, idOf, labelsOf, type Resource } from '@krm-fleet/kubernetes';
import { isOurImage, outsideJob } from '@krm-fleet/kustomize/outside';
import { allFunctions } from '@krm-fleet/pipeline';
import {
  defineShape,
  escapes,
  schema as s,
  type ConfigContext,
  type Infer,
  type Job,
} from '@krm-fleet/runtime';
import { clone, isMap, textOf, type Mapping } from '@krm-fleet/yaml';
import type { FoundFile } from '../files/find.ts';

const text = s.optional(s.text(''));
const pairs = s.optional(s.map('', s.text('')));
const selector = s.object('', {
  apiVersion: text,
  kind: text,
  name: text,
  namespace: text,
  labels: pairs,
  annotations: pairs,
});
const selectors = s.optional(s.list('', selector));
const step = s.object(
  '',
  { name: text, image: text, exec: text, configPath: text, configMap: pairs, selectors, exclude: selectors },
  {
    check({ image, exec, configPath, configMap }, refuse) {
      if (Boolean(image) === Boolean(exec)) refuse('needs either image or exec');
      if (configPath && configMap) refuse('takes configPath or configMap, but not both');
      if (typeof image === 'string' && !/^\w[^/]*\//.test(image))
        refuse('needs its registry, since the one that kpt adds depends on its version', ['image']);
    },
  },
);
const steps = s.optional(s.list('', step));
const shape = defineShape('Kptfile pipeline', s.object('', { mutators: steps, validators: steps }));

type Step = Infer<typeof step>;

export const isKptfile = ({ apiVersion, kind }: Mapping): boolean =>
  apiVersion === 'kpt.dev/v1' && kind === 'Kptfile';

/** The mutators and then the validators. Faults are reported. */
export function kptfileJobs(kptfile: Mapping, found: readonly FoundFile[], context: ConfigContext): Job[] {
  context.attempt(() => refuseSubpackages(found, context), kptfile);
  const pipeline = context.attempt(() => context.check(kptfile.pipeline ?? {}, shape), kptfile, ['pipeline']);
  return (['mutators', 'validators'] as const).flatMap((list) =>
    (pipeline?.[list] ?? []).flatMap((each, index) => {
      const job = context.attempt(() => jobOf(each, list === 'validators', context), each);
      return job
        ? { ...job, name: `${list}[${index}] ${each.name ?? each.image ?? each.exec}`, from: [each] as const }
        : [];
    }),
  );
}

function jobOf(step: Step, validates: boolean, context: ConfigContext): Job | undefined {
  const { image, exec = '', selectors = [], exclude = [] } = step;
  const config = configOf(step, context);
  const name = image && isOurImage(image) ? basename(image).replace(/[:@].*/, '') : undefined;
  const ours = allFunctions().find((fn) => fn.name === name);
  // In this process a function sees every resource, and all that it changes counts.
  if (ours && selectors.length + exclude.length === 0 && (!validates || name === 'validate'))
    return context.prepare(ours, config);

  const [path, ...args] = [...exec.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, a, b]) => a ?? b ?? word,
  );
  const selects = (resource: Resource): boolean =>
    (selectors.length === 0 || selectors.some((each) => matches(each, resource))) &&
    !exclude.some((each) => Object.keys(each).length > 0 && matches(each, resource));
  const spec = image ? { container: { image } } : { exec: { path, args } };
  return outsideJob({ spec, config, selects, validates }, context);
}

function configOf(step: Step, { files }: ConfigContext): Mapping {
  if (step.configPath === undefined) {
    const config = clone({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'function-input' },
      data: step.configMap,
    });
    files.sources.register(config, files.sources.originOf(step));
    return config;
  }
  const [config, ...others] = files.read(step.configPath);
  if (isMap(config) && others.length === 0) return config;
  throw new InputError('this file must hold one config', step, ['configPath']);
}

/** kpt compares whole texts, and knows no patterns. */
function matches(
  { labels = {}, annotations = {}, ...id }: Infer<typeof selector>,
  resource: Resource,
): boolean {
  const own: Record<string, string | undefined> = { ...idOf(resource), apiVersion: resource.apiVersion };
  return (
    Object.entries(id).every(([key, wanted]) => !wanted || own[key] === wanted) &&
    Object.entries(labels).every(([key, wanted]) => textOf(labelsOf(resource) ?? {}, key) === wanted) &&
    Object.entries(annotations).every(([key, wanted]) => annotationOf(resource, key) === wanted)
  );
}

function refuseSubpackages(found: readonly FoundFile[], { files: { host, folder } }: ConfigContext): void {
  const [top, seen] = [resolve(folder), new Set<string>()];
  for (const { name } of found)
    for (
      let at = dirname(resolve(name));
      at !== top && !escapes(top, at) && !seen.has(at);
      at = dirname(at)
    ) {
      seen.add(at);
      const inner = join(at, 'Kptfile');
      if (host.stat(inner) && /^pipeline:/m.test(host.readText(inner).text))
        throw new InputError(`the subpackage ${basename(at)} has a pipeline of its own; use kpt fn render`);
    }
}
