import { isText, type ResourceRef, type Severity } from '@krm-fleet/kubernetes';
import { TextSearch } from '@krm-fleet/runtime';
import { YamlError, child, isMap, parseValues, textOf, type Value } from '@krm-fleet/yaml';

/** An entry of a ResourceList's `results`. */
export interface FunctionResult {
  severity: Severity;
  message: string;
  resource: Partial<ResourceRef> | undefined;
  field: string | undefined;
  file: string | undefined;
}

/** Empty if what was printed is no ResourceList. */
export function resultsIn(stdout: string): FunctionResult[] {
  if (!stdout.includes('results')) return [];
  try {
    const results = child(parseValues(stdout, { wrapperDepth: 2 })[0], 'results');
    // Older SDKs wrap the list.
    const list = child(results, 'items') ?? results;
    return Array.isArray(list) ? list.flatMap(resultOf) : [];
  } catch (error) {
    if (error instanceof YamlError) return [];
    throw error;
  }
}

function resultOf(result: Value): FunctionResult[] {
  const text = (holder: unknown, key: string): string | undefined =>
    (isMap(holder) && textOf(holder, key)) || undefined;
  const [message, severity] = [text(result, 'message'), text(result, 'severity')];
  if (!isText(message)) return [];
  const ref = child(result, 'resourceRef');
  const named = child(ref, 'metadata') ?? ref;
  return [
    {
      severity: severity === 'info' ? 'info' : severity?.startsWith('warn') ? 'warning' : 'error',
      message,
      resource: isMap(ref)
        ? { kind: text(ref, 'kind'), name: text(named, 'name'), namespace: text(named, 'namespace') }
        : undefined,
      field: text(child(result, 'field'), 'path'),
      file: text(child(result, 'file'), 'path'),
    } as FunctionResult,
  ];
}

/** The lines of standard error that do not only repeat a result, as those of our own functions do. */
export function logBeside(results: readonly FunctionResult[], stderr: string): string {
  const said = new TextSearch(results.map(({ message }) => message));
  return stderr
    .split('\n')
    .filter((line) => !said.occursIn(line))
    .join('\n');
}
