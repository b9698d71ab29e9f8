// What the trace of a build says of its vars, and of the strings that may mention them.
import {
  parseFieldSpecPath,
  specsByKind,
  type FieldSpec,
  type Location,
  type Var as Declaration,
} from '@krm-fleet/kubernetes';
import { textOfWritten, writtenAt, type Written } from '@krm-fleet/kubernetes/types';
import { inputsOf, type Kustomization } from '@krm-fleet/kustomize';
import { traceAt, type Item, type Trace } from '@krm-fleet/runtime';
import { findVarField } from '@krm-fleet/var-reference/engine';
import { child, childKeys, equal, isContainer, valueAt, type Container, type Path } from '@krm-fleet/yaml';
import { DIALECT, type Stages } from './workspace.ts';

export type { Declaration };

export interface BuildField {
  /** The resource's index in the build. */
  resource: number;
  path: Path;
}

export interface Var extends BuildField {
  declaration: Declaration;
  name: string;
  /** Undefined for a map or a list, which kustomize does not substitute. */
  value: Written | undefined;
}

/** A string with `$(` or `$$` in it, as it is just before vars are expanded. */
export interface Template extends BuildField {
  text: string;
  trace: Trace;
  /** Which `varReference` path it is at, or -1. */
  rank: number;
  /** It is at a `varReference` path, and kustomize changes it. */
  isExpanded: boolean;
}

export function fieldKey({ resource, path }: BuildField): string {
  return JSON.stringify([resource, ...path]);
}

/** Each var of a build, with the kustomization that declares it. */
export function declarationsIn(top: Kustomization): Map<Declaration, Kustomization> {
  return new Map(
    [...inputsOf(top).kustomizations].flatMap((owner) =>
      (owner.config.vars ?? []).map((declaration) => [declaration, owner] as const),
    ),
  );
}

export function locationOf(declaration: Declaration, { context }: Kustomization): Location {
  const { file, line, column } = context.files.sources.locate(declaration);
  return { file, line, column };
}

export function varsIn(top: Kustomization, { beforeVars }: Stages): Var[] {
  return [...declarationsIn(top).keys()].flatMap((declaration) => {
    const { name } = declaration;
    const resource = beforeVars.findIndex(({ varNames }) => varNames?.includes(name));
    const referent = beforeVars[resource]?.value;
    const field = referent && findVarField(declaration, referent);
    if (!field) return [];
    const value = isContainer(field.value) ? undefined : writtenAt(field.container, field.key);
    return [{ declaration, name, resource, path: field.path, value }];
  });
}

/** A list for each resource. */
export function templatesIn({ beforeVars, finished }: Stages, specs: FieldSpec[]): Template[][] {
  const specsFor = specsByKind(specs, DIALECT);
  return beforeVars.map((item, resource) => {
    const templates: Template[] = [];
    const visit = (container: Container, outer: Path): void => {
      for (const key of childKeys(container)) {
        const value = child(container, key);
        if (isContainer(value)) visit(value, [...outer, key]);
        else if (typeof value === 'string' && /\$[$(]/.test(value)) {
          const path = [...outer, key];
          const keys = path.filter((step) => typeof step === 'string');
          const rank = specsFor(item.value).findIndex((spec) =>
            parseFieldSpecPath(spec.path).every((step, depth) => step.key === keys[depth]),
          );
          const isExpanded = rank >= 0 && /^vars\b/.test(traceIn(finished, { resource, path })?.cause ?? '');
          templates.push({ resource, path, text: value, trace: traceAt(item, path), rank, isExpanded });
        }
      }
    };
    visit(item.value, []);
    return templates;
  });
}

/** Those that kustomize changes, in the order in which it comes to them. The replacements get that order too. */
export function inOrderOfExpansion(templates: Template[][]): Template[] {
  return templates.flatMap((own) =>
    own.filter(({ isExpanded }) => isExpanded).sort((a, b) => a.rank - b.rank),
  );
}

export function traceIn(items: readonly Item[], { resource, path }: BuildField): Trace | undefined {
  const item = items[resource];
  return item && traceAt(item, path);
}

/** Undefined for a missing field, a map and a list. */
export function scalarIn(items: readonly Item[], { resource, path }: BuildField): Written | undefined {
  const [parent, key = ''] = [valueAt(items[resource]?.value, path.slice(0, -1)), path.at(-1)];
  const value = child(parent, key);
  return isContainer(parent) && value !== undefined && !isContainer(value)
    ? writtenAt(parent, key)
    : undefined;
}

/** Whether one step wrote both, from one place. */
export function isSameWrite(a: Trace | undefined, b: Trace | undefined): boolean {
  const pathOf = (trace: Trace) => [...(trace.origin?.path ?? [])];
  return (
    !!a &&
    !!b &&
    a.cause === b.cause &&
    a.origin?.document === b.origin?.document &&
    equal(pathOf(a), pathOf(b))
  );
}

/** Whether replacements have brought what `source` holds into `target`, and nothing has set either since. */
export function follows(target: Trace | undefined, source: Trace | undefined): boolean {
  return (target?.sources ?? []).some((copied) => isSameWrite(copied, source) || follows(copied, source));
}

/** A var's value inside longer text. */
export function printed(value: Written): string {
  return DIALECT.formatVar?.(value) ?? textOfWritten(value) ?? '';
}
