import assert from 'node:assert/strict';
import { BlockList } from 'node:net';
import fc from 'fast-check';
import { isBase64 } from '@krm-fleet/kubernetes';
import { stringFormats } from '../../../shared/validator/src/custom/formats.ts';
import { contains, parseCidr, parseIp } from '../../../shared/validator/src/syntax/addresses.ts';
import { cronProblem } from '@krm-fleet/kubernetes/schedule';
import { isTimestamp } from '../../../shared/validator/src/syntax/encodings.ts';
import { ONE, amountOf, isQuantity } from '@krm-fleet/kubernetes/quantity';

const noise = fc.string({
  unit: fc.constantFrom(...'0019afeEmKiTZ.:/-+*,@<>"%[]= \n'.split(''), '::', 'é'),
  maxLength: 24,
});
const address = fc.oneof(fc.ipV4(), fc.ipV6());

/** The parsers of quantities, addresses, schedules and formats: none throws, and each agrees with a second opinion. */
export default function fuzz(numRuns: number, seed: number): void {
  const formats = Object.values(stringFormats());
  const property = fc.property(
    noise,
    fc.integer(),
    fc.tuple(address, address, fc.nat(32)),
    fc.date({ min: new Date(0), max: new Date('9999-01-01'), noInvalidDate: true }),
    (text, count, [network, ip, prefix], date) => {
      for (const test of formats) assert.equal(typeof test(text), 'boolean');
      if (!isQuantity(text)) assert.equal(amountOf(text), 0n);
      else amountOf(text);
      if (parseCidr(text)) assert.ok(parseIp(text.split('/')[0] ?? ''));
      if (cronProblem(text) === undefined) assert.equal(text.trim().split(/\s+/).length, 5);

      assert.equal(amountOf(`${count}Ki`), BigInt(count) * 1024n * ONE);
      assert.equal(amountOf(`${count}m`), amountOf(`${count}e-3`));
      assert.equal(cronProblem(`${count % 100} * * * *`) === undefined, count % 100 >= 0 && count % 100 < 60);
      assert.ok(isBase64(Buffer.from(text).toString('base64')));
      assert.ok(isTimestamp(date.toISOString()));

      const [outer, inner] = [parseCidr(`${network}/${prefix}`), parseIp(ip)];
      assert.ok(outer && inner);
      if (outer.family !== inner.family) return;
      const [list, family] = [new BlockList(), outer.family === 4 ? 'ipv4' : 'ipv6'] as const;
      list.addSubnet(network, prefix, family);
      assert.equal(contains(outer, inner), list.check(ip, family));
    },
  );
  fc.assert(property, { numRuns, seed });
}
