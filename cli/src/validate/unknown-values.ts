import { isEncrypted, type Resource } from '@krm-fleet/kubernetes';
import type { FieldError, Verdict } from '@krm-fleet/validator';
import { clone, isMap, valueAt, type Path } from '@krm-fleet/yaml';
import { CIPHERTEXT, textsIn } from '../deployments/texts.ts';

const VARIABLE = /\$\{[#\w]/;

const EITHER = new RegExp(`${VARIABLE.source}|${CIPHERTEXT.source}`);

/** Whether the cluster will get another text: it is encrypted, or has a variable. */
export function isUnknown(text: string | undefined): boolean {
  return text !== undefined && EITHER.test(text);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((key, depth) => key === path[depth]);
}

export function overlaps(a: Path, b: Path): boolean {
  return startsWith(a, b) || startsWith(b, a);
}

/** The verdict without the faults that rest on an encrypted value or, if `hasOpenVariables`, on a `${...}`. */
export function judgeKnown(
  resource: Resource,
  hasOpenVariables: boolean,
  judge: (resource: Resource) => Verdict,
): Verdict {
  const encrypted = isEncrypted(resource);
  const subject = encrypted ? clone(resource) : resource;
  if (encrypted) delete subject.sops;
  const verdict = judge(subject);
  if (verdict.status !== 'invalid' || !(encrypted || hasOpenVariables)) return verdict;
  const unknown = textsIn(subject, encrypted ? (hasOpenVariables ? EITHER : CIPHERTEXT) : VARIABLE);
  const restsOnOne = ({ type, path, message }: FieldError): boolean =>
    unknown.some(({ path: at, isKey }) =>
      type === 'unknownField'
        ? isKey && startsWith(path, at)
        : overlaps(path, at) ||
          // It may be the very name that another field looks for, or the label that a selector wants.
          (message.startsWith('Not found') && at.at(-1) === 'name' && at[0] !== 'metadata') ||
          (message.includes('selector') && at.includes('selector')),
    );
  let faults = verdict.faults.filter((fault) => !restsOnOne(fault));

  // Text in place of a number ends the checks early, so they run again without it.
  const mistyped = unknown.filter(
    ({ path, isKey }) => !isKey && verdict.faults.some((fault) => startsWith(fault.path, path)),
  );
  if (mistyped.length > 0 && faults.length === 0) {
    const rest = clone(subject);
    for (const { path } of mistyped) {
      const holder = valueAt(rest, path.slice(0, -1));
      if (isMap(holder) && !/^(?:apiVersion|kind|name)$/.test(String(path.at(-1))))
        delete holder[String(path.at(-1))];
    }
    const isBeside = ({ path }: FieldError): boolean =>
      mistyped.some((each) => each.path.length === path.length && startsWith(path, each.path.slice(0, -1)));
    faults = judge(rest).faults.filter(
      (fault) => !restsOnOne(fault) && !(isBeside(fault) && !fault.message.includes('supported value')),
    );
  }
  return { status: faults.length > 0 ? 'invalid' : 'valid', faults };
}
