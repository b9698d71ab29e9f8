import { describeResource, formatFile, printable } from '@krm-fleet/kubernetes';
import type { Build } from '@krm-fleet/kustomize';
import {
  HIDDEN,
  innerTrace,
  positionIn,
  showValue,
  traceAt,
  type Item,
  type Trace,
} from '@krm-fleet/runtime';
import { child, childKeys, formatPath, isContainer, type Path, type Value } from '@krm-fleet/yaml';
import { embedsSecret } from '../diff/secret-nodes.ts';
import { secretHiders } from '../report/without-secrets.ts';

/** One line for each value: `prod/memory.yaml:12: Deployment/cart: spec.replicas: 3 (patches: memory.yaml)`. */
export function explainBuild({ items, secrets }: Build): string {
  const hide = secretHiders([...secrets]).inMessage;
  const lines: string[] = [];
  const visit = (item: Item, value: Value, path: Path, trace: Trace): void => {
    const keys = isContainer(value) ? childKeys(value) : [];
    for (const key of keys) visit(item, child(value, key) ?? null, [...path, key], innerTrace(trace, key));
    if (keys.length > 0) return;
    const shown =
      typeof value === 'string' && embedsSecret(value) ? HIDDEN : showValue(item.value, path, value, secrets);
    const place = [
      formatFile(positionIn(trace.origin)),
      hide(describeResource(item.value)),
      formatPath(path),
    ];
    const cause = trace.cause === undefined ? '' : ` (${hide(trace.cause)})`;
    lines.push(`${printable(`${place.filter(Boolean).join(': ')}: ${shown}${cause}`)}\n`);
  };
  for (const item of items) visit(item, item.value, [], traceAt(item, []));
  return lines.join('');
}
