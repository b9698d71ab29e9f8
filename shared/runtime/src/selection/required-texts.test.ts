import { requiredTexts } from './required-texts.ts';

test.each([
  ['cart-.*', ['cart-']],
  ['.*-web', ['-web']],
  ['carts?|till', ['cart', 'till']],
  ['(eu|us)-web-[0-9]+', ['eu-web-', 'us-web-']],
  ['(eu-.*)?web', ['web']],
  ['cart|.*', undefined],
  ['(?i)cart', undefined],
  ['[]ab]c', undefined],
])('%s needs %j', (pattern, texts) => expect(requiredTexts(pattern)).toEqual(texts));
