import { YamlError, parseYaml, renderDocument, type Path, type YamlDocument } from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import { isSecret, type Resource } from '../resource.ts';
import { decodeBase64, encodeBase64 } from './base64.ts';

/** JSON or YAML that a string holds. */
export interface Embedded {
  /** The first document with data, or an empty one. Edit its value in place. */
  document: YamlDocument;
  /** Whether the string was base64, which no map or list can be mistaken for. */
  decoded: boolean;
  /** The string again, with only the edits changed. */
  render(): string;
}

/** `path` is where the string stands. Throws InputError if it is neither JSON nor YAML. */
export function openEmbedded(text: string, mayBeEncoded: boolean, resource: Resource, path: Path): Embedded {
  const plain = mayBeEncoded ? decodeBase64(text) : undefined;
  const documents = parse(plain ?? text, resource, path);
  const document = documents.find(({ value }) => value !== null) ?? (documents[0] as YamlDocument);
  return {
    document,
    decoded: plain !== undefined,
    render() {
      const result = documents.map((each) => (each === document ? renderDocument(each) : each.text)).join('');
      if (plain === undefined) return result;
      return result === plain ? text : encodeBase64(result);
    },
  };
}

function parse(text: string, resource: Resource, path: Path): YamlDocument[] {
  try {
    return parseYaml(text);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    const reason = isSecret(resource) ? '' : `: ${error.message}`;
    const message = `the path goes on into this string, whose line ${error.line} is neither JSON nor YAML${reason}`;
    throw new InputError(message, resource, path);
  }
}
