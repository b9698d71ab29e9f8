/** A folder of a git repository, as kustomize reads its URL. */
export interface GitUrl {
  /** What git is given. */
  repo: string;
  folder: string;
  ref: string;
  submodules: boolean;
  /** For each git command. */
  seconds: number;
}

const DEFAULT_SECONDS = 27;
const SECONDS_IN: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 1e-3, us: 1e-6, µs: 1e-6, ns: 1e-9 };
const DURATION_PART = /(\d+\.?\d*|\.\d+)(h|ms|m|s|us|µs|ns)/g;
const START = /^(?:git::)?((?:https?|ssh|file):\/\/)?([a-z][a-z\d-]*@)?(.*)$/is;
const GITHUB = /^github\.com[/:]/i;

export function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** Undefined if kustomize would take the text for a path. */
export function parseGitUrl(text: string): GitUrl | undefined {
  const [address = '', ...query] = text.split('?');
  const [host, path] = splitHost(address) ?? [];
  if (host === undefined || path === undefined) return undefined;
  const [repo, folder = ''] = splitPath(path, host === 'file://') ?? [];
  if (!repo) return undefined;
  const values = new URLSearchParams(query.join('?'));
  return {
    repo: host + repo,
    folder: folder.replace(/^\//, ''),
    ref: values.get('ref') || (values.get('version') ?? ''),
    submodules: !/^(?:0|f|F|false|False|FALSE)$/.test(values.get('submodules') ?? ''),
    seconds: secondsIn(values.get('timeout') ?? '') || DEFAULT_SECONDS,
  };
}

function splitHost(address: string): [host: string, path: string] | undefined {
  const [, written = '', user = '', rest = ''] = START.exec(address) ?? [];
  const scheme = written.toLowerCase();
  if (scheme === 'file://') return [scheme, user + rest];
  const isGithub = GITHUB.test(rest);
  if (!scheme && !user && !isGithub) return undefined;
  const end = rest.search(scheme ? /\// : /[/:]/) + 1;
  if (end === 0) return undefined;
  const github = scheme === 'ssh://' || user ? `${user}github.com:` : 'https://github.com/';
  return [isGithub ? github : scheme + user + rest.slice(0, end), rest.slice(end)];
}

function splitPath(path: string, isFile: boolean): string[] | undefined {
  const marked = /^(.*?_git\/[^/]*)(.*)$/s.exec(path) ?? /^(.*?)\/\/(.*)$/s.exec(path);
  const split = marked ?? /^(.*?\.git)(.*)$/s.exec(path);
  return split?.slice(1) ?? (isFile ? [path] : /^([^/]*\/[^/]*)(.*)$/s.exec(path)?.slice(1));
}

/** Whole seconds, or a Go duration such as `1m30s`. */
function secondsIn(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  if (text.replace(DURATION_PART, '') !== '') return 0;
  return [...text.matchAll(DURATION_PART)].reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (SECONDS_IN[unit] ?? 0),
    0,
  );
}
