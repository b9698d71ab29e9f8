import { PullError, quote } from './pull-error.ts';

export interface Repository {
  host: string;
  path: string;
  /** `host/path` */
  name: string;
}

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

export function splitReference(text: string): { name: string; version?: string } {
  const lastStep = text.lastIndexOf('/') + 1;
  const mark = text.slice(lastStep).search(/[:@]/);
  if (mark < 0) return { name: text };
  return { name: text.slice(0, lastStep + mark), version: text.slice(lastStep + mark + 1) };
}

export function parseRepository(text: string, defaultHost = DOCKER_HUB): Repository {
  const [first = '', ...rest] = text.split('/');
  const hasHost = rest.length > 0 && (first === 'localhost' || /[.:]/.test(first));
  const host = hasHost ? first.toLowerCase().replace(/^index\.docker\.io$/, DOCKER_HUB) : defaultHost;
  const steps = hasHost ? rest : [first, ...rest];
  const valid =
    text.length <= MAX_NAME_LENGTH &&
    HOST.test(host) &&
    URL.canParse(`https://${host}`) &&
    steps.every((step) => PATH_STEP.test(step));
  if (!valid)
    throw new PullError(
      `${quote(text)} is no package name; write it as registry.example.com/org/name, in lower case`,
    );
  const path = (host === DOCKER_HUB && steps.length === 1 ? ['library', ...steps] : steps).join('/');
  return { host, path, name: `${host}/${path}` };
}

/** `name:tag` or `name@digest` */
export function formatReference({ name }: Repository, version: string): string {
  return `${name}${isDigest(version) ? '@' : ':'}${version}`;
}
