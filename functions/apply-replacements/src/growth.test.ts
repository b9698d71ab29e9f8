import { ours, refusal, resource } from '@krm-fleet/testing';
import fn from './function.ts';

test('a map that is copied into itself again and again is refused', async () => {
  const replacements = Array.from({ length: 40 }, (_, n) => ({
    source: { kind: 'Pool', fieldPath: 'spec' },
    targets: [{ select: { kind: 'Pool' }, fieldPaths: [`spec.copy${n}`], options: { create: true } }],
  }));
  const pool = resource('zoo/v1 Pool north', { spec: { size: 1 } });
  expect(await refusal(fn, ours('ReplacementTransformer', { replacements }), [pool])).toMatch(
    /replacements\[17\]: copies more than the limit/,
  );
});
