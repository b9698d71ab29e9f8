import { InputError, nameOf, type Resource } from '@krm-fleet/kubernetes';
import { encodeBase64 } from '@krm-fleet/kubernetes/field-path';
import { child, goJson, isMap, type Mapping } from '@krm-fleet/yaml';
import { Missing, readField } from './field-path.ts';
import { setting, within, type ConnectionDetail, type ResourcesInput } from './inputs.ts';
import { applyPatch } from './patches.ts';
import type { State, Warn } from './state.ts';

export const DETAIL_SETTINGS = {
  FromValue: 'value',
  FromFieldPath: 'fromFieldPath',
  FromConnectionSecretKey: 'fromConnectionSecretKey',
} as const;

/** In base64. A render has no connection secrets to take keys from. */
export function connectionValue(observed: Resource, detail: ConnectionDetail): string | undefined {
  if (detail.type === 'FromValue') return encodeBase64(setting(detail, 'value'));
  if (detail.type !== 'FromFieldPath') return undefined;
  try {
    const value = readField(observed, setting(detail, 'fromFieldPath'));
    return value instanceof Missing
      ? undefined
      : encodeBase64(typeof value === 'string' ? value : goJson(value));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Only a Crossplane 2 composite gets its details as a composed Secret. */
export function composeSecret(
  data: Mapping,
  input: ResourcesInput,
  { composite, desired }: State,
  warn: Warn,
): void {
  if (Object.keys(data).length === 0 || child(composite.spec, 'crossplane') === undefined) return;
  const own = child(composite.spec, 'writeConnectionSecretToRef');
  const reference = isMap(own) ? own : input.writeConnectionSecretToRef;
  const metadata: Mapping = {
    name: child(reference, 'name') || `${nameOf(composite)}-connection`,
    namespace: child(reference, 'namespace'),
  };
  for (const patch of input.writeConnectionSecretToRef?.patches ?? []) {
    if (patch.toFieldPath !== 'name' && patch.toFieldPath !== 'namespace')
      throw new InputError('must be name or namespace', patch, ['toFieldPath']);
    const missing = within(patch, '', () => applyPatch(patch, composite, metadata, warn));
    if (missing && patch.policy?.fromFieldPath === 'Required') throw new InputError(missing.reason, patch);
  }
  const resource = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata,
    type: 'connection.crossplane.io/v1alpha1',
    data,
  };
  desired.set(`${nameOf(composite)}-connection-secret`, { resource, isReady: true });
}
