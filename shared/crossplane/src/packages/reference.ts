import {
  PullError,
  isDigest,
  isTag,
  parseRepository,
  quote,
  splitReference,
  type Repository,
} from '@krm-fleet/oci';
import { parseConstraint, type Constraint } from './constraint.ts';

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

export function parsePackageName(text: string): Repository {
  return parseRepository(text, DEFAULT_HOST);
}

/** `name`, `name:tag`, `name:constraint`, `name@digest` or `name:tag@digest`. Throws PullError. */
export function parseReference(text: string): Reference {
  const { name, version } = splitReference(text.trim());
  return { repository: parsePackageName(name), wanted: parseWanted(version ?? 'latest') };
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
  throw new PullError(
    `${quote(text)} is no version; give a tag, a digest, or a constraint such as ">=v1.2.0"`,
  );
}
