import { CelScalar, celEnv, celFunc, type CelEnv, type CelFunc } from '@bufbuild/cel';
import { spend, spendOnText } from './budget.ts';
import { conversions } from './libraries/conversions.ts';
import type { Overload } from './libraries/define.ts';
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
import { NO_OVERLOAD, fail, isList, type CelValue } from './values/value.ts';

/** Most functions read their arguments once through, and are charged for that here. */
function charged(overload: Overload): Overload {
  const call = (...args: CelValue[]): CelValue => {
    for (const arg of args) {
      if (typeof arg === 'string' || arg instanceof Uint8Array) spendOnText(arg.length);
      else if (isList(arg)) spend(arg.size);
    }
    return overload.call(...args);
  };
  return { ...overload, call };
}

function allOverloads(): Overload[] {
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
    ...libraries.flatMap((library) => library().map(charged)),
  ];
}

/** Our name for a function. It differs from the standard one, which our overloads stand in front of. */
function nameOf(name: string, arity: number): string {
  return `${name}/${arity}`;
}

function dispatcher(name: string, arity: number, overloads: Overload[], standard: CelEnv): CelFunc {
  const isMethod = name.startsWith('.');
  const fallback = standard.funcs.find(isMethod ? name.slice(1) : name);
  const call = (...args: CelValue[]): CelValue => {
    for (const { guards, call } of overloads) {
      if (guards.every((guard, index) => guard(args[index]))) return call(...args);
    }
    const result = isMethod ? fallback?.call(0, args[0], args.slice(1)) : fallback?.call(0, undefined, args);
    if (result instanceof Error) throw result;
    return result === undefined ? fail(NO_OVERLOAD) : result;
  };
  const types = Array.from({ length: arity }, () => CelScalar.DYN);
  return celFunc(nameOf(name, arity), types, CelScalar.DYN, call);
}

let cached: CelEnv | undefined;

/** Standard CEL with Kubernetes' libraries, and our overloads where @bufbuild/cel and the server differ. */
export function environment(): CelEnv {
  if (cached) return cached;
  const standard = celEnv();
  const groups = new Map<string, { name: string; arity: number; overloads: Overload[] }>();
  for (const overload of allOverloads()) {
    const [name, arity] = [overload.name, overload.guards.length];
    const group = groups.get(nameOf(name, arity)) ?? { name, arity, overloads: [] };
    group.overloads.push(overload);
    groups.set(nameOf(name, arity), group);
  }
  const funcs = Array.from(groups.values(), (group) =>
    dispatcher(group.name, group.arity, group.overloads, standard),
  );
  return (cached = celEnv({ funcs }));
}

/** The name under which the environment has a function, or a method if `name` begins with a dot. */
export function resolveFunction(name: string, arity: number): string | undefined {
  const { funcs } = environment();
  if (funcs.find(nameOf(name, arity))) return nameOf(name, arity);
  const standard = [...(funcs.find(name) ?? [])];
  return standard.some((func) => !func.target && func.arguments.length === arity) ? name : undefined;
}
