import { InputError } from '@krm-fleet/kubernetes';
import { PlainObjects, asPlainObjects, isContainer, pathTo, type Mapping } from '@krm-fleet/yaml';
import type { ConfigContext, Context } from '../context.ts';
import type { Runnable } from '../define.ts';
import { shapeFaults } from '../resource-checks.ts';
import { AuthorContext } from './author-context.ts';
import { HostAnnotations } from './host-annotations.ts';
import { Messages, refusalFor, thrownByAuthor } from './messages.ts';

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
  } catch (error) {
    throw thrownByAuthor(error);
  } finally {
    leave();
  }
}

async function runOn(objects: PlainObjects, runnable: Runnable, context: Context): Promise<void> {
  const { resources } = context;
  const messages = new Messages(context);
  const annotations = new HostAnnotations(resources.all);
  const author = new AuthorContext(context, objects, messages.report);
  objects.lend(resources.all);
  const leave = enter(objects);
  try {
    author.assertNothingLost(await runnable.run(author.context));
  } catch (error) {
    messages.stop(error);
  }
  leave();
  const changed = objects.takeBack(resources.all, refusalFor);
  annotations.repair(changed, resources.all);
  messages.deliver();
  for (const fault of context.failed ? [] : changed.flatMap(shapeFaults))
    context.report.error(`as the function left it, this ${fault.message}`, fault.where, fault.path);
}

/** The same for code that sees only `copy`, a copy of its config, and returns new resources. It costs no walk over the others. */
export async function makeInPlainJavaScript(
  config: Mapping,
  copy: Mapping,
  make: (copy: Mapping) => Promise<readonly object[]>,
): Promise<Mapping[]> {
  const objects = new PlainObjects();
  objects.show(copy);
  let made: Mapping[] = [];
  objects.lend([]);
  const leave = enter(objects);
  try {
    made = (await make(copy)).map((one) => objects.lendNew(objects.copy(one, refusalFor(one)) as Mapping));
    return made;
  } catch (thrown) {
    const error = thrownByAuthor(thrown);
    if (!(error instanceof InputError) || !isContainer(error.where)) throw error;
    // Only the config itself has lines.
    const path = pathTo(copy, error.where);
    throw path ? new InputError(error.message, config, [...path, ...error.path], error.code) : error;
  } finally {
    leave();
    objects.takeBack(made, refusalFor);
  }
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
