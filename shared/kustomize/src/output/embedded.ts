import {
  asRfc3339,
  child,
  childKeys,
  goString,
  isContainer,
  keysOf,
  parseYaml,
  reformatAsKyaml,
  styleOf,
  type Container,
  type Key,
} from '@krm-fleet/yaml';

/**
 * The JSON or YAML inside a string, as kustomize's replacements print it after an edit.
 * `original` is the text before the edit, which decides the format.
 */
export function reformatEmbedded(text: string, original = text): string {
  if (!/^\s*[[{]/.test(original)) return reformatAsKyaml(text).trim();
  const value = parseYaml(text, { schema: 'kustomize' })[0]?.value ?? null;
  return styledJson([value], 0, original.includes('\n') && original.includes('  ') ? '\n' : '');
}

/** `newLine` is a line break and its indent, or empty for compact JSON. */
function styledJson(container: Container, key: Key, newLine: string): string {
  const value = child(container, key) ?? null;
  if (typeof value === 'string')
    return goString((styleOf(container, key) === 'timestamp' && asRfc3339(value)) || value);
  if (!isContainer(value)) return styleOf(container, key) === 'valueless-in-flow' ? '""' : String(value);
  const inner = newLine && `${newLine}  `;
  const entries = Array.isArray(value)
    ? childKeys(value).map((index) => styledJson(value, index, inner))
    : keysOf(value)
        .sort()
        .map((name) => `${goString(name)}:${newLine && ' '}${styledJson(value, name, inner)}`);
  const body = entries.length === 0 ? '' : inner + entries.join(`,${inner}`) + newLine;
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}
