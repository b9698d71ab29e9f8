import type { FieldSpec } from '@krm-fleet/kubernetes';
import type { CommonOptions } from '@krm-fleet/transform';

export interface NamespaceOptions extends CommonOptions {
  namespace: string;
  /** Only what is in these namespaces moves. */
  from?: string[] | undefined;
  unsetOnly?: boolean | undefined;
  /** Which subjects move besides those whose ServiceAccount is in the input. `own` is those in a namespace that the input is leaving. */
  subjects?: 'defaultOnly' | 'allServiceAccounts' | 'none' | 'own' | undefined;
  /** Take into account where `kpt pkg get` found each resource. */
  useOrigins?: boolean;
  /** Replaces the default fields. */
  fieldSpecs?: FieldSpec[] | undefined;
  moreFieldSpecs?: FieldSpec[] | undefined;
}
