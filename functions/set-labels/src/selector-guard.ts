import {
  Selections,
  isBuiltInKind,
  matchLabelsOf,
  requirementsOf,
  type LabelSelector,
  type Labelled,
  type Workload,
} from '@krm-fleet/kubernetes';
import {
  isKind,
  isMap,
  nameOf,
  textOf,
  valueAt,
  type Context,
  type Mapping,
  type Resource,
} from '@krm-fleet/sdk';
import type { TargetField, Targets } from '@krm-fleet/transform';
import { child, setChild } from '@krm-fleet/yaml';
import { BareServices } from './bare-services.ts';
import { Relabelling, type Entries } from './relabelling.ts';
import { selectedWith, withhold } from './withheld.ts';

export interface GuardOptions {
  entries: Entries;
  workloads: readonly Workload[];
  /** A step that labels no pods can only be aimed at the selectors that its fields name. */
  labelsPods: boolean;
  /** The config says which selectors to leave, which settles it where the input has no pods to judge by. */
  choosesSelectors: boolean;
  skips(resource: Resource): boolean;
}

/** A selector that the step's fields name, or whose labels the step may overwrite. */
interface Watched {
  selector: LabelSelector;
  /** The labels that its field would give it. */
  offered: Entries;
  selected: readonly Labelled[];
}

/** Keeps every known selector selecting what it did. Call `takes`, then `read`, then label, then `finish`. */
export class SelectorGuard {
  private readonly before: Selections;
  private readonly bareServices: BareServices;
  /** By the map that holds their labels, or would. */
  private readonly selectors = new Map<Mapping, LabelSelector>();
  private readonly offers = new Map<LabelSelector, Entries>();
  private readonly watched: Watched[] = [];

  constructor(
    private readonly context: Context,
    private readonly targets: Targets,
    private readonly options: GuardOptions,
  ) {
    const { resources } = context;
    this.before = new Selections(resources, options.workloads);
    this.bareServices = new BareServices(resources, this.before);
    for (const resource of resources.editable) {
      if (options.skips(resource)) continue;
      for (const selector of this.before.selectorsOf(resource)) this.selectors.set(selector.value, selector);
    }
  }

  /** Whether the field is a selector whose labels are for the guard to decide. */
  takes({ resource, parent, key, spec }: TargetField, offered: Entries): boolean {
    const held = child(parent, key);
    const isEmpty = !isMap(held) || Object.keys(held).length === 0;
    if (isEmpty && key === 'selector' && isKind(resource, '', 'Service')) {
      const isKnown = this.context.resources.kinds.facts.of(resource).selectors.length > 0;
      return isKnown && !(spec.create && this.bareServices.wantsSelector(resource, parent));
    }
    const selector =
      (isMap(held) && this.selectors.get(held)) || (key === 'matchLabels' && this.selectors.get(parent));
    if (!selector) return false;
    const isBuiltIn = isBuiltInKind(resource);
    if (isBuiltIn && this.before.looksElsewhere(selector)) return true;
    // An empty selector means every pod, as in a policy that denies all traffic.
    if (isEmpty) return !spec.create;
    if (!this.options.labelsPods) {
      this.selectors.delete(selector.value);
      return false;
    }
    this.offers.set(
      selector,
      offered.filter(([name]) => !this.targets.excludesPath(resource, spec.path, name)),
    );
    return true;
  }

  /** Notes what each selector selects while the labels are as they were. */
  read(): void {
    const keys = new Set(this.options.entries.map(([key]) => key));
    for (const selector of this.selectors.values()) {
      const offered = this.offers.get(selector) ?? [];
      if (offered.length > 0 || requirementsOf(selector).some(({ key }) => keys.has(key))) {
        this.watched.push({ selector, offered, selected: this.before.select(selector) });
      }
    }
  }

  finish(): void {
    if (this.watched.length === 0) return;
    const lists = this.watched.flatMap(({ offered, selected }) => (offered.length > 0 ? [selected] : []));
    for (const selected of new Set(lists)) this.adopt(selected);

    const after = new Selections(this.context.resources, this.options.workloads);
    const relabelling = new Relabelling(this.context, this.targets, this.before, after, this.options.entries);
    for (const { selector, offered, selected } of this.watched) {
      // Bases often leave their pods' labels to the kustomization.
      const mayWait =
        selected.length === 0 && requirementsOf(selector).every(({ operator }) => operator !== 'notin');
      const meant = mayWait ? after.select(selector) : selected;
      if (meant.length > 0 || offered.length === 0 || !mayWait) relabelling.keep(selector, meant, offered);
      else this.settleUnmatched(selector, offered, after);
    }
  }

  /** Pods of an undeclared kind, such as a Rollout's, gain the labels that a selector of theirs is to gain. */
  private adopt(selected: readonly Labelled[]): void {
    const { entries } = this.options;
    const canGain = ({ resource, source }: Labelled): boolean => {
      if (!this.targets.includes(resource) || source === 'operator') return false;
      if (source !== 'customTemplate') return true;
      const own =
        valueAt(resource, ['spec', 'selector', 'matchLabels']) ?? valueAt(resource, ['spec', 'selector']);
      return entries.every(([key, value]) => (child(own, key) ?? value) === value);
    };
    const custom = selected.filter(({ source }) => source === 'customTemplate');
    for (const { resource, written } of custom.length > 0 && selected.every(canGain) ? custom : []) {
      for (const [key, value] of entries)
        if (written && !this.targets.excludesField(resource, written, key)) setChild(written, key, value);
    }
  }

  /** It selects nothing in the input, so what it selects is elsewhere, unless something says otherwise. */
  private settleUnmatched(selector: LabelSelector, offered: Entries, after: Selections): void {
    const wouldSelect = selectedWith(selector, offered, after);
    // Only a user's own field names a custom kind's selector.
    const isAsked =
      !isBuiltInKind(selector.resource) ||
      (this.options.choosesSelectors && !this.bareServices.hasPodsNear());
    if (isAsked || (wouldSelect.length > 0 && isPlaceholder(selector, offered, wouldSelect)))
      for (const [key, value] of offered) setChild(matchLabelsOf(selector) ?? {}, key, value);
    else if (wouldSelect.length === 0) withhold(selector, offered, this.context);
  }
}

/** Whether a selector's values only hold a place for the labels, which would make it select these pods. */
function isPlaceholder(selector: LabelSelector, offered: Entries, pods: readonly Labelled[]): boolean {
  const { resource, holder } = selector;
  const labels = matchLabelsOf(selector) ?? {};
  if (offered.every(([key]) => /^$|\$[({]/.test(textOf(labels, key) ?? ''))) return true;
  if (holder !== resource.spec) return false;
  // A Service with no ports is a draft, and serves no pods yet.
  if (isKind(resource, '', 'Service') && holder.ports == null && holder.clusterIP !== 'None') return true;
  return pods.some((pod) => nameOf(pod.resource) === nameOf(resource));
}
