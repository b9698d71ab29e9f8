import {
  InputError,
  describeId,
  idOf,
  isText,
  splitApiVersion,
  type Resource,
  type Var,
} from '@krm-fleet/kubernetes';
import { FLEET_DIALECT, type Context, type Dialect, type ResourceSet } from '@krm-fleet/runtime';
import { mergeConfigurations, watchRenames, type CommonOptions } from '@krm-fleet/transform';
import type { Mapping } from '@krm-fleet/yaml';
import { IMAGE_FIELDS } from './dialect/default-fields.ts';
import { CORRECTED, FAITHFUL } from './dialect/index.ts';
import { MergedFields } from './dialect/merged-fields.ts';
import { followAsKustomize } from './dialect/name-references.ts';
import { effectiveNamespace, isClusterScoped } from './dialect/scope.ts';
import type { Engines } from './engines.ts';
import { AddedFields, type Fields } from './fields.ts';
import { distort, throughJson, type Distortion } from './output/index.ts';

export const DIALECT_NAMES = ['krm-fleet', 'kustomize'] as const;
export type DialectName = (typeof DIALECT_NAMES)[number];

/** A dialect of the engines, with the points on which the build around them differs. */
export interface BuildDialect {
  engines: Dialect;
  /** For the steps at the top, from hashing on. */
  finishing: Dialect;
  /** Whose refusals of a kustomization count. */
  refusals: 'ours' | 'theirs';
  noFields: Fields;
  /** A config of ours runs as its container would: only if plugins are allowed, and unseen by overlays. */
  runsOursAsPlugins: boolean;
  /** Whether a resource needs a name, and not only a generateName. */
  needsNames: boolean;
  /** A function's session looks for clashes itself, and allows those between environments. */
  leavesClashes?: boolean;
  /** Changes an item of a List as reading it does. */
  readListItem?(resource: Mapping): Distortion[];
  /** The resource that a var means. Throws InputError. */
  bindVar(declared: Var, resources: ResourceSet, engines: Engines): Resource;
  followRenames(context: Context, fields: Fields, options: CommonOptions): void;
  /** Changes a finished resource as printing it does. */
  print?(resource: Mapping): Distortion[];
}

const OURS: BuildDialect = {
  engines: CORRECTED,
  finishing: { ...CORRECTED, isClusterScoped: FLEET_DIALECT.isClusterScoped },
  refusals: 'ours',
  // On their way, these turn a null list into an empty one.
  noFields: new AddedFields(new Set([mergeConfigurations([{ images: IMAGE_FIELDS }])])),
  runsOursAsPlugins: false,
  needsNames: false,
  bindVar: (declared, resources, engines) => engines.findReferent(declared, resources),
  followRenames: (context, _fields, options) => watchRenames(context, options)(),
};

const IN_FUNCTION: Dialect = { ...FLEET_DIALECT, repairsLater: true };

/** For a Kustomization that is a function's config, whose result keeps the text of its files. */
export const FUNCTION_DIALECT: BuildDialect = {
  ...OURS,
  engines: IN_FUNCTION,
  finishing: IN_FUNCTION,
  leavesClashes: true,
};

export const BUILD_DIALECTS: Record<DialectName, BuildDialect> = {
  'krm-fleet': OURS,
  kustomize: {
    engines: FAITHFUL,
    finishing: FAITHFUL,
    refusals: 'theirs',
    noFields: new MergedFields(),
    runsOursAsPlugins: true,
    needsNames: true,
    readListItem: throughJson,
    bindVar: bindAsKustomize,
    followRenames: (context, fields) =>
      context.rule('references', () =>
        followAsKustomize(context, (fields as MergedFields).tables.nameReference),
      ),
    print: distort,
  },
};

const warning: Partial<Record<DialectName, BuildDialect>> = {};

export function warningOfUnmatched(name: DialectName): BuildDialect {
  const dialect = BUILD_DIALECTS[name];
  const engines = { ...dialect.engines, warnsOfUnmatchedImages: true, warnsOfUnmatchedPatches: true };
  return (warning[name] ??= { ...dialect, engines });
}

/** The group and the version must be stated, and any id that a resource has had counts alike. */
function bindAsKustomize({ objref }: Var, resources: ResourceSet): Resource {
  const { group = '', version = '' } = isText(objref.apiVersion)
    ? splitApiVersion(objref.apiVersion)
    : objref;
  const wanted = {
    group,
    version,
    kind: objref.kind,
    name: objref.name,
    namespace: objref.namespace || undefined,
  };
  const [found, other] = resources.named(objref.name, ({ value, previousIds }) =>
    [idOf(value), ...previousIds].some(
      (id) =>
        (['group', 'version', 'kind', 'name'] as const).every((part) => id[part] === wanted[part]) &&
        ((!wanted.namespace && !isClusterScoped(wanted)) ||
          effectiveNamespace(id) === effectiveNamespace(wanted)),
    ),
  );
  if (found && !other) return found;
  const problem = found ? 'more than one resource' : 'no resource of that apiVersion and kind';
  throw new InputError(`kustomize finds ${problem} for ${describeId(objref)}`, objref);
}
