import { HIDDEN, TextSearch } from '@krm-fleet/runtime';
import { YamlError, isCollection, parseYaml, type Node, type YamlDocument } from '@krm-fleet/yaml';
import { SecretNodes, embedsSecret } from './secret-nodes.ts';

type Range = [start: number, end: number];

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
  const texts = concealed.size > 0 ? new TextSearch(concealed) : undefined;
  return documents.map((document) => maskDocument(document, secrets, texts)).join('');
}

function maskDocument(
  { text, root }: YamlDocument,
  secrets: SecretNodes,
  concealed: TextSearch | undefined,
): string {
  const ranges: Range[] = [];
  const holdsConcealed = (part: string): boolean => concealed?.occursIn(part) === true;
  const hideComments = (start: number, end: number, when?: (comment: string) => boolean): void => {
    for (const { 0: comment, index } of text.slice(start, end).matchAll(COMMENT))
      if (when?.(comment) ?? true) ranges.push([start + index, start + index + comment.length]);
  };
  /** `from` is the end of what stands before the node. `depth` counts the levels within secret data. */
  const visit = (node: Node, from: number, outerDepth: number): void => {
    const depth = outerDepth > 0 || secrets.found.has(node) ? outerDepth + 1 : 0;
    if (depth === 1 || secrets.holders.has(node)) {
      // People keep the previous password in a comment, above or below.
      COMMENTS_THAT_FOLLOW.lastIndex = node.end;
      hideComments(from, node.end + (COMMENTS_THAT_FOLLOW.exec(text)?.[0].length ?? 0));
    }
    // An unquoted password that starts with `&` or `!` is read as an anchor or a tag.
    if (depth > 0 && node.head < node.start)
      ranges.push([node.head, node.head + text.slice(node.head, node.start).trimEnd().length]);
    if (!isCollection(node)) {
      const isCopy =
        node.type === 'scalar' && [String(node.value), text.slice(node.start, node.end)].some(holdsConcealed);
      if (depth > 0 || isCopy) ranges.push([depth > 0 ? node.head : node.start, node.end]);
      // In `{password:hunter2}` and `password: {hunter: 2}`, a key is part of the secret.
    } else if (depth > 1 || (depth === 1 && (node.lacksIndicator || node.type === 'list')))
      ranges.push([node.head, node.end]);
    else node.children.forEach((inner, index) => visit(inner, node.children[index - 1]?.end ?? from, depth));
  };
  if (root) visit(root, 0, 0);
  const isCommentedOut = text.includes('#') && embedsSecret(text.match(COMMENT)?.join('\n'));
  if (isCommentedOut || concealed) hideComments(0, text.length, isCommentedOut ? undefined : holdsConcealed);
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
