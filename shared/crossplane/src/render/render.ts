import { InputError, annotationOf, isKind, type Resource } from '@krm-fleet/kubernetes';
import type { Report } from '@krm-fleet/runtime';
import { clone, isContainer, newMap, pathTo, valueAt, type Mapping, type Path } from '@krm-fleet/yaml';
import { compositeOf } from './composite.ts';
import { within } from './inputs.ts';
import { dropUnknownFields, ignoresUnknownFields } from './old-releases.ts';
import { finishComposed, finishComposite, untypedMetadata } from './output.ts';
import { TEMPLATE_ANNOTATION, type State, type Warn } from './state.ts';
import { FUNCTIONS, stepsOf } from './steps.ts';

export interface RenderInput {
  /** A composite resource, or with `xrd` its claim. */
  resource: Resource;
  composition: Resource;
  xrd?: Resource | undefined;
  /** If given, each step's Function must be among them. */
  functions?: readonly Resource[] | undefined;
  observed?: readonly Resource[] | undefined;
  required?: readonly Resource[] | undefined;
  context?: Mapping | undefined;
}

export interface Rendering {
  /** As the pipeline saw it. */
  input: Resource;
  /** What patches wrote to the composite, and its Ready condition. */
  composite: Mapping;
  /** By template name, in order. */
  composed: Map<string, Mapping>;
  /** The warnings that Crossplane's functions would give. */
  results: { step: string; message: string }[];
  context: Mapping;
}

export function isComposition(resource: Resource): boolean {
  return isKind(resource, 'apiextensions.crossplane.io', 'Composition');
}

/** Changes none of its input. Warnings, and the InputError that it throws, have their place in one of those resources. */
export function render(given: RenderInput, report: Pick<Report, 'warning'>): Rendering {
  const { composition } = given;
  const state = initialState(given);
  const results: Rendering['results'] = [];
  const copy = clone(composition);
  const composed = new Map<string, Mapping>();
  try {
    for (const { name, function: fn, input, image = '' } of stepsOf(copy, given.functions)) {
      const warn: Warn = (code, message, where) => {
        if (code === 'function-warning') results.push({ step: name, message });
        report.warning(message, composition, placeIn(copy, where), { code });
      };
      if (ignoresUnknownFields(image)) dropUnknownFields(input, warn);
      within(input, `step "${name}"`, () => FUNCTIONS[fn](state, input, warn));
    }
    for (const [name, { resource }] of [...state.desired].sort(([a], [b]) => (a < b ? -1 : 1))) {
      for (const field of untypedMetadata(resource)) {
        const message = `${field} of the resource "${name}" is not a string, so Crossplane drops that whole map; convert it`;
        report.warning(message, composition, [], { code: 'untyped-metadata' });
      }
      composed.set(name, finishComposed(resource, name, state));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.message,
      composition,
      placeIn(copy, error.where, error.path),
      error.code ?? 'render-failed',
    );
  }
  return {
    input: state.composite,
    composite: finishComposite(state),
    composed,
    results,
    context: state.context,
  };
}

function initialState({
  resource,
  composition,
  xrd,
  observed = [],
  required = [],
  context,
}: RenderInput): State {
  return {
    composite: compositeOf(resource, composition, xrd),
    observed: new Map(observed.map((each) => [annotationOf(each, TEMPLATE_ANNOTATION) ?? '', each])),
    required,
    desiredComposite: newMap(),
    desired: new Map(),
    context: clone(context ?? newMap()),
    isHeldBack: false,
  };
}

/** The input made for a legacy Composition is no part of it, but the lists in that input are. */
function placeIn(composition: Resource, where: object | undefined, path: Path = []): Path {
  for (let depth = 0; depth <= path.length; depth++) {
    const part = valueAt(where, path.slice(0, depth));
    const start = isContainer(part) && pathTo(composition, part);
    if (start) return [...start, ...path.slice(depth)];
  }
  return ['spec', ...path];
}
