import { HIDDEN } from '@krm-fleet/runtime';
import { YamlError, isCollection, parseYaml, type Node, type YamlDocument } from '@krm-fleet/yaml';
import { SecretNodes } from './secret-nodes.ts';

type Range = [start: number, end: number];

/** Replacing a text as short as "1" in a message would give it away, and garble the message. */
export const SHORTEST_CONCEALED = 4;

const MAY_HOLD_SECRET = /\bsecret(?:List|Generator)?\b|stringData|\\[xu]/i;
/** One may touch a quote, a bracket or a comma. */
const COMMENT = /(?<=(?:^|[\s"',[\]{}])#).+/gm;
const COMMENTS_THAT_FOLLOW = /(?:\s*#.*)*/y;

/**
 * The text with every Secret's data, and every value that holds one of the `concealed` texts, replaced
 * line for line. Texts that a Secret shares through an anchor are added to `concealed`.
 */
export function maskSecrets(text: string, concealed = new Set<string>()): string {
  if (concealed.size === 0 && !MAY_HOLD_SECRET.test(text)) return text;
  let documents: YamlDocument[];
  try {
    documents = parseYaml(text);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    // There is no telling where the data ends.
    return blank(text, [[0, text.length]]);
  }
  const secrets = new SecretNodes(documents);
  for (const shared of secrets.sharedTexts) concealed.add(shared);
  const texts = [...concealed];
  return documents.map((document) => maskDocument(document, secrets.found, texts)).join('');
}

function maskDocument({ text, root }: YamlDocument, secret: ReadonlySet<Node>, concealed: string[]): string {
  const ranges: Range[] = [];
  const holdsConcealed = (part: string): boolean => concealed.some((hidden) => part.includes(hidden));
  const hideComments = (start: number, end: number, when: (comment: string) => boolean): void => {
    for (const { 0: comment, index } of text.slice(start, end).matchAll(COMMENT))
      if (when(comment)) ranges.push([start + index, start + index + comment.length]);
  };
  const visit = (node: Node, withinSecret: boolean): void => {
    const isSecret = withinSecret || secret.has(node);
    if (isSecret && !withinSecret) {
      // People keep the previous password in a comment.
      COMMENTS_THAT_FOLLOW.lastIndex = node.end;
      hideComments(node.slot, node.end + (COMMENTS_THAT_FOLLOW.exec(text)?.[0].length ?? 0), () => true);
    }
    if (node.type === 'scalar') {
      const written = text.slice(node.start, node.end);
      if (isSecret || holdsConcealed(String(node.value)) || holdsConcealed(written))
        ranges.push([node.start, node.end]);
    } else if (isCollection(node)) {
      // In `{password:hunter2}`, the value is part of the key.
      if (isSecret && node.rigid) ranges.push([node.start, node.end]);
      else for (const inner of node.children) visit(inner, isSecret);
    }
  };
  if (root) visit(root, false);
  if (concealed.length > 0) hideComments(0, text.length, holdsConcealed);
  return blank(text, ranges);
}

/** Keeps line breaks and indentation, so that line numbers hold. */
function blank(text: string, ranges: Range[]): string {
  const merged: Range[] = [];
  for (const [start, end] of ranges.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  let result = '';
  let at = 0;
  for (const [start, end] of merged) {
    result += text.slice(at, start) + text.slice(start, end).replace(/[^ \t\r\n][^\r\n]*/g, HIDDEN);
    at = end;
  }
  return result + text.slice(at);
}
