import { FUNCTION_ANNOTATIONS, InputError, annotationOf } from '@krm-fleet/kubernetes';
import {
  KPT_API_VERSION,
  defineShape,
  schema as s,
  type ConfigContext,
  type FunctionFlags,
  type Infer,
  type KrmFunction,
} from '@krm-fleet/runtime';
import { child, clone, type Mapping } from '@krm-fleet/yaml';
import { basename, isAbsolute, normalize } from 'pathe';

const texts = s.optional(s.list('', s.text('')));
const mountPart = s.optional(
  s.text('', {
    check(text, refuse) {
      if (/[,"]/.test(text))
        refuse('cannot hold a comma or a quote, which docker would read as more options');
    },
  }),
);

const mount = s.object(
  '',
  { type: mountPart, src: mountPart, dst: mountPart, rw: s.optional(s.boolean('')) },
  {
    check({ src }, refuse) {
      if (typeof src === 'string' && (isAbsolute(src) || normalize(src).startsWith('..')))
        refuse('must be a relative path within the folder that the function runs in', ['src']);
    },
  },
);

const spec = s.object('', {
  deferFailure: s.optional(s.boolean('')),
  container: s.optional(
    s.object('', {
      image: s.optional(
        s.text('', {
          check: (image, refuse) => (image.startsWith('-') ? refuse('cannot start with "-"') : undefined),
        }),
      ),
      network: s.optional(s.boolean('')),
      mounts: s.optional(s.list('', mount)),
      envs: texts,
    }),
  ),
  exec: s.optional(s.object('', { path: s.optional(s.text('')), args: texts, envs: texts })),
});

const shape = defineShape('function annotation', spec, { anyCase: true });

/** The program that runs a config: an image, or an executable. */
export type FunctionSpec = Infer<typeof spec>;
export type Mount = Infer<typeof mount>;

/** Whether a config has a function annotation. */
export const namesProgram = (config: Mapping): boolean =>
  FUNCTION_ANNOTATIONS.some((key) => annotationOf(config, key));

/** Undefined if the config names no program. Faults of the annotation are reported. Throws InputError. */
export function functionSpecOf(config: Mapping, context: ConfigContext): FunctionSpec | undefined {
  const metadata = config.metadata as Mapping;
  const key = FUNCTION_ANNOTATIONS.find((each) => annotationOf(config, each));
  const image = annotationOf(config, 'config.kubernetes.io/container');
  const written = key
    ? context.files.readInline(annotationOf(config, key) ?? '', metadata.annotations as Mapping, key)[0]
    : (child(metadata, 'configFn') ?? (image ? clone({ container: { image } }) : undefined));
  if (!key && written === undefined) return undefined;
  const checked = context.check(written ?? {}, shape);
  if (checked && !checked.container?.image && !checked.exec?.path)
    throw new InputError('its function annotation needs container.image or exec.path', config, ['metadata']);
  return checked ?? {};
}

export const isOurImage = (image: string): boolean => /(?:^|\/)krm-fleet[-/:@]/.test(`${image}:`);

/** Whether a config that `fn` could run names a program of someone else's, which the flags allow. */
export function namesOtherProgram(
  { container, exec }: FunctionSpec,
  config: Mapping,
  fn: KrmFunction,
  { enablePlugins, enableExec }: FunctionFlags,
): boolean {
  if (!enablePlugins) return false;
  if (container?.image) return !isOurImage(container.image);
  // kpt's functions have some of the same names as ours.
  const isOurs =
    config.apiVersion !== KPT_API_VERSION &&
    [fn.name, 'pipeline', 'krm-fleet'].includes(basename(exec?.path ?? ''));
  return !isOurs && enableExec === true;
}
