import type { Context, Dialect } from '@krm-fleet/runtime';

/** Lets `work` treat the same resources in another dialect. What it adds and removes holds afterwards. */
export async function withDialect(
  context: Context,
  dialect: Dialect,
  work: (context: Context) => Promise<void>,
): Promise<void> {
  const { resources } = context;
  const other = context.branch(dialect);
  for (const item of resources.items) other.resources.add(item);
  await work(other);
  resources.assign(other.resources.items);
}
