import { isXrd } from '@krm-fleet/crossplane';
import { perKind, splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import type { Origin } from '@krm-fleet/runtime';
import { isMap } from '@krm-fleet/yaml';
import { builtInCheck } from './built-in/built-in.ts';
import { unservedFault } from './built-in/unserved.ts';
import type { Check, ClusterSettings } from './checks/basics.ts';
import { checkXrd } from './checks/crd/xrd.ts';
import { Constraints } from './custom/constraints.ts';
import { customCheck } from './custom/custom.ts';
import { Definitions } from './custom/definitions.ts';
import { Cursor } from './cursor.ts';
import { lostSecretValues } from './lost-values.ts';
import type { Verdict } from './verdict.ts';

/** Gives the verdict of an API server that is asked to create a resource, with strict field validation. */
export class Validator {
  private readonly definitions: Definitions;
  private readonly constraints = new Constraints();
  private readonly checkFor = perKind(
    (resource) => builtInCheck(resource) ?? this.definedCheck(resource) ?? unservedFault(resource),
  );

  /** Takes the CRDs and XRDs among `definitions`. Where two define the same version of a kind, the later wins. */
  constructor(
    definitions: readonly Resource[],
    private readonly cluster: ClusterSettings = { nodePortRange: [1, 65_535] },
  ) {
    this.definitions = new Definitions(definitions);
  }

  /** Never changes the resource. `origin` is its text, if it has one. Throws InputError if it needs an XRD that is malformed. */
  validate(resource: Resource, origin?: Origin): Verdict {
    const check = this.checkFor(resource);
    if (!check) return { status: 'missingSchema', faults: [] };
    const root = Cursor.root(resource);
    check(root, this.cluster);
    if (isXrd(resource) && root.faults.length === 0) checkXrd(root);
    if (origin) root.faults.push(...lostSecretValues(resource, origin));
    return { status: root.faults.length > 0 ? 'invalid' : 'valid', faults: root.faults };
  }

  /** For the input of a Composition's pipeline step, which is never stored and so needs no name. */
  validateInput(input: Resource): Verdict {
    const metadata = input.metadata ?? {};
    return this.validate(isMap(metadata) ? { ...input, metadata: { ...metadata, name: 'input' } } : input);
  }

  private definedCheck({ apiVersion, kind }: Resource): Check | undefined {
    const { group, version: name } = splitApiVersion(apiVersion);
    const versions = this.definitions.versionsOf(group, kind);
    if (versions.length === 0) return undefined;
    const found = versions.find(({ version }) => version.name === name);
    if (found?.version.served === true) return customCheck(found.crd, found.version, this.constraints);

    const served = versions.flatMap(({ version }) =>
      version.served === true && version.name !== name ? [`${group}/${version.name as string}`] : [],
    );
    const advice =
      served.length > 0 ? `use ${[...new Set(served)].join(' or ')}` : 'its definition serves no version';
    return (root) => root.at('apiVersion').invalid(`does not serve ${kind}; ${advice}`);
  }
}
