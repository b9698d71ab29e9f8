import { idOf, type ResourceId } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';
import type { ResourceSet } from '../resource-set.ts';
import { settingsOf } from './settings.ts';

type Side = 'prefix' | 'suffix' | 'tag';

const FIELDS: Record<Side, string[]> = {
  prefix: ['prefix', 'namePrefix', 'prepend', 'substring'],
  suffix: ['suffix', 'nameSuffix', 'append', 'substring'],
  tag: ['tagSuffix'],
};

function hasAffix(name: string, side: Side, text: string): boolean {
  return side === 'prefix' ? name.startsWith(text) : name.endsWith(text);
}

/** The prefixes and suffixes that a pipeline's steps add, and that names therefore have from its last run. */
export class EarlierAffixes {
  private readonly texts: Record<Side, string[]>;

  constructor(configs: readonly Mapping[] = []) {
    this.texts = {
      prefix: settingsOf(configs, FIELDS.prefix),
      suffix: settingsOf(configs, FIELDS.suffix),
      tag: settingsOf(configs, FIELDS.tag),
    };
  }

  /** Whether the name has this affix, perhaps inside those of other steps. */
  isOn(name: string, side: Side, text: string): boolean {
    return this.peeled(name, side).some((inner) => hasAffix(inner, side, text));
  }

  /** Lets selectors find resources by the names that they had before the first run. No reference follows these. */
  recallNames(resources: ResourceSet): void {
    if (this.texts.prefix.length + this.texts.suffix.length === 0) return;
    const keyOf = ({ group, kind, namespace, name }: ResourceId) => [group, kind, namespace, name].join('/');
    const taken = new Set(resources.all.map((resource) => keyOf(idOf(resource))));
    for (const item of resources.items) {
      const id = idOf(item.value);
      const earlier = this.peeled(id.name, 'prefix')
        .flatMap((name) => this.peeled(name, 'suffix'))
        .map((name) => ({ ...id, name }))
        .filter((former) => !taken.has(keyOf(former)));
      item.previousIds = [...earlier.reverse(), ...item.previousIds];
      item.repairedIds += earlier.length;
    }
  }

  /** The name, and what is left of it as affix after affix comes off. */
  private peeled(name: string, side: Side): string[] {
    const names = new Set([name]);
    for (const outer of names)
      for (const text of this.texts[side])
        if (outer !== text && hasAffix(outer, side, text))
          names.add(side === 'prefix' ? outer.slice(text.length) : outer.slice(0, -text.length));
    return [...names];
  }
}
