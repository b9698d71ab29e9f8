import { UsageError } from '../command.ts';

export interface Names {
  /** Of the package, the executable and the image: `set-team`. */
  name: string;
  /** Of the config: `SetTeam`. */
  kind: string;
}

/** A CRD's longest name is its kind with "List", which must fit in 63 characters. */
const LONGEST_KIND = 59;

/** Names that npm, a registry and an API server all accept, whatever the folder is called. */
export function namesFor(folder: string): Names {
  const withoutAccents = folder.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = withoutAccents
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .match(/[a-z\d]+/gi);
  const refuse = (reason: string): UsageError =>
    new UsageError(
      `the function is named after its folder, and "${folder}" ${reason}; choose another folder`,
    );
  if (!words) throw refuse('has no letter from a to z and no digit');

  const name = words.join('-').toLowerCase();
  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  const kind = /^\d/.test(joined) ? `My${joined}` : joined;
  if (name === 'krm-fleet') throw refuse('is the name of the package that it needs');
  if (kind.length > LONGEST_KIND) throw refuse(`gives a kind of more than ${LONGEST_KIND} characters`);
  return { name, kind };
}
