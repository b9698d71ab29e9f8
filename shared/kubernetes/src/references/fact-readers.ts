import { child, isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { applies, textsAt } from '../facts/conditions.ts';
import { parseKind } from '../facts/facts.ts';
import type { ReferenceFact } from '../facts/kind-facts.ts';
import { isPayload } from '../facts/path-tree.ts';
import { isText, splitApiVersion } from '../resource.ts';
import { address, base64Address, host } from './addresses.ts';
import { emitMentions, formatted, inJson, type MentionFinder } from './formats.ts';
import { CLAIM_SPEC, POD_SPEC } from './pod-spec.ts';
import { emitNames, mapsIn, statedGroup, when } from './readers.ts';
import { CONFIG_MAP, SECRET, type Finder, type Paths, type Reader, type Target } from './reference.ts';

/** `*`, a template, or Traefik's `name@provider`: no object has such a name. */
const NOT_A_NAME = /[*@]|\{\{/;

function textIn(maps: Mapping[], key: string | undefined): string | undefined {
  return key === undefined ? undefined : maps.map((map) => child(map, key)).find(isText);
}

/** `object` is the reference if that is a map. Otherwise only the keys beside it can say more. */
function targetOf(fact: ReferenceFact, holder: Mapping, object: Mapping | undefined): Target | undefined {
  const usual = fact.to === undefined ? undefined : parseKind(fact.to);
  const kind = textIn(object ? [object] : [], 'kind') ?? textIn([holder], fact.kindKey) ?? usual?.kind;
  if (kind === undefined) return undefined;
  const beside = textIn([holder], fact.groupKey);
  const besideGroup = beside && fact.groupKey === 'apiVersion' ? splitApiVersion(beside).group : beside;
  // Where the usual kind is of the core group, another kind need not be.
  const usualGroup = usual?.group === '' && kind !== usual.kind ? undefined : usual?.group;
  return { group: (object && statedGroup(object)) ?? besideGroup ?? usualGroup, kind };
}

function names(fact: ReferenceFact, mentionsIn: MentionFinder | undefined): Reader {
  const read = (holder: Mapping, key: string, object: Mapping | undefined, finder: Finder): void => {
    const near = object ?? holder;
    const to = targetOf(fact, holder, object);
    if (!to || !applies(fact, near)) return;
    const pathInBraces = /^\{(.+)\}$/.exec(fact.movesWith ?? '')?.[1];
    const options = {
      namespaceKey: fact.namespaceKey ?? (isText(object?.namespace) ? 'namespace' : undefined),
      optional: fact.optional ?? (to.kind === 'Namespace' || undefined),
      movesWith: pathInBraces === undefined ? fact.movesWith : textsAt(near, pathInBraces)[0],
      anyNamespace: fact.anyNamespace,
    };
    const emit: Finder['emit'] = (reference) => {
      if (mentionsIn) emitMentions(reference, mentionsIn, finder);
      else finder.emit(NOT_A_NAME.test(reference.name) ? { ...reference, optional: true } : reference);
    };
    emitNames(near, object ? 'name' : key, to, options, { emit });
  };
  return (holder, key, finder) => {
    const objects = mapsIn(holder[key]);
    for (const object of objects) read(holder, key, object, finder);
    if (objects.length === 0) read(holder, key, undefined, finder);
  };
}

const KEY_SELECTOR_FIELDS = new Set(['name', 'key', 'namespace', 'optional']);

/** At any depth, `{name, key}` selects from a Secret, unless its field says ConfigMap. */
function searchKeySelectors(key: string, value: Value | undefined, finder: Finder): void {
  if (Array.isArray(value)) for (const item of value) searchKeySelectors(key, item, finder);
  if (!isMap(value) || finder.hasRead(value)) return;
  const keys = Object.keys(value);
  if (isText(value.key) && keys.every((field) => KEY_SELECTOR_FIELDS.has(field))) {
    const options = isText(value.namespace) ? { namespaceKey: 'namespace' } : {};
    emitNames(value, 'name', /configmap/i.test(key) ? CONFIG_MAP : SECRET, options, finder);
  } else {
    for (const inner of keys)
      if (typeof value[inner] === 'object' && !isPayload(inner, value[inner]))
        searchKeySelectors(inner, value[inner], finder);
  }
}

/** It runs last, so that a field with a rule of its own is read by that rule. */
const keySelectors: Reader = (holder, key, finder) =>
  finder.afterwards(() => searchKeySelectors(key, holder[key], finder));

/** What reads the field that a fact describes, or the fields below it. */
export function readerOf(fact: ReferenceFact): Reader | Paths {
  const { form = 'name', formats, separator } = fact;
  if (form === 'podSpec') return POD_SPEC;
  if (form === 'claimSpec') return CLAIM_SPEC;
  if (form === 'json') return names(fact, inJson);
  if (form === 'name') return names(fact, formats && formatted(formats, separator));
  return when((holder) => applies(fact, holder), { address, base64Address, host, keySelectors }[form]);
}
