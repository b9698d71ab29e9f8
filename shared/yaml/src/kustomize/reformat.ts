import type * as Yaml from 'yaml';

/** The first document as kyaml writes it back: comments, order and styles stay, and the layout is its own. */
export function reformatAsKyaml(text: string): string {
  // Loaded late: few builds edit YAML inside a string.
  const { isCollection, isScalar, parseDocument, visit } = require('yaml') as typeof Yaml;
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
  document.errors = [];
  if (document.directives) Object.assign(document.directives, { docStart: null, docEnd: false });
  visit(document, (_, node) => {
    if (isScalar(node) || isCollection(node)) node.spaceBefore = false;
  });
  return document.toString({
    indentSeq: false,
    lineWidth: 0,
    flowCollectionPadding: false,
    doubleQuotedMinMultiLineLength: Infinity,
  });
}
