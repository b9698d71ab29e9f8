import type { Cursor } from '../../cursor.ts';
import {
  atLeast,
  between,
  chosen,
  matches,
  needsItems,
  notNegative,
  oneOf,
  portNumber,
  portNumberOrName,
} from '../basics.ts';
import { HEADER_NAME } from '../forms.ts';

export const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'];
const PROBE_ACTIONS = ['exec', 'httpGet', 'tcpSocket', 'grpc'];
const HOOK_ACTIONS = ['exec', 'httpGet', 'tcpSocket', 'sleep'];

export function checkProbesAndHooks(container: Cursor, gracePeriod: number): void {
  for (const probe of chosen(container, PROBES)) {
    checkAction(probe, PROBE_ACTIONS, gracePeriod);
    notNegative(
      probe,
      'initialDelaySeconds',
      'timeoutSeconds',
      'periodSeconds',
      'successThreshold',
      'failureThreshold',
    );
    const grace = probe.optional('terminationGracePeriodSeconds');
    if (probe.key === 'readinessProbe') grace?.invalid('must not be set for a readiness probe');
    else {
      atLeast(grace, 1);
      if (probe.at('successThreshold').number > 1) probe.at('successThreshold').invalid('must be 1');
    }
  }
  for (const hook of chosen(container.at('lifecycle'), ['postStart', 'preStop']))
    checkAction(hook, HOOK_ACTIONS, gracePeriod);
}

function checkAction(handler: Cursor, kinds: readonly string[], gracePeriod: number): void {
  const [action, ...others] = chosen(handler, kinds);
  for (const other of others) other.forbidden('may not specify more than 1 handler type');
  if (!action) return handler.required(`must have one of ${kinds.join(', ')}`);
  switch (action.key) {
    case 'exec':
      needsItems(action.at('command'));
      return;
    case 'sleep':
      return between(action.at('seconds').as(''), 0, gracePeriod);
    case 'grpc':
      return portNumber(action.at('port'));
    default:
      portNumberOrName(action.at('port'));
      oneOf(action.filled('scheme'), ['HTTP', 'HTTPS']);
      for (const header of action.at('httpHeaders').items)
        matches(header.as('').at('name').as(''), HEADER_NAME);
  }
}
