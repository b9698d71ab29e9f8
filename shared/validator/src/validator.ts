import { isXrd } from '@krm-fleet/crossplane';
import { isComposition } from '@krm-fleet/crossplane/render';
import { perKind, splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import type { ConfigKind, Origin } from '@krm-fleet/runtime';
import { isMap, type Mapping } from '@krm-fleet/yaml';
import { builtInCheck } from './built-in/built-in.ts';
import { OUR_TABLE, type Table } from './built-in/table.ts';
import { newerKindNote, removedIn, unservedFault } from './built-in/unserved.ts';
import type { Check, ClusterSettings } from './checks/basics.ts';
import { checkXrd } from './checks/crd/xrd.ts';
import { checkComposition, type Schemas } from './composition/composition.ts';
import { Constraints } from './custom/constraints.ts';
import { customCheck } from './custom/custom.ts';
import { Definitions } from './custom/definitions.ts';
import { Cursor } from './cursor.ts';
import { lostSecretValues } from './lost-values.ts';
import { configCheck } from './schemas/configs.ts';
import { Documents } from './schemas/documents.ts';
import { jsonSchemaCheck, type JsonSchema } from './schemas/json-schema.ts';
import { kindsDefinedIn, slipFault } from './schemas/slips.ts';
import type { Verdict } from './verdict.ts';

export interface ValidatorOptions extends Partial<ClusterSettings> {
  /** OpenAPI documents. Their built-in kinds stand in for ours. */
  openApi?: readonly Mapping[];
  /** Asked once for each kind that nothing else defines. */
  jsonSchemaFor?: (resource: Resource) => JsonSchema | undefined;
  /** The functions' configs that a resource might be one of. */
  configKinds?: (resource: Resource) => readonly ConfigKind<unknown>[];
  /** Each is `Kind` or `group/version/Kind`. */
  skipKinds?: readonly string[];
}

/** Gives the verdict of an API server that is asked to create a resource, with strict field validation. */
export class Validator {
  private readonly definitions: Definitions;
  private readonly constraints = new Constraints();
  private readonly cluster: ClusterSettings;
  private readonly documents: Documents;
  private readonly checkFor = perKind((resource) => this.findCheck(resource));

  /** Takes the CRDs and XRDs among `given`. Where two define the same version of a kind, the later wins. */
  constructor(
    private readonly given: readonly Resource[],
    private readonly options: ValidatorOptions = {},
  ) {
    this.definitions = new Definitions(given);
    this.documents = new Documents(options.openApi ?? []);
    this.cluster = { nodePortRange: options.nodePortRange ?? [1, 65_535] };
  }

  isSkipped({ apiVersion, kind }: Resource): boolean {
    const { skipKinds = [] } = this.options;
    return skipKinds.length > 0 && (skipKinds.includes(kind) || skipKinds.includes(`${apiVersion}/${kind}`));
  }

  /** For what no server will see. Only the kinds of `configKinds` have a schema. */
  validateConfig(resource: Resource): Verdict {
    const check = configCheck(resource, this.options.configKinds?.(resource) ?? []);
    if (!check) return { status: 'missingSchema', faults: [] };
    const root = Cursor.root(resource);
    check(root, this.cluster);
    return { status: root.faults.length > 0 ? 'invalid' : 'valid', faults: root.faults };
  }

  /** Never changes the resource. `origin` is its text, if it has one. Throws InputError if it needs an XRD that is malformed. */
  validate(resource: Resource, origin?: Origin): Verdict {
    const check = this.checkFor(resource);
    if (typeof check !== 'function') return { status: 'missingSchema', faults: [], ...check };
    const root = Cursor.root(resource);
    check(root, this.cluster);
    if (isXrd(resource) && root.faults.length === 0) checkXrd(root);
    if (isComposition(resource)) checkComposition(root, this.schemas());
    if (origin) root.faults.push(...lostSecretValues(resource, origin));
    return { status: root.faults.length > 0 ? 'invalid' : 'valid', faults: root.faults };
  }

  /** For the input of a Composition's pipeline step, which is never stored and so needs no name. */
  validateInput(input: Resource): Verdict {
    const metadata = input.metadata ?? {};
    return this.validate(isMap(metadata) ? { ...input, metadata: { ...metadata, name: 'input' } } : input);
  }

  private tableFor(resource: Resource): Table {
    return this.documents.covers(resource) ? this.documents.table : OUR_TABLE;
  }

  private schemas(): Schemas {
    return {
      definitions: this.definitions,
      given: this.given,
      tableFor: (resource) => this.tableFor(resource),
      isSkipped: (resource) => this.isSkipped(resource),
      faultsOf: (resource) => this.validate(resource).faults,
    };
  }

  private findCheck(resource: Resource): Check | { note?: string } {
    const table = this.tableFor(resource);
    const check =
      builtInCheck(resource, table) ??
      this.definedCheck(resource) ??
      this.publishedCheck(resource) ??
      configCheck(resource, this.options.configKinds?.(resource) ?? []);
    if (check) return check;
    const note = table === OUR_TABLE && newerKindNote(resource);
    if (note) return { note };
    const { group } = splitApiVersion(resource.apiVersion);
    return unservedFault(resource, table) ?? slipFault(resource, kindsDefinedIn(group, this.given)) ?? {};
  }

  private publishedCheck(resource: Resource): Check | undefined {
    // A catalog may still hold a schema for what no server serves.
    if (removedIn(resource)) return undefined;
    const source = this.documents.jsonSchemaFor(resource) ?? this.options.jsonSchemaFor?.(resource);
    return source && jsonSchemaCheck(source);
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
