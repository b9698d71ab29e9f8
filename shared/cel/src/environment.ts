import { celEnv } from '@bufbuild/cel';
import { addTo } from '@krm-fleet/yaml';
import { spend, spendOnText } from './budget.ts';
import { conversions } from './libraries/conversions.ts';
import { any, orThrow, type Overload } from './libraries/define.ts';
import { formats } from './libraries/formats.ts';
import { interpolation } from './libraries/interpolation.ts';
import { lists } from './libraries/lists.ts';
import { loops } from './libraries/loops.ts';
import { networks } from './libraries/networks.ts';
import { operators } from './libraries/operators.ts';
import { optionals } from './libraries/optionals.ts';
import { quantities } from './libraries/quantities.ts';
import { regexes } from './libraries/regexes.ts';
import { strings } from './libraries/strings.ts';
import { times } from './libraries/times.ts';
import { urls } from './libraries/urls.ts';
import { versions } from './libraries/versions.ts';
import { NO_OVERLOAD, assertReadable, fail, isList, type CelValue } from './values/value.ts';

/** Most functions read their arguments once through, and spend steps for that here. */
function counted(overload: Overload): Overload {
  const call = (...args: CelValue[]): CelValue => {
    for (const arg of args) {
      if (typeof arg === 'string' || arg instanceof Uint8Array) spendOnText(arg.length);
      else if (isList(arg)) spend(arg.size);
    }
    return overload.call(...args);
  };
  return { ...overload, call };
}

function ownOverloads(): Overload[] {
  const libraries = [
    conversions,
    formats,
    interpolation,
    lists,
    networks,
    quantities,
    regexes,
    strings,
    times,
    urls,
    versions,
  ];
  return [
    ...operators(),
    ...loops(),
    ...optionals(),
    ...libraries.flatMap((library) => library().map(counted)),
  ];
}

function accepts({ guards }: Overload, args: CelValue[]): boolean {
  for (let index = 0; index < args.length; index++) if (!guards[index]?.(args[index])) return false;
  return true;
}

const STEPS_PER_ERROR = 25;

/** Tries the overloads in order. */
function dispatcher(overloads: Overload[]): Overload['call'] {
  return (...args: CelValue[]): CelValue => {
    try {
      for (const arg of args) assertReadable(arg);
      for (const overload of overloads) if (accepts(overload, args)) return overload.call(...args);
      return fail(NO_OVERLOAD);
    } catch (error) {
      spend(STEPS_PER_ERROR);
      throw error;
    }
  };
}

/** @bufbuild/cel's functions, as overloads that take whatever ours have left. */
function standardOverloads(): Overload[] {
  const { funcs } = celEnv();
  return [...funcs]
    .filter(({ target }) => !target)
    .map(({ name, arguments: types }) => {
      const group = funcs.find(name);
      const call = (...args: CelValue[]): CelValue => {
        spend(1);
        const result = group?.call(0, undefined, args);
        return result === undefined ? fail(NO_OVERLOAD) : orThrow<CelValue>(result);
      };
      return { name, guards: types.map(() => any), call };
    });
}

let groups: Map<string, Overload[]> | undefined;

/**
 * Standard CEL with Kubernetes' libraries, and our overloads where @bufbuild/cel and the server differ. A
 * method's name begins with a dot.
 */
export function functionNamed(name: string, arity: number): Overload['call'] {
  if (!groups) {
    groups = new Map();
    for (const overload of [...ownOverloads(), ...standardOverloads()]) {
      const key = `${overload.name}/${overload.guards.length}`;
      addTo(groups, key, overload);
    }
  }
  return dispatcher(groups.get(`${name}/${arity}`) ?? []);
}
