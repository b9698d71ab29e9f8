import { SHARE_OF_MEMORY } from '@krm-fleet/runtime';
import { system } from './system.ts';

function textOf(path: string): string {
  try {
    return system.utf8(system.read(path, 2 ** 16) ?? new ArrayBuffer(0)) ?? '';
  } catch {
    return '';
  }
}

/** The files that may hold a limit for this process: those of its cgroup and of each one above, in v2 and v1. */
function limitFiles(): string[] {
  return [...textOf('/proc/self/cgroup').matchAll(/^\d+:(memory)?:(.*)$/gm)].flatMap(([, v1, group = '']) =>
    group.split('/').map((_, depth, names) => {
      const path = names.slice(0, depth + 1).join('/');
      return v1 ? `/sys/fs/cgroup/memory${path}/memory.limit_in_bytes` : `/sys/fs/cgroup${path}/memory.max`;
    }),
  );
}

/** What the heap may grow to. Past a container's limit the kernel would end the process without a word. */
export function heapLimit(): number {
  const limits = limitFiles().map((file) => Number(textOf(file)) || Infinity);
  return Math.floor(Math.min(system.machineBytes(), ...limits) * SHARE_OF_MEMORY);
}
