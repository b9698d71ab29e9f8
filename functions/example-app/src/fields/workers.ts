// The fields and rules of workers that every version has.
import { schema as s, type Infer, type Refuse } from '@krm-fleet/sdk';
import { hostName } from './names.ts';

export const REPLICA_RANGE = { minimum: 0, maximum: 2 ** 31 - 1 };
export const WEB_REPLICAS = 3;
const NON_EMPTY_SET = { minItems: 1, uniqueItems: true };

const queue = s.text('', { pattern: '^[^,]+$', hint: 'the name of one queue: not empty, and with no comma' });

export const replicas = s.integer('How many pods to run.', REPLICA_RANGE);
export const resources = s.withDefault(
  s.choice('The CPU and memory of each pod.', ['small', 'medium', 'large']),
  'small',
);
export const domains = s.list('The hosts that it serves.', hostName(''), NON_EMPTY_SET);
export const queues = s.list('The queues that it works on.', queue, NON_EMPTY_SET);

export type Size = Infer<typeof resources>;

type Workloads = Record<
  string,
  ({ name?: string; domains?: (string | undefined)[] } | undefined)[] | undefined
>;

/** What a schema cannot say. Whatever broke the schema is undefined here, so all faults come in one run. */
export function checkWorkloads(lists: Workloads, fault: Refuse): void {
  if (Object.values(lists).every((workers) => workers?.length === 0)) fault('needs at least one worker');

  const claimName = onlyOnce(fault, 'name', 'give each worker its own name');
  const claimDomain = onlyOnce(fault, 'domains', 'only one worker can serve a domain');
  for (const [list, workers] of Object.entries(lists)) {
    workers?.forEach((worker, index) => {
      claimName(worker?.name, list, index);
      // A repeat within one worker is the schema's to report.
      for (const domain of new Set(worker?.domains)) claimDomain(domain, list, index);
    });
  }
}

/** Makes a function that reports each value of a worker's field that it has been given before. */
function onlyOnce(fault: Refuse, field: string, advice: string) {
  const firstPlaces = new Map<string, string>();
  return (value: string | undefined, list: string, index: number): void => {
    if (value === undefined) return;
    const first = firstPlaces.get(value);
    if (first) fault(`"${value}" is also in ${first}; ${advice}`, [list, index, field]);
    else firstPlaces.set(value, `${list}[${index}].${field}`);
  };
}
