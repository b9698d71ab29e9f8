import { describeResource, groupOf, isCrd, isText, type Resource } from '@krm-fleet/kubernetes';
import { keyOfOrigin } from '@krm-fleet/kustomize';
import type { Item } from '@krm-fleet/runtime';
import { Validator } from '@krm-fleet/validator';
import { equal, valueAt } from '@krm-fleet/yaml';
import type { Rendering } from '../../deployments/index.ts';
import { checkResource, type Check } from '../check.ts';

/** Keeps the time in line with the number of builds where each gives a resource another form. */
const MOST_COMPARED = 8;

/** One of the forms that builds give a resource of the sources. */
interface Variant {
  item: Item;
  /** Without and with open variables. */
  checks: [Map<Validator, Check[]>, Map<Validator, Check[]>];
  /** If it is a CRD. */
  validator?: Validator;
}

/** Judges built resources. Most come out of many builds the same, and are judged and kept once. */
export class Verdicts {
  private readonly variants = new Map<string, Variant[]>();

  constructor(private readonly validator: Validator) {}

  /** An item that is the same as this one, and stands for all that are. */
  representative(item: Item): Item {
    return this.variantOf(item).item;
  }

  /** For each item. A build's own CRDs, which it may have patched, win over the repository's. */
  of({ items, hasOpenVariables }: Rendering): Check[][] {
    const variants = items.map((item) => this.variantOf(item));
    const own = new Map(
      variants.filter(({ item }) => isCrd(item.value)).map((crd) => [kindDefinedBy(crd.item.value), crd]),
    );
    return variants.map(({ item: { value, origin }, checks }) => {
      const crd = this.validator.isSkipped(value) ? undefined : own.get(`${groupOf(value)}/${value.kind}`);
      const validator = crd ? (crd.validator ??= new Validator([crd.item.value])) : this.validator;
      const known = checks[hasOpenVariables ? 1 : 0];
      let found = known.get(validator);
      if (!found) known.set(validator, (found = checkResource(value, origin, validator, hasOpenVariables)));
      return found;
    });
  }

  private variantOf(item: Item): Variant {
    const key = `${keyOfOrigin(item)} ${describeResource(item.value)}`;
    const known = this.variants.get(key) ?? [];
    let variant = known.find((each) => equal(each.item.value, item.value));
    if (!variant) {
      variant = { item, checks: [new Map<Validator, Check[]>(), new Map<Validator, Check[]>()] };
      this.variants.set(key, [variant, ...known.slice(0, MOST_COMPARED - 1)]);
    }
    return variant;
  }
}

function kindDefinedBy(crd: Resource): string {
  return [valueAt(crd, ['spec', 'group']), valueAt(crd, ['spec', 'names', 'kind'])].filter(isText).join('/');
}
