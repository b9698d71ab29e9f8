import type { Finder, Reference } from './reference.ts';

type Span = [start: number, end: number];

/** Where a name, and perhaps its namespace, stand within a text. */
export interface Mention {
  name: Span;
  namespace?: Span | undefined;
  /** Writes a namespace where the text has none. */
  qualify?: ((namespace: string) => string) | undefined;
}

export type MentionFinder = (text: string) => Mention[];

const MAX_MENTION_LENGTH = 1024;
const JOINED = '{namespace}-{name}';
const PARTS = new Map([
  [JOINED, String.raw`(?<joined>[^/@:,\s*]+)`],
  ['{name}', String.raw`(?<name>[^/@:,\s*]+)`],
  ['{namespace}', String.raw`(?<namespace>[^/@:,\s*.]+)`],
  ['*', '.*'],
]);

function compileFormat(format: string): RegExp {
  const parts = format.split(/(\{namespace\}-\{name\}|\{name\}|\{namespace\}|\*)/);
  const source = parts.map((part) => PARTS.get(part) ?? part.replace(/[^\w]/g, '\\$&')).join('');
  return new RegExp(`^${source}$`, 'd');
}

/** Names may have dashes too, so any dash may be the one that parts the two. */
function splitsOf(text: string, [start, end]: Span): Mention[] {
  return [...text.slice(start, end).matchAll(/-/g)].map(({ index }) => ({
    namespace: [start, start + index],
    name: [start + index + 1, end],
  }));
}

/** Texts such as `{namespace}/{name}@*`, perhaps several of them with a separator between. */
export function formatted(formats: string[], separator: string | undefined): MentionFinder {
  const patterns = formats.map(compileFormat);
  const canQualify = formats.includes('{namespace}/{name}');
  return (text) => {
    const mentions: Mention[] = [];
    let offset = 0;
    for (const entry of separator ? text.split(separator) : [text]) {
      const start = offset + entry.length - entry.trimStart().length;
      const shifted = (span: Span): Span => [span[0] + start, span[1] + start];
      offset += entry.length + (separator?.length ?? 0);
      for (const pattern of entry.length > MAX_MENTION_LENGTH ? [] : patterns) {
        const { joined, name, namespace } = pattern.exec(entry.trim())?.indices?.groups ?? {};
        if (joined) mentions.push(...splitsOf(text, shifted(joined)));
        if (!name) continue;
        const qualify = canQualify && name[0] === 0 ? (moved: string) => `${moved}/` : undefined;
        mentions.push({ name: shifted(name), namespace: namespace && shifted(namespace), qualify });
      }
    }
    return mentions;
  };
}

/** JSON text that lists `{"name": …, "namespace": …}`. */
export const inJson: MentionFinder = (text) => {
  const mentions: Mention[] = [];
  const open: Partial<Mention>[] = [];
  for (const match of text.matchAll(/[{}]|"(name|namespace)"\s*:\s*"([^"]+)"|"(?:[^"\\]|\\.)*"/dg)) {
    const [object, span] = [open.at(-1), match.indices?.[2]];
    if (match[0] === '{') open.push({});
    else if (match[0] === '}') {
      open.pop();
      if (open.length === 0 && object?.name) mentions.push({ ...object, name: object.name });
    } else if (object && span) object[match[1] === 'name' ? 'name' : 'namespace'] = span;
  }
  return mentions;
};

/** Narrows a reference to a whole text into one for each name that the text mentions. */
export function emitMentions(whole: Reference, mentionsIn: MentionFinder, finder: Finder): void {
  const { holder, key, name: text } = whole;
  for (const { name, namespace, qualify } of mentionsIn(text)) {
    const point = (renamed: string, movedTo: string | undefined): void => {
      const edits = finder.editsOf(holder, key, text);
      const isNew = movedTo !== undefined && !namespace;
      if (movedTo !== undefined && namespace) edits.replace(...namespace, movedTo);
      if (isNew && !qualify) whole.point(text, movedTo);
      edits.replace(...name, (isNew && qualify ? qualify(movedTo) : '') + renamed);
    };
    finder.emit({
      ...whole,
      name: text.slice(...name),
      namespace: namespace ? text.slice(...namespace) : whole.namespace,
      statesNamespace: namespace || qualify ? 'ifNeeded' : whole.statesNamespace,
      optional: whole.optional === true || (namespace !== undefined && text[namespace[1]] === '-'),
      addName: undefined,
      point,
    });
  }
}
