import { groupOf, reasonAmong, type FieldSpec } from '@krm-fleet/kubernetes';
import { isKind, nameOf, namespaceOf, textOf, wrongType, type Context, type Resource } from '@krm-fleet/sdk';
import { Targets, type CommonOptions } from '@krm-fleet/transform';
import { child, isContainer, setChild } from '@krm-fleet/yaml';
import { checkNewName } from './check-name.ts';

export interface Affix {
  side: 'prefix' | 'suffix';
  text: string;
  /** Leave a name that has the text anywhere in it. */
  once?: boolean;
}

export interface AffixOptions extends CommonOptions {
  affixes: Affix[];
  /** Replaces the default field. */
  fieldSpecs?: FieldSpec[] | undefined;
  moreFieldSpecs?: FieldSpec[] | undefined;
}

/** Kinds whose name is dictated by something else, with their groups. The dialect's facts know more. */
const FIXED_NAMES = new Map([
  ['Namespace', ''],
  ['CustomResourceDefinition', 'apiextensions.k8s.io'],
  ['APIService', 'apiregistration.k8s.io'],
]);

/** `isAsked` is true where a spec for `metadata/name` names the resource's kind. */
function keepsItsName(resource: Resource, isName: boolean, isAsked: boolean, context: Context): boolean {
  if (FIXED_NAMES.get(resource.kind) === groupOf(resource))
    return !(isName && isAsked && resource.kind === 'Namespace' && context.dialect.specsRenameNamespaces);
  const { fixedNames } = context.resources.kinds.facts.of(resource);
  return isName && !isAsked && reasonAmong(fixedNames, resource) !== undefined;
}

/** What was in a renamed Namespace goes with it, excluded or not, since the old one is gone. */
function moveContents(renamed: ReadonlyMap<string, string>, context: Context): void {
  const { resources } = context;
  for (const resource of renamed.size > 0 ? resources.editable : []) {
    const namespace = renamed.get(namespaceOf(resource) ?? '');
    if (namespace === undefined || !resource.metadata) continue;
    resources.rememberId(resource);
    resource.metadata.namespace = namespace;
  }
}

/** Renames resources. References are the caller's to repair, with `followingRenames`. */
export function addAffixes(options: AffixOptions, context: Context): void {
  const { resources, inPlace, workspace } = context;
  const oldNames = new Map<Resource, string>();
  const { configuration, fieldSpecs = [{ path: 'metadata/name' }], moreFieldSpecs = [] } = options;
  const targets = new Targets(resources, options);
  for (const { side, text, once } of options.affixes.filter((affix) => affix.text !== '')) {
    const configured = side === 'prefix' ? configuration.namePrefix : configuration.nameSuffix;
    const specs = [...fieldSpecs, ...moreFieldSpecs, ...configured];
    const askedKinds = specs.flatMap(({ kind, path }) => (/^\/?metadata\/name$/.test(path) ? kind : []));
    const namespaces = new Map<string, string>();
    targets.eachField(specs, ({ resource, parent, key }) => {
      const isName = parent === resource.metadata && key === 'name';
      const isAsked = askedKinds.includes(resource.kind);
      if (context.dialect.keepsItsName?.(resource) ?? keepsItsName(resource, isName, isAsked, context))
        return;
      if (isContainer(child(parent, key)))
        throw wrongType(resource, parent, key, `a string, to take a ${side}`);
      const held = textOf(parent, key) ?? '';
      if (once ? held.includes(text) : inPlace && workspace.affixes.isOn(held, side, text)) return;
      const affixed = side === 'prefix' ? text + held : held + text;
      if (isName) {
        if (held === '') return;
        if (!oldNames.has(resource)) oldNames.set(resource, held);
        resources.rememberId(resource);
        const item = resources.itemOf(resource);
        if (side === 'prefix') item.prefixes = [...item.prefixes, text];
        else item.suffixes = [...item.suffixes, text];
      } else if (held !== '' && resources.kinds.facts.of(resource).makes.length > 0) {
        const item = resources.itemOf(resource);
        item.affixedTexts = [...(item.affixedTexts ?? []), { from: held, to: affixed }];
      }
      setChild(parent, key, affixed);
      if (isKind(resource, '', 'Namespace')) namespaces.set(held, nameOf(resource));
    });
    moveContents(namespaces, context);
  }
  if (!context.dialect.knowsKinds) return;
  if (!context.dialect.knowsKinds) return;
  for (const [resource, oldName] of oldNames) checkNewName(resource, oldName, context.report);
}
