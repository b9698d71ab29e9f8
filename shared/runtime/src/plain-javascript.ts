import { InputError, isResource } from '@krm-fleet/kubernetes';
import {
  PlainObjects,
  asPlainObjects,
  clone,
  isContainer,
  pathTo,
  type Mapping,
  type Refusal,
} from '@krm-fleet/yaml';
import type { ConfigContext, Context } from './context.ts';
import type { Runnable } from './define.ts';

/**
 * Lets a function treat its config and the resources as ordinary objects. Whatever it does to them,
 * the values that it has only moved or copied are written as they were.
 */
export function inPlainJavaScript(
  prepare: (config: Mapping, context: ConfigContext) => Runnable,
  config: Mapping,
  context: ConfigContext,
): Runnable {
  const objects = new PlainObjects();
  const reading: ConfigContext = {
    files: context.files,
    report: context.report,
    attempt: (...args) => context.attempt(...args),
    prepare: (...args) => context.prepare(...args),
    load: (entries, shape) =>
      context.load(entries, shape).map((entry) => (entries?.includes(entry) ? entry : objects.show(entry))),
    check: (...args) => objects.show(context.check(...args)),
  };
  const leave = enter(objects);
  try {
    const runnable = prepare(objects.show(config), reading);
    return { ...runnable, run: (running) => runOn(objects, runnable, running) };
  } finally {
    leave();
  }
}

async function runOn(objects: PlainObjects, runnable: Runnable, context: Context): Promise<void> {
  const { resources } = context;
  const add: Context['add'] = (resource, ...rest) => {
    const copy = objects.copy(resource, refusalFor(resource)) as Mapping;
    return objects.lendNew(context.add(copy, ...rest));
  };
  objects.lend(resources.all);
  const leave = enter(objects);
  try {
    await runnable.run(Object.create(context, { add: { value: add } }) as Context);
  } finally {
    leave();
    objects.takeBack(resources.all, refusalFor);
  }
}

/** The same for code that sees only a copy of its config, and returns new resources. It costs no walk over the others. */
export function makeInPlainJavaScript(
  config: Mapping,
  make: (config: Mapping) => readonly object[],
): Mapping[] {
  const objects = new PlainObjects();
  const shown = objects.show(clone(config));
  let made: Mapping[] = [];
  objects.lend([]);
  const leave = enter(objects);
  try {
    made = make(shown).map((one) => objects.lendNew(objects.copy(one, refusalFor(one)) as Mapping));
    return made;
  } catch (error) {
    if (!(error instanceof InputError) || !isContainer(error.where)) throw error;
    // Only the config itself has lines.
    const path = pathTo(shown, error.where);
    throw path ? new InputError(error.message, config, [...path, ...error.path], error.code) : error;
  } finally {
    leave();
    objects.takeBack(made, refusalFor);
  }
}

function refusalFor(resource: object): Refusal {
  return (message, path) => {
    throw new InputError(message, isResource(resource) ? resource : undefined, [...path]);
  };
}

/** Of the function that is running now, if it is in plain JavaScript. */
let current: PlainObjects | undefined;

/** For what a helper has made: its maps become ordinary objects if the function that asked has such maps. */
export function forAuthor<T>(value: T): T {
  return current ? asPlainObjects(value) : value;
}

/** Returns a function that undoes it. */
function enter(objects: PlainObjects): () => void {
  const outer = current;
  current = objects;
  // `JSON.stringify` throws on a bigint, so one large number in a resource would fail the run.
  const addsToJson = !('toJSON' in BigInt.prototype);
  if (addsToJson) Reflect.defineProperty(BigInt.prototype, 'toJSON', { value: toJson, configurable: true });
  return () => {
    current = outer;
    if (addsToJson) Reflect.deleteProperty(BigInt.prototype, 'toJSON');
  };
}

function toJson(this: bigint): string | undefined {
  return current?.bigIntegerAsJson(this.valueOf());
}
