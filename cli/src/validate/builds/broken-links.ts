import { Links, describeId, idOf, isKind, type Referent, type ResolvedSelector } from '@krm-fleet/kubernetes';
import { keyOfOrigin } from '@krm-fleet/kustomize';
import { findItem, setOf, type Item } from '@krm-fleet/runtime';
import { valueAt, type Path } from '@krm-fleet/yaml';
import type { Rendering } from '../../deployments/index.ts';
import { overlaps } from '../unknown-values.ts';
import { harmOf } from './harm.ts';
import type { KustomizeFault } from './kustomize-faults.ts';

type Judgement = Partial<Pick<KustomizeFault, 'severity' | 'code' | 'message'>>;

/** The references and selectors that find something else in kustomize's result than in the right one. */
export class BrokenLinks {
  private readonly right: Links;
  private readonly wrong: Links;

  /** Both are traced. */
  constructor(
    ours: Rendering,
    private readonly theirs: Rendering,
  ) {
    this.right = new Links(setOf(ours.items));
    this.wrong = new Links(setOf(theirs.items));
  }

  /** For a field in which the two forms of a resource differ, for this reason. */
  at(ours: Item, theirs: Item, path: Path, reason: string): Judgement | undefined {
    return this.reference(ours, theirs, path) ?? this.selector(ours, theirs, path, reason);
  }

  private reference(ours: Item, theirs: Item, path: Path): Judgement | undefined {
    // A reference's namespace or kind stands beside its name.
    const isBeside = (own: Path): boolean =>
      /^(?:namespace|kind)$/.test(String(path.at(-1))) &&
      own.length === path.length &&
      overlaps(own.slice(0, -1), path);
    const referentsIn = (links: Links, { value }: Item): Referent[] =>
      links.referencesOf(value).flatMap(({ referents, path: pathOf }) => {
        const own = referents.length > 0 ? pathOf() : undefined;
        // One that kustomize has dropped with its list item is another fault.
        const isThere = own && valueAt(theirs.value, own.slice(0, -1)) !== undefined;
        return isThere && (overlaps(own, path) || isBeside(own)) ? referents : [];
      });
    const [meant, found] = [referentsIn(this.right, ours), referentsIn(this.wrong, theirs)];
    const isFound = ({ id }: Referent): boolean =>
      found.some((each) => describeId(each.id) === describeId(id));
    const isDangling = meant.length > found.length;
    // A referent may have another name in kustomize's result, and be the one that is meant all the same.
    const lost = meant.find((each) => !isFound(each) && (isDangling || this.isStillThere(each)));
    if (!lost) return undefined;

    const [other] = isDangling ? [] : found;
    const outcome = other
      ? `kustomize points it at ${describeId(other.id)}`
      : 'kustomize does not make it follow, so it points at nothing';
    const advice = this.adviceFor(ours, path, lost, other !== undefined);
    return {
      severity: 'error',
      code: 'dangling-reference',
      message: `means ${describeId(lost.id)}, but ${outcome}; ${advice}`,
    };
  }

  /** Whether kustomize's result has it under the same id. */
  private isStillThere({ id }: Referent): boolean {
    return this.theirs.items.some(({ value }) => describeId(idOf(value)) === describeId(id));
  }

  private adviceFor({ value }: Item, path: Path, referent: Referent, isMisled: boolean): string {
    const cause = this.theirs.faults.find(
      (fault) => fault.key === originOf(referent) && fault.path.at(-1) === 'name',
    );
    if (cause) return `${cause.reason}; ${harmOf('value', cause.reason).advice}`;
    if (isMisled || referent.isMade || valueAt(value, path) !== referent.id.name)
      return 'set it with a patch or a replacement';
    const keys = path.filter((key) => typeof key === 'string').map((key) => key.replaceAll('/', '\\/'));
    const entry = `{kind: ${referent.id.kind}, fieldSpecs: [{kind: ${value.kind}, path: ${keys.join('/')}}]}`;
    return `add \`nameReference: [${entry}]\` to a file under \`configurations\``;
  }

  private selector(ours: Item, theirs: Item, path: Path, reason: string): Judgement | undefined {
    const selectorsIn = (links: Links, { value }: Item): ResolvedSelector[] =>
      links.selectorsOf(value).filter((each) => overlaps(each.path(), path));
    const count = (selectors: ResolvedSelector[]): number =>
      selectors.reduce((sum, { selected }) => sum + selected.length, 0);
    const [right, wrong] = [selectorsIn(this.right, ours), selectorsIn(this.wrong, theirs)];
    if (wrong.length === 0) return undefined;
    if (count(wrong) < count(right))
      return {
        severity: 'error',
        code: 'dangling-selector',
        message: `no longer selects what it did: ${reason}`,
      };
    // A Service that gains a selector has its own endpoints overwritten.
    if (wrong.length > right.length && isKind(theirs.value, '', 'Service'))
      return { severity: valueAt(theirs.value, ['spec', 'type']) === 'ExternalName' ? undefined : 'error' };
    return count(wrong) === 0 ? { severity: 'warning' } : undefined;
  }
}

function originOf({ resource }: Referent): string | undefined {
  const item = findItem(resource);
  return item && keyOfOrigin(item);
}
