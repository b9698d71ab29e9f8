import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { Kinds, groupOf, type Resource } from '@krm-fleet/kubernetes';
import { parseValues, toJson, valueAt, type Path } from '@krm-fleet/yaml';

interface Complaint {
  field?: string;
  message?: string;
}

interface Status {
  message?: string;
  details?: { causes?: Complaint[] };
}

export interface Ruling {
  /** `undecided` where the answer depends on what the cluster holds or how it is set up. */
  status: 'valid' | 'invalid' | 'undecided';
  /** Empty if the server names none. */
  fields: string[];
  message: string;
}

const CLUSTER_STATE =
  /failed to allocate IP|not configured on this cluster|does not match the namespace|no PriorityClass|RuntimeClass "|priority admission controller|Pod Overhead|when serviceAccountName is not set/;

/** The server panics and hangs up on a Job that has a success policy and no `completions`. */
function asUnanswered(error: NodeJS.ErrnoException): [undefined, Status] {
  if (error.code !== 'ECONNRESET') throw error;
  return [undefined, error];
}

function fieldOf({ field = '<nil>', message = '' }: Complaint): string | undefined {
  if (field === '<nil>') return /"([^"]+)" must (?:not )?validate/.exec(message)?.[1];
  // Where a default meets a broken rule, the server names the default and we name the rule.
  if (field.endsWith('.default') && /rule compile error/.test(message)) return undefined;
  return field.replace('.default.[', '.default[');
}

/** Asks the API server of `scripts/apiserver.sh` what it would say to a resource. */
export class Judge {
  private readonly agent: Agent;
  private readonly server: string;
  private readonly token: string;
  private readonly kinds: Kinds;

  constructor(
    kubeconfig: string,
    private readonly crds: readonly Resource[],
  ) {
    const [config] = parseValues(readFileSync(kubeconfig, 'utf8'));
    const setting = (...path: Path): string => valueAt(config, path) as string;
    this.agent = new Agent({
      keepAlive: true,
      ca: readFileSync(setting('clusters', 0, 'cluster', 'certificate-authority')),
    });
    this.server = setting('clusters', 0, 'cluster', 'server');
    this.token = setting('users', 0, 'user', 'token');
    this.kinds = new Kinds(crds);
  }

  /** Installs the CRDs, and waits until each sample is served. */
  async install(samples: readonly Resource[]): Promise<void> {
    for (const crd of this.crds) {
      const [code, { message }] = await this.create(crd, '');
      if (code !== 201 && code !== 409) throw new Error(message);
    }
    // For its first five seconds, a CRD makes each create wait for two.
    await setTimeout(5500);
    for (const sample of samples)
      while ((await this.rule(sample)).status === 'undecided') await setTimeout(200);
  }

  async rule(resource: Resource): Promise<Ruling> {
    const [code, { message = '', details }] = await this.create(
      resource,
      '?dryRun=All&fieldValidation=Strict',
    ).catch(asUnanswered);
    if (code === 201) return { status: 'valid', fields: [], message: '' };
    if (code === undefined || code === 404 || code === 409 || CLUSTER_STATE.test(message))
      return { status: 'undecided', fields: [], message };
    const fields = [
      ...(details?.causes ?? []).map(fieldOf),
      ...[...message.matchAll(/unknown field "([^"]+)"/g)].map((match) => match[1]),
      /Go struct field \w*\.(\S+) of type/.exec(message)?.[1],
    ];
    return { status: 'invalid', fields: fields.filter((field) => field !== undefined), message };
  }

  /** Each of the server's complaints, where `rule` gives only their fields. */
  async complaints(resource: Resource): Promise<Complaint[]> {
    const [code, { details, message = '' }] = await this.create(resource, '?dryRun=All');
    return code === 201 ? [] : (details?.causes ?? [{ message }]);
  }

  close(): void {
    this.agent.destroy();
  }

  private async create(resource: Resource, query: string): Promise<[number | undefined, Status]> {
    const group = groupOf(resource);
    const scope = this.kinds.isClusterScoped(group, resource.kind) ? '' : 'namespaces/default/';
    const url = `${this.server}/${group ? 'apis' : 'api'}/${resource.apiVersion}/${scope}${this.kinds.pluralOf(group, resource.kind)}${query}`;
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { method: 'POST', agent: this.agent, headers }, resolve)
        .on('error', reject)
        .end(toJson(resource));
    });
    return [response.statusCode, (await json(response)) as Status];
  }
}
