import { parseConstraint, type Constraint } from './constraint.ts';
import { PackageError, quote } from './package-error.ts';

export interface Repository {
  host: string;
  path: string;
  /** `host/path` */
  name: string;
}

/** What is asked of a package's version. `v1.2` is both a tag and a constraint. */
export interface Wanted {
  text: string;
  digest?: string | undefined;
  tag?: string | undefined;
  constraint?: Constraint | undefined;
}

export interface Reference {
  repository: Repository;
  wanted: Wanted;
}

/** Where Crossplane up to 1.19 looks for a name without a host. Later releases ask for the host. */
const DEFAULT_HOST = 'xpkg.upbound.io';
export const DOCKER_HUB = 'docker.io';

const MAX_NAME_LENGTH = 255;
const HOST = /^(?:[a-z\d][a-z\d.-]*|\[[a-f\d:]+\])(?::\d{1,5})?$/;
const PATH_STEP = /^[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^(?:sha256:[a-f\d]{64}|sha512:[a-f\d]{128})$/;

export function isTag(text: string): boolean {
  return TAG.test(text);
}

export function isDigest(text: string): boolean {
  return DIGEST.test(text);
}

/** `name`, `name:tag`, `name:constraint`, `name@digest` or `name:tag@digest`. Throws PackageError. */
export function parseReference(text: string): Reference {
  const { name, version } = splitReference(text.trim());
  return { repository: parseRepository(name), wanted: parseWanted(version ?? 'latest') };
}

export function splitReference(text: string): { name: string; version?: string } {
  const lastStep = text.lastIndexOf('/') + 1;
  const mark = text.slice(lastStep).search(/[:@]/);
  if (mark < 0) return { name: text };
  return { name: text.slice(0, lastStep + mark), version: text.slice(lastStep + mark + 1) };
}

export function parseRepository(text: string): Repository {
  const [first = '', ...rest] = text.split('/');
  const hasHost = rest.length > 0 && (first === 'localhost' || /[.:]/.test(first));
  const host = hasHost ? first.toLowerCase().replace(/^index\.docker\.io$/, DOCKER_HUB) : DEFAULT_HOST;
  const steps = hasHost ? rest : [first, ...rest];
  const valid =
    text.length <= MAX_NAME_LENGTH &&
    HOST.test(host) &&
    URL.canParse(`https://${host}`) &&
    steps.every((step) => PATH_STEP.test(step));
  if (!valid)
    throw new PackageError(
      `${quote(text)} is no package name; write it as registry.example.com/org/name, in lower case`,
    );
  const path = (host === DOCKER_HUB && steps.length === 1 ? ['library', ...steps] : steps).join('/');
  return { host, path, name: `${host}/${path}` };
}

export function parseWanted(version: string): Wanted {
  const text = version.trim();
  if (isDigest(text)) return { text, digest: text };
  const [tag = '', digest, ...more] = text.split('@');
  const constraint = parseConstraint(tag);
  // `1.x` would pass for a tag, but is meant as a range.
  const isRange = constraint !== undefined && /^v?(?:\d+\.){0,2}[xX]/.test(tag);
  if (isTag(tag) && !isRange && more.length === 0 && (digest === undefined || isDigest(digest)))
    return { text, tag, digest, constraint };
  if (constraint && digest === undefined) return { text: text.replace(/\s+/g, ' '), constraint };
  throw new PackageError(
    `${quote(text)} is no version; give a tag, a digest, or a constraint such as ">=v1.2.0"`,
  );
}

/** `name:tag` or `name@digest` */
export function formatReference({ name }: Repository, version: string): string {
  return `${name}${isDigest(version) ? '@' : ':'}${version}`;
}
