import { isEncrypted, type Resource } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';
import { findItem, type Item } from '../item.ts';
import type { ResourceSet } from '../resource-set.ts';
import { EarlierAffixes } from './affixes.ts';
import { Environments } from './environments.ts';
import { fileOf } from './files.ts';
import { Insertions } from './insertions.ts';
import { recallNamespaces } from './namespaces.ts';

/** What a run in place knows of the files that it writes back to. For any other run it is empty. */
export class Workspace {
  /** The owners of generated resources that the host has looked for and not found. */
  readonly goneOwners = new Set<string>();
  /** Where new files go. */
  folder = '.';
  /** Another program may do more than edit resources, so it is not run again to see whether its result stays. */
  hasRunProgram = false;
  affixes = new EarlierAffixes();
  insertions = new Insertions();
  environments: Environments | undefined;
  private configs: readonly Mapping[] = [];
  private encryptedFiles = new Set<string>();

  /** `configs` are those of every step of the pipeline, whichever process runs it. */
  survey(resources: ResourceSet, configs: readonly Mapping[]): void {
    this.affixes = new EarlierAffixes(configs);
    this.configs = configs;
    this.recallIds(resources);
    this.insertions = new Insertions(configs);
    this.environments = new Environments(resources);
    const isSigned = ({ value, origin }: Item) => isEncrypted(value) || isEncrypted(origin?.document.value);
    this.encryptedFiles = new Set(resources.items.filter(isSigned).map(fileOf));
  }

  /** Gives resources, as they are read, the ids that the pipeline's selectors knew them by in its first run. */
  recallIds(resources: ResourceSet): void {
    this.affixes.recallNames(resources);
    recallNamespaces(resources, this.configs);
  }

  isInEncryptedFile(resource: Resource): boolean {
    const item = this.encryptedFiles.size > 0 ? findItem(resource) : undefined;
    return item !== undefined && !item.isNew && this.encryptedFiles.has(fileOf(item));
  }
}
