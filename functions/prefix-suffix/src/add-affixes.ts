import { groupOf, nameOf, wrongType, type FieldSpec, type Resource } from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import { Targets, type CommonOptions } from '@krm-fleet/transform';
import { child, isContainer, setChild, textOf } from '@krm-fleet/yaml';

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

/** Kinds whose name is dictated by something else, with their groups. */
const FIXED_NAMES = new Map([
  ['Namespace', ''],
  ['CustomResourceDefinition', 'apiextensions.k8s.io'],
  ['APIService', 'apiregistration.k8s.io'],
  ['CSIDriver', 'storage.k8s.io'],
  ['IPAddress', 'networking.k8s.io'],
]);

function keepsItsName(resource: Resource): boolean {
  const group = FIXED_NAMES.get(resource.kind);
  // kpt finds a package's context by this name.
  return group === undefined ? nameOf(resource) === 'kptfile.kpt.dev' : group === groupOf(resource);
}

/** Renames resources. References are the caller's to repair, with `followingRenames`. */
export function addAffixes(options: AffixOptions, { resources }: Context): void {
  const { configuration, fieldSpecs = [{ path: 'metadata/name' }], moreFieldSpecs = [] } = options;
  const targets = new Targets(resources, options);
  for (const { side, text, once } of options.affixes.filter((affix) => affix.text !== '')) {
    const configured = side === 'prefix' ? configuration.namePrefix : configuration.nameSuffix;
    targets.eachField([...fieldSpecs, ...moreFieldSpecs, ...configured], ({ resource, parent, key }) => {
      if (keepsItsName(resource)) return;
      if (isContainer(child(parent, key)))
        throw wrongType(resource, parent, key, `a string, to take a ${side}`);
      const held = textOf(parent, key) ?? '';
      if (once && held.includes(text)) return;
      if (parent === resource.metadata && key === 'name') {
        if (held === '') return;
        resources.rememberId(resource);
        const item = resources.itemOf(resource);
        if (side === 'prefix') item.prefixes = [...item.prefixes, text];
        else item.suffixes = [...item.suffixes, text];
      }
      setChild(parent, key, side === 'prefix' ? text + held : held + text);
    });
  }
}
