import { clone, isContainer, keysOf, setChild, type Container, type Value } from '../value.ts';
import type { Dice } from './dice.ts';

// prettier-ignore
const SCALARS: Value[] = [
  'x', '', 'no', '1.10', '0o17', '9:30', '2024-01-02', 'a: b', 'a, b', '#c', ' pad ', "it's", '- x', '*x', '<<', 'tab\t', '\u0085',
  'one\ntwo', 'one\ntwo\n', 'one\n\n', ' one\ntwo', 'one\n  \n# two\n', 'one\r\ntwo', null, true, 0, 2.5, 2n ** 60n,
];
const KEYS = ['e', 'a', 'name', 'namespace', '1', 'on', '<<', 'a b', '__proto__', 'k'.repeat(1100)];

function randomValue(dice: Dice, depth: number): Value {
  const form = dice.below(depth > 0 ? 5 : 3);
  if (form < 3) return dice.pick(SCALARS);
  const container: Container = form === 3 ? clone({}) : [];
  for (let index = 0, count = dice.below(3); index < count; index++) {
    setChild(container, form === 3 ? dice.pick(KEYS) : index, randomValue(dice, depth - 1));
  }
  return container;
}

function containersIn(value: Value | undefined): Container[] {
  return isContainer(value) ? [value, ...Object.values(value).flatMap(containersIn)] : [];
}

/** Sets, adds, removes or moves one value, anywhere in the data. False if no entry can have gone. */
export function randomEdit(root: Value, dice: Dice): boolean {
  const container = dice.pick(containersIn(root));
  const action = dice.below(4);
  if (Array.isArray(container)) {
    const index = dice.below(container.length + 1);
    if (action === 3) container.push(...container.splice(index, 1));
    else container.splice(index, action === 1 ? 0 : 1, ...(action === 2 ? [] : [randomValue(dice, 2)]));
    return action === 0 || action === 2;
  }
  const key = dice.pick(action === 1 ? KEYS : [...keysOf(container), 'e']);
  const removes = action === 2 || isContainer(container[key]);
  if (action === 2) delete container[key];
  else setChild(container, key, randomValue(dice, 2));
  return removes;
}
