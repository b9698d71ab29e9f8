import { InputError } from '@krm-fleet/kubernetes';
import { escapes } from '@krm-fleet/runtime';
import { join } from 'pathe';
import { readResources } from '../load/resource-file.ts';
import { withoutCredentials } from './credentials.ts';
import { isHttpUrl, parseGitUrl, type GitUrl } from './git-url.ts';
import { succeed, type Outside } from './outside.ts';

/** A git hook sets these, and they would turn the commands for a clone on the user's own repository. */
const OWN_REPOSITORY = Object.fromEntries(
  ['DIR', 'WORK_TREE', 'INDEX_FILE', 'COMMON_DIR', 'OBJECT_DIRECTORY', 'SHALLOW_FILE', 'PREFIX'].map(
    (name) => [`GIT_${name}`, undefined],
  ),
);

/** Downloads files and clones repositories, each once. Methods throw InputError. */
export class Remote {
  private readonly clones: string[] = [];

  constructor(private readonly outside: Outside) {}

  /** The path of a copy of the file. */
  download(url: string): string {
    const programs = this.outside.requireNetwork(url);
    const result = this.outside.once(['download', url], () => programs.download(url));
    if ('path' in result) return result.path;
    const message = withoutCredentials(`cannot fetch "${url}": ${result.failure}`);
    throw new InputError(message, undefined, [], 'unreachable');
  }

  /** The clone that a real path lies in. */
  cloneHolding(path: string): string | undefined {
    return this.clones.find((clone) => !escapes(clone, path));
  }

  /**
   * The folder that a git URL names, and how messages show it. Undefined for any other text.
   * With `mayBeFile`, a URL that gives resources is no git URL, as in kustomize.
   */
  folderAt(text: string, mayBeFile: boolean): { path: string; shown: string } | undefined {
    const url = parseGitUrl(text);
    if (!url) return undefined;
    this.outside.requireNetwork(text);
    const asFile = mayBeFile && isHttpUrl(text) ? this.whyNoFile(text) : '';
    if (asFile === undefined) return undefined;

    let clone: string;
    try {
      clone = this.outside.once(['clone', url.repo, url.ref, url.submodules], () => this.clone(url));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = `${asFile && `${asFile}; and as a repository, `}${error.message}`;
      throw new InputError(message, undefined, [], 'unreachable');
    }
    const repo = withoutCredentials(url.repo).replace(/^\w+:\/\//, '');
    const path = join(clone, url.folder);
    this.assertWithin(clone, path, url.folder);
    return { path, shown: join(`${repo}@${url.ref || 'HEAD'}`, url.folder) };
  }

  assertWithin(clone: string, path: string, name: string): void {
    if (escapes(clone, this.outside.host.realpath(path) ?? path))
      throw new InputError(`"${name}" leads out of the remote repository`, undefined, [], 'outside-folder');
  }

  private whyNoFile(url: string): string | undefined {
    const { host } = this.outside;
    try {
      const name = withoutCredentials(url);
      readResources(name, host.readText(this.download(url), name).text, host);
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.message.split('\n')[0];
    }
  }

  private clone({ repo, ref, submodules, seconds }: GitUrl): string {
    if (ref.startsWith('-')) throw new InputError('a ref cannot start with "-"');
    const programs = this.outside.requireNetwork(repo);
    const cwd = programs.temporaryFolder();
    const commands = [
      ['init', '--quiet'],
      ['remote', 'add', '--', 'origin', repo],
      ['fetch', '--quiet', '--depth=1', '--', repo, ref || 'HEAD'],
      ['checkout', '--quiet', 'FETCH_HEAD'],
      ...(submodules ? [['submodule', 'update', '--quiet', '--init', '--recursive']] : []),
    ];
    for (const args of commands) {
      const name = `git ${args[0]} of ${withoutCredentials(repo)}`;
      succeed(programs, name, { command: 'git', args, cwd, env: OWN_REPOSITORY, seconds });
    }
    this.clones.push(cwd);
    return cwd;
  }
}
