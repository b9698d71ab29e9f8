import { child, isContainer, isMap, textOf, type Mapping, type Value } from '@krm-fleet/yaml';
import { parseFieldSpecPath } from '../field-spec.ts';
import { nameOf, namespaceOf } from '../resource.ts';
import type { Conditional, FixedFact } from './kind-facts.ts';

/** The maps at a field-spec path, with every list on the way entered. An empty path or `.` is the map itself. */
export function mapsAt(map: Mapping, path: string): Mapping[] {
  return path === '' || path === '.' ? [map] : descend(map, parseFieldSpecPath(path));
}

function descend(map: Mapping, steps: { key: string }[]): Mapping[] {
  let found = [map];
  for (const { key } of steps) {
    const next: Mapping[] = [];
    for (const holder of found) {
      const value: Value | undefined = child(holder, key);
      if (isMap(value)) next.push(value);
      else if (Array.isArray(value)) for (const item of value) if (isMap(item)) next.push(item);
    }
    if (next.length === 0) return next;
    found = next;
  }
  return found;
}

/** The scalars at a field-spec path, as text. A map or a list gives `*`. */
export function textsAt(map: Mapping, path: string): string[] {
  const steps = parseFieldSpecPath(path);
  const key = steps.at(-1)?.key ?? '';
  return descend(map, steps.slice(0, -1)).flatMap((holder) => {
    const value = child(holder, key);
    if (value == null || value === '') return [];
    return isContainer(value) ? '*' : (textOf(holder, key) ?? []);
  });
}

function holdsOneOf(map: Mapping, path: string, allowed: string[]): boolean {
  const texts = textsAt(map, path);
  return allowed.some((text) => {
    if (text === '' || text === '*') return texts.length > 0 === (text === '*');
    const meant = text === '{name}' ? nameOf(map) : text === '{namespace}' ? namespaceOf(map) : text;
    return meant !== undefined && texts.includes(meant);
  });
}

export function applies({ when, unless }: Conditional, map: Mapping): boolean {
  return (
    (!when || Object.entries(when).every(([path, texts]) => holdsOneOf(map, path, texts))) &&
    (!unless || !Object.entries(unless).some(([path, texts]) => holdsOneOf(map, path, texts)))
  );
}

/** Why the resource's name or namespace is not ours to choose, if it is not. */
export function reasonAmong(fixed: readonly FixedFact[], resource: Mapping): string | undefined {
  return fixed.find((fact) => applies(fact, resource))?.reason;
}
