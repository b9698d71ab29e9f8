import { compilePattern, isPattern, wholeMatcher } from '@krm-fleet/kubernetes';
import type { ImageChange } from '@krm-fleet/runtime';

const VERSION = '(:[a-zA-Z0-9_.{}-]*)?(@sha256:[a-zA-Z0-9_.{}-]*)?$';
const ONLY_VERSION = new RegExp(`^${VERSION}`);

function matcherOf(name: string): (reference: string) => boolean {
  if (isPattern(name)) {
    const pattern = compilePattern(`^${name}${VERSION}`);
    return (reference) => pattern.matcher(reference).find();
  }
  const isName = wholeMatcher(name, true);
  return (reference) =>
    isName(reference.slice(0, name.length)) && ONLY_VERSION.test(reference.slice(name.length));
}

/** The tag starts at the first colon after the first slash. */
function split(reference: string): { name: string; tag: string; digest: string } {
  const start = Math.max(reference.indexOf('/'), 0);
  const [, rest = '', tag = '', digest = ''] =
    /^([^:@]*)(?::([^@]*))?(?:@(.*))?$/s.exec(reference.slice(start)) ?? [];
  return { name: reference.slice(0, start) + rest, tag, digest };
}

export function compileImageRule(rule: ImageChange): (reference: string) => string | undefined {
  const matches = matcherOf(rule.name);
  return (reference) => {
    if (!matches(reference)) return undefined;
    const image = split(reference);
    const { tag, digest } =
      rule.newTag || rule.digest
        ? { tag: rule.newTag, digest: rule.digest }
        : rule.tagSuffix
          ? { tag: image.tag + rule.tagSuffix, digest: '' }
          : image;
    return (rule.newName || image.name) + (tag ? `:${tag}` : '') + (digest ? `@${digest}` : '');
  };
}
