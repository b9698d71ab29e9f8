import { basename, dirname, join, resolve, sep } from 'node:path';
import { hasKustomizationName } from '@krm-fleet/kubernetes';
import { InputError, STDIN, escapes, type FileStatus } from '@krm-fleet/runtime';
import { diskHost, type FolderHost } from './folder-host.ts';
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
export function findFiles(paths: readonly string[], host: FolderHost = diskHost): FoundFile[] {
  const finder = new Finder(host);
  for (const path of paths) finder.addNamed(path);
  return [...finder.files.values()];
}

class Finder {
  readonly files = new Map<string, FoundFile>();
  private readonly walked = new Set<string>();
  /** Followed last, so that a file which is reached twice goes by its own name. */
  private readonly links: (() => void)[] = [];

  constructor(private readonly host: FolderHost) {}

  addNamed(name: string): void {
    if (name === '-') return void this.files.set(name, { name: STDIN, path: name, named: true });
    const { type, path } = this.follow(name);
    if (type !== 'folder') return void this.files.set(path, { name, path, named: true });
    this.walk(name, path, IgnoreRules.above(name, this.host));
    for (const follow of this.links) follow();
    this.links.length = 0;
  }

  private walk(folder: string, realFolder: string, outerRules: IgnoreRules): void {
    if (this.walked.has(realFolder) || this.holdsHelmTemplates(realFolder)) return;
    this.walked.add(realFolder);
    const entries = this.host.list(folder);
    const rules = entries.some(({ name }) => name === IGNORE_FILE)
      ? outerRules.with(folder, this.host)
      : outerRules;
    const prefix = join(folder, '_').slice(0, -1);

    for (const entry of entries) {
      const name = prefix + entry.name;
      const visit = (type: FileStatus['type'], path: string): void => {
        if (type === 'folder') {
          if (!isToolFolder(entry.name) && !rules.ignores(name, true)) this.walk(name, path, rules);
        } else if (type === 'file' && isWanted(name, rules) && !this.files.has(path))
          this.files.set(path, { name, path, named: false });
      };
      if (entry.type !== 'link') visit(entry.type, realFolder + sep + entry.name);
      // A broken link to a manifest is an error: passing over it would drop resources.
      else if (this.host.stat(name) || isWanted(name, rules))
        this.links.push(() => {
          const { type, path } = this.follow(name);
          if (escapes(path, realFolder)) visit(type, path);
        });
    }
  }

  private follow(name: string): { type: FileStatus['type']; path: string } {
    const type = this.host.stat(name)?.type;
    if (type === undefined) {
      // Reading says why.
      this.host.readBytes(name);
      throw InputError.at({ file: name }, 'unreadable', 'cannot be read');
    }
    // The pipe behind `<(command)` has no real path.
    return { type, path: (type === 'other' ? undefined : this.host.realpath(name)) ?? name };
  }

  private holdsHelmTemplates(folder: string): boolean {
    return basename(folder) === 'templates' && !!this.host.stat(resolve(dirname(folder), 'Chart.yaml'));
  }
}

function isWanted(name: string, rules: IgnoreRules): boolean {
  return (MANIFEST_NAME.test(name) || hasKustomizationName(name)) && !rules.ignores(name, false);
}

export function isToolFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}
