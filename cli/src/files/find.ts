import { existsSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { reasonOf } from '@krm-fleet/host-node';
import { hasKustomizationName } from '@krm-fleet/kubernetes';
import { InputError, STDIN, escapes } from '@krm-fleet/runtime';
import { IGNORE_FILE, IgnoreRules } from './ignore-rules.ts';

export interface FoundFile {
  /** For messages: the path as the user would write it. */
  name: string;
  /** The real path, or `-` for standard input. */
  path: string;
  /** Named on the command line, rather than found in a folder. */
  named: boolean;
}

const MANIFEST_NAME = /\.(?:ya?ml|json)$/i;

/**
 * The named files, and the YAML and JSON files under the named folders, each once and in a stable order.
 * Passes over what .krmignore lists, hidden folders, node_modules and Helm templates. Throws InputError.
 */
export function findFiles(paths: readonly string[]): FoundFile[] {
  const finder = new Finder();
  for (const path of paths) finder.addNamed(path);
  return [...finder.files.values()];
}

class Finder {
  readonly files = new Map<string, FoundFile>();
  private readonly walked = new Set<string>();
  /** Followed last, so that a file which is reached twice goes by its own name. */
  private readonly links: (() => void)[] = [];

  addNamed(name: string): void {
    if (name === '-') return void this.files.set(name, { name: STDIN, path: name, named: true });
    const stats = statOf(name);
    // The pipe behind `<(command)` has no real path.
    const path = stats.isFile() || stats.isDirectory() ? realpathSync.native(name) : name;
    if (!stats.isDirectory()) return void this.files.set(path, { name, path, named: true });
    this.walk(name, path, IgnoreRules.above(name));
    for (const follow of this.links) follow();
    this.links.length = 0;
  }

  private walk(folder: string, realFolder: string, outerRules: IgnoreRules): void {
    if (this.walked.has(realFolder) || holdsHelmTemplates(realFolder)) return;
    this.walked.add(realFolder);
    const entries = reading(folder, () => readdirSync(folder, { withFileTypes: true }));
    const rules = entries.some(({ name }) => name === IGNORE_FILE) ? outerRules.with(folder) : outerRules;
    const prefix = join(folder, '_').slice(0, -1);

    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = prefix + entry.name;
      const visit = (type: Pick<Stats, 'isFile' | 'isDirectory'>, path: string): void => {
        if (type.isDirectory()) {
          if (!isToolFolder(entry.name) && !rules.ignores(name, true)) this.walk(name, path, rules);
        } else if (type.isFile() && isWanted(name, rules) && !this.files.has(path))
          this.files.set(path, { name, path, named: false });
      };
      if (!entry.isSymbolicLink()) visit(entry, realFolder + sep + entry.name);
      // A broken link to a manifest is an error: passing over it would drop resources.
      else if (existsSync(name) || isWanted(name, rules))
        this.links.push(() => {
          const [stats, target] = [statOf(name), realpathSync.native(name)];
          if (escapes(target, realFolder)) visit(stats, target);
        });
    }
  }
}

function isWanted(name: string, rules: IgnoreRules): boolean {
  return (MANIFEST_NAME.test(name) || hasKustomizationName(name)) && !rules.ignores(name, false);
}

export function isToolFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

function holdsHelmTemplates(folder: string): boolean {
  return basename(folder) === 'templates' && existsSync(resolve(dirname(folder), 'Chart.yaml'));
}

function statOf(name: string): Stats {
  return reading(name, () => statSync(name));
}

function reading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw InputError.at({ file }, 'unreadable', `cannot be read: ${reasonOf(error)}`);
  }
}
