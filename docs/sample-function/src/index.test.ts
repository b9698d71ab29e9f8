import { join } from 'node:path';
import { refusal, testExamples } from '@krm-fleet/testing';
import fn from './index.ts';

testExamples(fn, join(__dirname, '../examples'));

test('replicas in quotes are refused', async () => {
  const input = '{apiVersion: apps/v1, kind: Deployment, metadata: {name: cart}, spec: {replicas: "1"}}';
  expect(await refusal(fn, fn.example, input)).toContain('Deployment/cart: spec.replicas: must be a number');
});
