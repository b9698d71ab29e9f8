import type * as Yaml from 'yaml';
import { escapeCharacter } from './strings.ts';

/** The first document as kyaml writes it back: comments, order and styles stay, and the layout is its own. */
export function reformatAsKyaml(text: string): string {
  // Loaded late: few builds edit YAML inside a string.
  const { isCollection, isNode, isPair, isScalar, parseDocument, visit } = require('yaml') as typeof Yaml;
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
  // Our own reader has accepted the text, and this one is stricter.
  document.errors = [];
  if (document.directives) Object.assign(document.directives, { docStart: null, docEnd: false });

  let afterFolded = false;
  visit(document, (role, node, ancestors) => {
    if (isPair(node) && isScalar(node.key) && isNode(node.value))
      keepCommentByKey(text, node.key, node.value);
    if (!isNode(node)) return;
    // Only a comment that closes an entry keeps the blank line after it.
    if (node.spaceBefore) node.commentBefore &&= node.commentBefore.replace(/\n+$/, '');
    node.spaceBefore = afterFolded;
    afterFolded =
      isScalar(node) && node.type === 'BLOCK_FOLDED' && /(?:^|\n)\S.*\n$/.test(String(node.value));
    if (!isScalar(node) || typeof node.value !== 'string') return;
    // go-yaml escapes an emoji. Two NULs hold the backslash's place, and bring the double quotes.
    node.value = node.value.replace(
      /[\u{10000}-\u{10ffff}]/gu,
      (character) => `\0\0${escapeCharacter(character).slice(1)}`,
    );
    if (node.type !== 'PLAIN') return;
    if (role === 'key' && node.value === '<<') node.tag = 'tag:yaml.org,2002:merge';
    if (/[:?]/.test(String(node.value)) && ancestors.some((outer) => isCollection(outer) && outer.flow))
      node.type = 'QUOTE_SINGLE';
  });
  return document
    .toString({
      indentSeq: false,
      lineWidth: 0,
      flowCollectionPadding: false,
      doubleQuotedMinMultiLineLength: Infinity,
    })
    .replaceAll('\\0\\0U', '\\U');
}

/** The library would move the comment of `key: # comment` to the next line. */
function keepCommentByKey(text: string, key: Yaml.Scalar, value: Yaml.Node): void {
  if (!value.commentBefore || !/^[ \t]*:[ \t]+#/.test(text.slice(key.range?.[1], value.range?.[0]))) return;
  const [first, ...rest] = value.commentBefore.split('\n');
  key.comment = first ?? null;
  value.commentBefore = rest.join('\n');
}
