import {
  InputError,
  isResource,
  isText,
  nameOf,
  openLists,
  type Problem,
  type Resource,
} from '@krm-fleet/kubernetes';
import { Budget, parseFile, positionIn, type Host, type Origin } from '@krm-fleet/runtime';
import { child, describeType, isMap, type Value, type YamlDocument } from '@krm-fleet/yaml';

export interface ReadResource {
  /** Never changed: each use takes a copy. */
  value: Resource;
  origin: Origin;
  /** kustomize opens most Lists by way of JSON. */
  throughJson: boolean;
}

/** A file of resources, which is parsed when a build first needs it. */
export class ResourceFile {
  private known: ReadResource[] | InputError | undefined;

  constructor(
    /** As messages show it. */
    readonly name: string,
    readonly size: number,
    private readonly text: () => string,
    private readonly host: Host,
  ) {}

  /** Throws InputError. */
  resources(): readonly ReadResource[] {
    try {
      this.known ??= readResources(this.name, this.text(), this.host);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.known = error;
    }
    if (this.known instanceof InputError) throw this.known;
    return this.known;
  }
}

/** As kustomize reads them: the items of Lists come last, and the apiVersion may be missing. Throws InputError. */
export function readResources(file: string, text: string, host: Host): ReadResource[] {
  const parse = (): YamlDocument[] =>
    parseFile(file, text, { schema: 'kustomize', budget: new Budget(host) });
  const documents = withoutPositions(parse(), parse).filter(({ value }) => !isEmpty(value));
  const problems: Problem[] = [];
  const [plain, listed]: [ReadResource[], ReadResource[]] = [[], []];
  for (const document of documents) {
    if (isMap(document.value)) document.value.apiVersion ??= isOpened(document.value) ? 'v1' : '';
    for (const { value, path, list } of openLists(document.value)) {
      const origin = { file, document, path };
      if (isEmpty(value)) continue;
      if (isMap(value)) value.apiVersion ??= '';
      const message = whyNoResource(value);
      const isUntouched =
        !list || (documents.length === 1 && path.length === 2 && /^(?:Resource)?List$/.test(list.kind));
      if (message)
        problems.push({ severity: 'error', code: 'not-a-resource', message, ...positionIn(origin) });
      else (list ? listed : plain).push({ value: value as Resource, origin, throughJson: !isUntouched });
    }
  }
  if (problems.length > 0) throw InputError.of(problems);
  return [...plain, ...listed];
}

const isEmpty = (value: Value): boolean =>
  value === null || (isMap(value) && Object.keys(value).length === 0);

const isOpened = (value: Value): boolean => {
  const kind = child(value, 'kind');
  return isText(kind) && kind.endsWith('List') && child(value, 'items') !== undefined;
};

function whyNoResource(value: Value): string | undefined {
  if (!isMap(value)) return `expected a Kubernetes resource, but found ${describeType(value)}`;
  if (!isText(value.kind) || (value.apiVersion !== '' && !isResource(value)))
    return 'this is not a Kubernetes resource: it needs an apiVersion and a kind; add those, or take the file off the list';
  const isNamed = nameOf(value) !== '' || isText(child(value.metadata, 'generateName'));
  return isNamed || value.kind.endsWith('List') ? undefined : `this ${value.kind} needs a metadata.name`;
}

/** Positions take most of a parsed file's memory, and only a message or an explanation wants one. */
function withoutPositions(documents: YamlDocument[], parseAgain: () => YamlDocument[]): YamlDocument[] {
  let again: YamlDocument[] | undefined;
  const rootOf = (index: number): YamlDocument['root'] => (again ??= parseAgain())[index]?.root;
  return documents.map(
    ({ text, stream, offset, value }, index) =>
      new UnplacedDocument(text, stream, offset, value, index, rootOf),
  );
}

class UnplacedDocument implements YamlDocument {
  constructor(
    readonly text: string,
    readonly stream: string,
    readonly offset: number,
    public value: Value,
    private readonly index: number,
    private readonly rootOf: (index: number) => YamlDocument['root'],
  ) {}

  get root(): YamlDocument['root'] {
    return this.rootOf(this.index);
  }
}
