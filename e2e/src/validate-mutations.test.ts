import fc from 'fast-check';
import { API_SERVER_PROGRAMS, describeWith, useApiServer } from '@krm-fleet/testing';
import { Validator } from '../../shared/validator/src/index.ts';
import { Judge } from '../../shared/validator/src/testing/judge.ts';
import { mutated, mutationsOf } from '../../shared/validator/src/testing/mutations.ts';
import { readFixture, readFolder, seedCrds } from '../../shared/validator/src/testing/seeds.ts';
import { weakSpots } from '../../shared/validator/src/testing/weak-spots.ts';

/** MUTATIONS=all tries every one, which takes minutes. */
const COUNT = process.env.MUTATIONS ?? '1500';

describeWith(API_SERVER_PROGRAMS, 'validate beside a real API server', () => {
  const server = useApiServer();
  const seeds = readFolder('seeds');
  const validator = new Validator(seedCrds());
  let judge;

  beforeAll(async () => {
    judge = new Judge(server.kubeconfig, seedCrds());
    await judge.install(
      readFolder('verdicts/valid')
        .concat(seeds)
        .filter(({ apiVersion }) => apiVersion.includes('.example.com/')),
    );
  });
  afterAll(() => judge?.close());

  test('the server accepts every seed', async () => {
    for (const seed of seeds)
      expect(await judge.rule(seed)).toEqual({ status: 'valid', fields: [], message: '' });
  });

  test('inputs aimed at weak spots get its verdict', async () => {
    const [theirs, ours] = [[], []];
    for (const [description, resource] of weakSpots()) {
      theirs.push(`${description}: ${(await judge.rule(resource)).status}`);
      ours.push(`${description}: ${validator.validate(resource).status}`);
    }
    expect(theirs.filter((line) => line.endsWith(': valid')).length).toBeGreaterThan(100);
    expect(ours).toEqual(theirs);
  });

  test.each([
    ['resources', seeds, 1],
    ['CRDs and policies', readFixture('seeds/definitions.yaml'), 1 / 5],
  ])(
    'mutated %s raise no false alarm, and get its verdict and its field',
    async (_, chosen, share) => {
      const all = mutationsOf(chosen);
      const picks = fc.sample(fc.noBias(fc.nat(all.length - 1)), {
        seed: 134,
        numRuns: Math.ceil(Number(COUNT) * share) || 1,
      });
      const [falseAlarms, misses, otherFields] = [[], [], []];
      const counts = { valid: 0, invalid: 0, undecided: 0 };

      for (const mutation of COUNT === 'all' ? all : picks.map((index) => all[index])) {
        const resource = mutated(mutation);
        const { status, fields, message } = await judge.rule(resource);
        const { faults } = validator.validate(resource);
        counts[status]++;
        // A dry run allocates no port, so it lets through numbers that a real create refuses.
        if (
          status === 'valid' &&
          faults.some(({ field, message }) => !/nodePort.*between 1 and 65535/.test(field + message))
        )
          falseAlarms.push([mutation.description, faults]);
        if (status !== 'invalid') continue;
        if (faults.length === 0) misses.push([mutation.description, message]);
        else if (fields.length > 0 && !faults.some(({ field }) => fields.includes(field)))
          otherFields.push([mutation.description, message]);
      }

      const decided = counts.valid + counts.invalid;
      expect(Math.min(counts.valid, counts.invalid)).toBeGreaterThan(decided / 5);
      expect(counts.undecided).toBeLessThan(decided / 20);
      expect(falseAlarms).toEqual([]);
      expect(misses.slice(decided / 100)).toEqual([]);
      expect(otherFields.slice(decided / 50)).toEqual([]);
    },
    1_800_000,
  );
});
