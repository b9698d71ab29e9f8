import { InputError, hasKustomizationName, type FieldSpec, type Problem } from '@krm-fleet/kubernetes';
import type { Engines, Layer, Step } from '@krm-fleet/kustomize';
import { engines, type KustomizationFields } from '@krm-fleet/pipeline';
import type { ConfigContext, Context, KrmFunction, Part, Sources } from '@krm-fleet/runtime';
import type { ImageRule } from '@krm-fleet/set-image/engine';
import { isMap, type Mapping } from '@krm-fleet/yaml';
import { mentionsIn, mentionsOfGenerator, mentionsOfTargets, type Mention } from './mentions.ts';

/** What one step of a build looks for. */
export interface Subject {
  /** The same in every tree. */
  key: string;
  /** As messages show it. */
  file: string;
  mentions: Mention[];
  pins: ImageRule[];
  /** A plugin's own. */
  fieldSpecs?: FieldSpec[] | undefined;
  /** For the step that follows a kustomization's last field. */
  endOf?: KustomizationFields;
}

export interface Watcher {
  beforeStep(subject: Subject, context: Context, sources: Sources, layer: Layer | undefined): Promise<void>;
  /** The build goes on without that step or rule, so that one pass finds all that fails. */
  failed(key: string, problem: Problem): void;
}

/** The engines of a build, which show each step to the current watcher before they run it. */
export function watchedEngines(watcher: () => Watcher | undefined): Engines {
  const watch = <A extends [] | [Layer]>(
    subject: Subject,
    { files: { sources } }: ConfigContext,
    from: Part,
    run: (context: Context, ...rest: A) => void | Promise<void>,
  ) => {
    const note = (error: unknown, rule: string, [where, ...path]: Part): void => {
      if (!(error instanceof InputError)) throw error;
      const place = error.where ? sources.locate(error.where, error.path) : sources.locate(where, path);
      const problem: Problem = { severity: 'error', code: 'build-failed', message: error.message, ...place };
      watcher()?.failed(`${subject.key} ${rule}`, problem);
    };
    return async (context: Context, ...rest: A): Promise<void> => {
      await watcher()?.beforeStep(subject, context, sources, rest[0]);
      const rule = (name: string, work: () => unknown, part?: Part): unknown => {
        try {
          return context.rule(name, work, part);
        } catch (error) {
          return note(error, name, part ?? from);
        }
      };
      try {
        await run(Object.create(context, { rule: { value: rule } }) as Context, ...rest);
      } catch (error) {
        note(error, '', from);
      }
    };
  };

  return {
    ...engines,
    prepare(fields, context, parse) {
      const config = fields as KustomizationFields;
      const { generators, transformers } = engines.prepare(fields, context, parse);
      const watched = (step: Step, index: number, more: Partial<Subject>): Step => {
        const subject = { ...placeOf(config, context, step.name, index), mentions: [], pins: [], ...more };
        return { ...step, run: watch(subject, context, step.from, step.run) };
      };
      const ofField = (step: Step, index: number): Step =>
        watched(step, step.name === 'labels' ? index : 0, {
          mentions: mentionsIn(config, step.name, context),
          pins: step.name === 'images' ? [...(config.images ?? []), ...(config.imageTags ?? [])] : [],
        });
      const ofGenerator = (step: Step, index: number): Step => {
        const kind = step.name === 'secretGenerator' ? 'Secret' : 'ConfigMap';
        return watched(step, index, { mentions: mentionsOfGenerator(step.from[0] as Mapping, kind) });
      };
      const end: Step = { name: 'vars', plugins: [], from: [config], run() {} };
      // A patch plugin's config comes here too, spelt as a kustomization.
      const ends = isWholeFile(config, context)
        ? [watched(end, 0, { mentions: mentionsIn(config, 'vars', context), endOf: config })]
        : [];
      return {
        generators: generators.map(ofGenerator),
        transformers: [...transformers.map(ofField), ...ends],
      };
    },

    functionFor(original) {
      const fn = engines.functionFor(original);
      const configs = fn?.configs.map((kind): KrmFunction['configs'][number] => ({
        ...kind,
        toOptions(config, context) {
          const runnable = kind.toOptions(config, context);
          const run = watch(subjectOfPlugin(config, context), context, [config], (own) => runnable.run(own));
          return { ...runnable, run };
        },
      }));
      return fn && configs && { ...fn, configs };
    },
  };
}

function isWholeFile(config: object, { files }: ConfigContext): boolean {
  const origin = files.sources.originOf(config);
  return (
    origin !== undefined && origin.path.length === 0 && !origin.block && hasKustomizationName(origin.file)
  );
}

function placeOf(config: object, { files }: ConfigContext, step: string, index: number) {
  const file = files.sources.originOf(config)?.file ?? '';
  return { file, key: `${file} ${step} ${index}` };
}

function subjectOfPlugin(config: Mapping, context: ConfigContext): Subject {
  const { kind, imageTag, replica, replacements } = config;
  const [, generated] = /^(ConfigMap|Secret)Generator$/.exec(kind as string) ?? [];
  const fields = {
    replicas: isMap(replica) ? [replica] : [],
    replacements,
    patches: kind === 'PatchTransformer' ? [config] : [],
  } as KustomizationFields;
  return {
    ...placeOf(config, context, kind as string, 0),
    mentions: [
      ...Object.keys(fields).flatMap((field) => mentionsIn(fields, field, context)),
      ...(generated ? mentionsOfGenerator(config, generated) : []),
      ...(kind === 'ValueAddTransformer' ? mentionsOfTargets(config) : []),
    ],
    fieldSpecs: config.fieldSpecs as FieldSpec[] | undefined,
    pins: isMap(imageTag) ? [imageTag as unknown as ImageRule] : [],
  };
}
