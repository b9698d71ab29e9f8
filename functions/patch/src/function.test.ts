import { join } from 'node:path';
import { testExamples } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));
