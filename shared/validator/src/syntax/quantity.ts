export * from '@krm-fleet/kubernetes/quantity';
