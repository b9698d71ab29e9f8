import { traceAt, type Item, type Trace } from '@krm-fleet/runtime';
import { isContainer, valueAt, type Path } from '@krm-fleet/yaml';
import { keyOfOrigin, type Difference } from './compare.ts';

/** What kustomize's dialect said of itself as it went wrong. */
export interface KustomizeFault {
  /** The `keyOfOrigin` of the resource. */
  key: string;
  path: Path;
  reason: string;
}

export interface Reason {
  /** Stable, and says which kind of step went wrong. */
  topic: string;
  text: string;
  /** What wrote the value that differs. */
  trace: Trace | undefined;
}

/** By the step that wrote the field: when only ours did, when only kustomize's did, and when both did. */
// prettier-ignore
const REASONS: [topic: string, step: RegExp, onlyOurs: string, onlyTheirs: string, both: string][] = [
  ['hash', /^hash/,
    'kustomize forgets to hash the name',
    'kustomize hashes a name that wants no hash',
    'the content differs, and so does the hash in its name'],
  ['reference', /^references|: (?:references|follows )/,
    'kustomize does not follow this reference when what it names is renamed or moved, and leaves it dangling',
    'kustomize rewrites this as a reference to a resource that it does not mean',
    'kustomize points this reference at another name than the one that its referent ends with'],
  ['namespace', /^(?:namespace|NamespaceTransformer|scope)/,
    'kustomize leaves this behind in the old namespace',
    'kustomize moves something that is not among the resources, or has no namespace',
    'kustomize gives this another namespace'],
  ['name', /^(?:name(?:Pre|Suf)fix|(?:Prefix|Suffix)+Transformer)/,
    'kustomize skips this field, since a narrower field spec hides the one that reaches it',
    'kustomize changes a name that is dictated by something else',
    'kustomize adds the text once for each field spec that reaches the field'],
  ['label', /^(?:labels|commonLabels|LabelTransformer)/,
    'kustomize does not give the label here, so selectors and what they select no longer agree',
    'kustomize adds the label here, which changes what is selected or is no part of this kind',
    'kustomize labels a selector and what it selects differently'],
  ['annotation', /^(?:commonAnnotations|AnnotationsTransformer)/,
    'kustomize misses this pod template',
    'kustomize annotates a pod template that this kind does not have',
    'kustomize writes other annotations here'],
  ['image', /^(?:images|ImageTagTransformer)/,
    'kustomize misses this image',
    'kustomize changes an image that the entry does not name',
    'kustomize makes a broken reference of this image: it repeats the suffix, or gives it two tags'],
  ['replicas', /^(?:replicas|ReplicaCountTransformer)/,
    'kustomize misses this count',
    'kustomize sets a count that the entry does not name',
    'kustomize keeps the quotes of the old value, and the API server rejects a string'],
  ['replacement', /^(?:replacements|(?:Replacement|ValueAdd)Transformer)/,
    'kustomize does not write this field',
    'kustomize also writes a field that only resembles the one that is named',
    'kustomize writes a value of another type or form than the field needs'],
  ['var', /^vars/,
    'kustomize leaves this var unexpanded',
    'kustomize expands this twice, or takes it for a field that it is not',
    'kustomize gives the value the type of the var, and not the one that the field needs'],
  ['generator', /Generator/,
    'kustomize loses this when it generates or merges',
    'kustomize resets this when it merges',
    'kustomize resets this when it merges'],
  ['patch', /^patches|^Patch/,
    'kustomize does not carry out this part of the patch',
    'kustomize changes a field that the patch does not ask it to',
    'kustomize merges the patch into another value than the one that it asks for'],
];

function overlaps(a: Path, b: Path): boolean {
  return a.every(
    (key, depth) =>
      depth >= b.length || key === b[depth] || (typeof key === 'number' && typeof b[depth] === 'number'),
  );
}

/** The trace of the field, or of the first thing in it that a step wrote. */
function writerOf(item: Item | undefined, path: Path): Trace | undefined {
  if (!item || valueAt(item.value, path) === undefined) return undefined;
  const search = (trace: Trace): Trace | undefined =>
    trace.cause === undefined ? [...(trace.fields?.values() ?? [])].map(search).find(Boolean) : trace;
  return search(traceAt(item, path));
}

/** Needs builds that kept their journals. */
export function reasonFor({ ours, theirs, path }: Difference, faults: readonly KustomizeFault[]): Reason {
  const item = ours ?? theirs;
  const [own, other] = [writerOf(ours, path), writerOf(theirs, path)];
  const trace = own ?? other ?? (item && traceAt(item, path));
  const known = faults.filter(({ key }) => item && key === keyOfOrigin(item));
  const fault = known.findLast((each) => overlaps(each.path, path));
  if (fault) return { topic: 'value', text: fault.reason, trace };
  if (!ours || !theirs) {
    const text = ours
      ? 'kustomize loses this resource'
      : 'kustomize keeps this resource, which is not asked for';
    return { topic: 'resource', text, trace };
  }
  if (path.join('.') === 'metadata.namespace' && valueAt(ours.value, path) === undefined)
    return {
      topic: 'scope',
      text: `kustomize gives it a namespace, though a ${ours.value.kind} is cluster-scoped`,
      trace,
    };

  const [ourRow, theirRow] = [own, other].map((each) =>
    REASONS.findIndex(([, step]) => step.test(each?.cause ?? '')),
  );
  const topics = [ourRow, theirRow].map((row = -1) => REASONS[row]?.[0]).join(' ');
  if (/^(?:label|annotation) (?:patch|replacement)$/.test(topics)) {
    const text = "kustomize changes this too, though only the entry in the resource's own metadata is named";
    return { topic: 'value', text, trace: other };
  }
  // Where two steps are involved, the table's order says which one explains the other.
  const rows = [ourRow, theirRow].filter((row) => row !== undefined && row >= 0) as number[];
  const row = Math.min(...rows);
  const [topic, , onlyOurs, onlyTheirs, both] = REASONS[row] ?? [];
  if (topic && onlyOurs && onlyTheirs && both)
    return {
      topic,
      text: ourRow === theirRow ? both : row === ourRow ? onlyOurs : onlyTheirs,
      trace: row === ourRow ? own : other,
    };
  const isLost = valueAt(theirs.value, path) === undefined || isContainer(valueAt(ours.value, path));
  const text =
    known.at(-1)?.reason ?? `kustomize ${isLost ? 'loses' : 'changes'} this, though nothing asks it to`;
  return { topic: 'value', text, trace };
}
