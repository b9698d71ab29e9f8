import { parseValues } from '@krm-fleet/yaml';
import { FieldTypes } from './index.ts';

const types = new FieldTypes(
  parseValues(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: {kind: Pool}
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            type: object
            properties:
              size: {type: integer}
              port: {x-kubernetes-int-or-string: true}
              memory: {x-kubernetes-int-or-string: true, pattern: '^[0-9]+([KMGTPE]i)?$'}
              weights: {type: object, additionalProperties: {type: array, items: {type: number}}}
              free: {type: object, x-kubernetes-preserve-unknown-fields: true}
  - name: v2
    schema: {openAPIV3Schema: {properties: {spec: {properties: {size: {type: string}}}}}}
`),
);

test.each([
  ['v1 Pod', 'spec.containers.0.ports.3.containerPort', 'integer'],
  ['v1 Pod', 'spec.containers.0.env.0.value', 'string'],
  ['v1 Pod', 'spec.containers.0.resources.limits.cpu', 'quantity'],
  ['v1 Pod', 'spec.containers.0.args', 'array'],
  ['v1 Pod', 'spec.containers.name', undefined],
  ['v1 Pod', 'spec.constructor', undefined],
  ['v1 Service', 'spec.ports.0.targetPort', 'int-or-string'],
  ['v1 ConfigMap', 'data.__proto__', 'string'],
  ['batch/v1beta1 CronJob', 'spec.suspend', 'boolean'],
  ['extensions/v1beta1 Deployment', 'spec.replicas', 'integer'],
  ['autoscaling/v1 HorizontalPodAutoscaler', 'spec.targetCPUUtilizationPercentage', 'integer'],
  ['autoscaling/v2beta2 HorizontalPodAutoscaler', 'spec.metrics.0.pods.target.value', 'quantity'],
  ['other.io/v1 Service', 'spec.ports.0.port', undefined],
  ['other.io/v1 Thing', 'metadata.labels.release', 'string'],
  ['argoproj.io/v1alpha1 Rollout', 'spec.template.metadata.labels.release', 'string'],
  ['argoproj.io/v1alpha1 Experiment', 'spec.templates.1.template.spec.hostNetwork', 'boolean'],
  ['example.com/v1 Pool', 'spec.size', 'integer'],
  ['example.com/v2 Pool', 'spec.size', 'string'],
  ['example.com/v3 Pool', 'spec.size', undefined],
  ['example.com/v1 Pool', 'spec.port', 'int-or-string'],
  ['example.com/v1 Pool', 'spec.memory', 'quantity'],
  ['example.com/v1 Pool', 'spec.weights.east.0', 'number'],
  ['example.com/v1 Pool', 'spec.free.any', undefined],
])('%s %s is %s', (id, dotted, type) => {
  const [apiVersion, kind] = id.split(' ');
  const path = dotted.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  expect(types.typeAt({ apiVersion, kind }, path)).toBe(type);
});
