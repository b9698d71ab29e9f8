import * as t from '../types/type.ts';
import { compileTo } from './result.ts';

const TEXTS = t.listType(t.STRING);
const LABELS = t.mapType(t.STRING, t.STRING);

function object(texts: string, others: Record<string, t.Type> = {}): t.Type {
  return t.objectType({ ...Object.fromEntries(texts.split(' ').map((name) => [name, t.STRING])), ...others });
}

const [KIND, RESOURCE] = [object('group version kind'), object('group version resource')];

const REQUEST = object('subResource requestSubResource name namespace operation', {
  kind: KIND,
  requestKind: KIND,
  resource: RESOURCE,
  requestResource: RESOURCE,
  userInfo: object('username uid', { groups: TEXTS, extra: t.mapType(t.STRING, TEXTS) }),
  dryRun: t.BOOL,
  options: t.DYN,
});

const NAMESPACE = t.objectType({
  metadata: object('name generateName namespace UID resourceVersion', {
    labels: LABELS,
    annotations: LABELS,
    creationTimestamp: t.TIMESTAMP,
    deletionTimestamp: t.TIMESTAMP,
    deletionGracePeriodSeconds: t.INT,
    generation: t.INT,
    finalizers: TEXTS,
  }),
  spec: t.objectType({ finalizers: TEXTS }),
  status: object('phase', {
    conditions: t.listType(object('status type message reason', { lastTransitionTime: t.TIMESTAMP })),
  }),
});

const RESULTS = {
  condition: [t.BOOL],
  validation: [t.BOOL],
  message: [t.STRING],
  audit: [t.STRING, t.NULL],
  variable: [],
};
const KEPT = new Set('any bool bytes double duration int list map null string timestamp uint'.split(' '));

/** A variable keeps only a plain type. */
function plain(type: t.Type): t.Type {
  return KEPT.has(type.name) ? t.named(type.name, ...type.params.map(plain)) : t.DYN;
}

/** Compiles the expressions of one admission policy or webhook. Its methods give the server's complaint, if any. */
export class AdmissionCompiler {
  readonly #variables = Object.create(null) as Record<string, t.Type>;

  constructor(private readonly hasParams: boolean) {}

  /** Later expressions may use the variable. */
  define(name: string, text: string): string | undefined {
    const result = this.#compile('variable', text);
    this.#variables[name] = typeof result === 'string' ? t.DYN : plain(result);
    return typeof result === 'string' ? result : undefined;
  }

  errorIn(role: keyof typeof RESULTS, text: string): string | undefined {
    const result = this.#compile(role, text);
    return typeof result === 'string' ? result : undefined;
  }

  #compile(role: keyof typeof RESULTS, text: string): t.Type | string {
    const variables = new Map([
      ['object', t.DYN],
      ['oldObject', t.DYN],
      ['request', REQUEST],
      ['namespaceObject', NAMESPACE],
    ]);
    if (this.hasParams) variables.set('params', t.DYN);
    if (role !== 'condition') variables.set('variables', t.objectType(this.#variables));
    if (role !== 'message')
      variables
        .set('authorizer', t.named('Authorizer'))
        .set('authorizer.requestResource', t.named('ResourceCheck'));
    const program = compileTo(RESULTS[role], text, { variables });
    return typeof program === 'string' ? program : program.type;
  }
}
