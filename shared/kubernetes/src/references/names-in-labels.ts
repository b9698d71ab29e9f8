import { child, setChild, textOf } from '@krm-fleet/yaml';
import { withOrdinalOf } from '../facts/name-templates.ts';
import type { KnownResources } from '../history.ts';
import { fieldPath } from '../input-error.ts';
import { describeResource, idOf, type Resource } from '../resource.ts';
import {
  acceptValues,
  expressionsOf,
  matchLabelsOf,
  requirementsOf,
  textsIn,
  type LabelSelector,
} from '../selection/label-selectors.ts';
import type { Labelled } from '../selection/labelled.ts';
import { canBe } from '../selection/pool.ts';
import { Selections } from '../selection/selections.ts';
import type { Field, Referrer, RepairOptions } from './repair.ts';
import { narrow } from './resolver.ts';

/** Controllers label pods with their owner's name, so a selector for such a label follows the owner's rename. */
export function followNamesInLabels(
  resources: KnownResources,
  moves: Referrer[],
  options: RepairOptions,
): void {
  const { facts } = resources.kinds;
  const renamed = moves.filter(
    ({ resource, before, earlier, after }) =>
      facts.of(resource).makes.some(({ labels }) => labels) &&
      [before, ...earlier].some(({ name }) => name !== after.name),
  );
  if (renamed.length > 0) new Follower(resources, moves, options).run(renamed);
}

class Follower {
  private readonly moves: Map<Resource, Referrer>;
  private readonly selections: Selections;
  private readonly known = new Map<readonly Labelled[], Map<string, string[]>>();

  constructor(
    resources: KnownResources,
    moves: Referrer[],
    private readonly options: RepairOptions,
  ) {
    this.moves = new Map(moves.map((move) => [move.resource, move]));
    this.selections = new Selections(resources, options.workloads, (resource) => {
      const move = this.moves.get(resource);
      return move ? [...move.earlier, move.before] : [];
    });
  }

  run(renamed: Referrer[]): void {
    const pods = renamed.flatMap(({ resource }) => this.selections.labelledIn(resource));
    const keys = new Set(pods.flatMap(({ formerLabels }) => [...(formerLabels?.keys() ?? [])]));
    for (const referrer of this.moves.values()) {
      for (const selector of this.selections.selectorsOf(referrer.resource)) {
        if (!requirementsOf(selector).some(({ key }) => keys.has(key))) continue;
        const selected = this.selections.select(selector);
        for (const key of keys) this.follow(selector, key, selected, referrer);
      }
    }
    for (const pod of pods) this.keepCopiesTrue(pod);
  }

  private follow(
    selector: LabelSelector,
    key: string,
    selected: readonly Labelled[],
    referrer: Referrer,
  ): void {
    const { resource } = selector;
    const owner = selected.find(({ formerLabels }) => formerLabels?.has(key))?.resource;
    if (!owner) return;
    const change = (field: Field, old: string[], write: (values: string[]) => boolean): void => {
      const values = [...new Set(old.flatMap((value) => this.valuesFor(key, value, selected, referrer)))];
      if (String(values) === String(old) || this.options.excludes(resource, field)) return;
      const path = fieldPath(resource, field.holder, field.key);
      if (write(values)) return this.options.followed(field, idOf(owner));
      const message = `can no longer select all its pods, since those of ${describeResource(owner)} carry its new name; select them by another label`;
      this.options.warn(message, resource, path, 'selector-changed');
    };
    const labels = matchLabelsOf(selector);
    for (const term of expressionsOf(selector)) {
      if (term.key === key && term.operator === 'In')
        change({ holder: term, key: 'values' }, textsIn(term.values), (values) => !!(term.values = values));
    }
    if (labels && child(labels, key) !== undefined)
      change({ holder: labels, key }, [textOf(labels, key) ?? ''], (values) =>
        acceptValues(selector, key, values),
      );
  }

  /** What the pods have now that had this value. */
  private valuesFor(key: string, value: string, selected: readonly Labelled[], referrer: Referrer): string[] {
    const known = this.known.get(selected) ?? new Map<string, string[]>();
    this.known.set(selected, known);
    const question = JSON.stringify([key, value, referrer.history?.prefixes, referrer.history?.suffixes]);
    let values = known.get(question);
    if (values) return values;

    const had = ({ labels, formerLabels }: Labelled): boolean =>
      [labels.get(key), ...(formerLabels?.get(key) ?? [])].some((label) => canBe(label, value));
    const pods = selected.filter(had);
    const owners = pods.flatMap(({ resource }) => this.moves.get(resource) ?? []);
    const meant = new Set(narrow(owners, { name: '' }, referrer).map(({ resource }) => resource));
    const present = pods.flatMap(({ resource, labels }) => {
      const label = labels.get(key) ?? value;
      return !meant.has(resource) ? [] : canBe(label, value) ? value : withOrdinalOf(label, value);
    });
    known.set(question, (values = present.length > 0 ? [...new Set(present)] : [value]));
    return values;
  }

  /** People repeat such a label in the pods' metadata, where it would otherwise contradict the selectors. */
  private keepCopiesTrue({ resource, written, labels, formerLabels }: Labelled): void {
    const own = child(resource.spec, 'selector');
    for (const [key, former] of formerLabels ?? []) {
      // A workload's template must go on matching its own selector, as both are written.
      if ((child(own, key) ?? child(child(own, 'matchLabels'), key)) !== undefined) continue;
      if (!written || !former.includes(textOf(written, key) ?? '')) continue;
      if (this.options.excludes(resource, { holder: written, key })) continue;
      setChild(written, key, labels.get(key) ?? '');
      this.options.followed({ holder: written, key }, idOf(resource));
    }
  }
}
