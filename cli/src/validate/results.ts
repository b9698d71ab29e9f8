import {
  annotationOf,
  nameOf,
  refOf,
  type Location,
  type Problem,
  type Resource,
  type ResourceRef,
} from '@krm-fleet/kubernetes';
import type { FieldError, Verdict } from '@krm-fleet/validator';

export type Place = Pick<Location, 'file' | 'line' | 'column'>;

/** What a finding from a build adds. */
export interface InBuilds {
  /** The names of those that it affects. */
  builds?: string[] | undefined;
  /** Sentences that say more: how it came about, or what to write. */
  notes?: string[] | undefined;
  /** Its line may hold a Secret's data, in a file that does not look like a Secret. */
  hidesLine?: boolean | undefined;
}

/** Anything but a verdict on one resource. */
export interface Finding extends Problem, InBuilds {}

export interface PlacedFault extends FieldError, InBuilds {
  place: Place;
}

/** The verdict on one resource of the sources, in all the builds that hold it. */
export interface Result {
  /** The resource, or the input of one of its pipeline steps. */
  subject: ResourceRef;
  resource: ResourceRef;
  /** From the resource to the subject. */
  field: string;
  place: () => Place;
  hasSchema: boolean;
  /** Why it may have none. */
  note?: string | undefined;
  /** That it has no schema is not to be reported. */
  isSilent?: boolean;
  faults: PlacedFault[];
}

export interface Summary {
  total: number;
  valid: number;
  invalid: number;
  missingSchemas: number;
}

export interface BuildSummary {
  name: string;
  /** A partial build lacks what needs the network or another program. */
  status: 'built' | 'partial' | 'failed';
}

export interface Outcome {
  results: Result[];
  findings: Finding[];
  builds: BuildSummary[];
  files: string[];
  texts: Map<string, string>;
  /** Texts that were copied out of Secrets. */
  concealed: Set<string>;
}

export function statusOf({ hasSchema, faults }: Result): Verdict['status'] {
  return faults.length > 0 ? 'invalid' : hasSchema ? 'valid' : 'missingSchema';
}

export function summarize(results: readonly Result[]): Summary {
  const counts = { valid: 0, invalid: 0, missingSchema: 0 };
  for (const result of results) counts[statusOf(result)]++;
  return {
    total: results.length,
    valid: counts.valid,
    invalid: counts.invalid,
    missingSchemas: counts.missingSchema,
  };
}

/** What `crossplane render` composes has no name yet. */
export function shownRef(resource: Resource): ResourceRef {
  const name = nameOf(resource) || (annotationOf(resource, 'crossplane.io/composition-resource-name') ?? '');
  return { ...refOf(resource), name };
}

export function describeFault({ field, message }: FieldError): string {
  return field === '' ? message : `${field}: ${message}`;
}

export function describeType({ apiVersion, kind }: ResourceRef): string {
  return `${apiVersion}, Kind=${kind}`;
}

const MOST_NAMED = 5;

/** `in dev, prod and 3 more` */
export function describeBuilds(names: readonly string[], most = MOST_NAMED): string {
  const more = names.length - most;
  return `in ${names.slice(0, most).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/** The first result of each kind that has no schema. */
export function firstWithoutSchema(results: readonly Result[]): Set<Result> {
  const missing = results.filter((result) => statusOf(result) === 'missingSchema' && !result.isSilent);
  return new Set(new Map(missing.reverse().map((result) => [describeType(result.subject), result])).values());
}
