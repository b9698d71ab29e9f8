import { groupOf, isResource, type Resource } from '@krm-fleet/kubernetes';
import { child, valueAt, type Path } from '@krm-fleet/yaml';

const TEMPLATED = ['spec', 'operationTemplate', 'spec', 'pipeline'];
const PIPELINES = new Map<string, { group: string; path: Path }>([
  ['Composition', { group: 'apiextensions.crossplane.io', path: ['spec', 'pipeline'] }],
  ['CompositionRevision', { group: 'apiextensions.crossplane.io', path: ['spec', 'pipeline'] }],
  ['Operation', { group: 'ops.crossplane.io', path: ['spec', 'pipeline'] }],
  ['CronOperation', { group: 'ops.crossplane.io', path: TEMPLATED }],
  ['WatchOperation', { group: 'ops.crossplane.io', path: TEMPLATED }],
]);

/** What a Composition or an Operation hands to its functions. An input is never stored, so it needs no name. */
export function pipelineInputs(resource: Resource): { input: Resource; path: Path }[] {
  const pipeline = PIPELINES.get(resource.kind);
  if (!pipeline || pipeline.group !== groupOf(resource)) return [];
  const steps = valueAt(resource, pipeline.path);
  if (!Array.isArray(steps)) return [];
  return steps.flatMap((step, index) => {
    const input = child(step, 'input');
    return isResource(input) ? [{ input, path: [...pipeline.path, index, 'input'] }] : [];
  });
}
