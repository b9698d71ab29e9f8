import { isEncrypted, type Resource } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';
import { findItem, type Item } from '../item.ts';
import { EarlierAffixes } from './affixes.ts';
import { fileOf } from './files.ts';

/** What a run in place knows of the files that it writes back to. For any other run it is empty. */
export class Workspace {
  /** The owners of generated resources that the host has looked for and not found. */
  readonly goneOwners = new Set<string>();
  affixes = new EarlierAffixes();
  private encryptedFiles = new Set<string>();

  /** `configs` are those of every step of the pipeline, whichever process runs it. */
  survey(items: readonly Item[], configs: readonly Mapping[]): void {
    this.affixes = new EarlierAffixes(configs);
    const isSigned = ({ value, origin }: Item) => isEncrypted(value) || isEncrypted(origin?.document.value);
    this.encryptedFiles = new Set(items.filter(isSigned).map(fileOf));
  }

  isInEncryptedFile(resource: Resource): boolean {
    const item = this.encryptedFiles.size > 0 ? findItem(resource) : undefined;
    return item !== undefined && !item.isNew && this.encryptedFiles.has(fileOf(item));
  }
}
