import { isError, type Problem } from '@krm-fleet/kubernetes';
import { isNeed, type Build } from '@krm-fleet/kustomize';
import { ImageFollower } from './follow-images.ts';
import { LinkFollower } from './follow-links.ts';
import { MentionFollower } from './follow-mentions.ts';
import type { ImageChange } from './image-change.ts';
import type { Input } from './input.ts';
import { Origins } from './origins.ts';
import type { Repairs } from './repairs.ts';
import type { Tree } from './tree.ts';
import { Visit } from './visit.ts';
import type { Watcher } from './watch.ts';

export type Run = (
  watcher: Watcher,
  trace?: boolean,
) => Promise<Pick<Build, 'items' | 'problems' | 'failed' | 'gaps'>>;

/** One build, watched first as it is and then with the planned texts. */
export class Trial {
  private readonly mentions = new MentionFollower();
  private readonly images: ImageFollower;
  private readonly links: LinkFollower;
  private readonly failures = new Set<string>();
  private hadFailed = false;

  constructor(
    private readonly name: string,
    change: ImageChange,
    input: Input,
    isNamed: (path: string) => boolean,
  ) {
    this.images = new ImageFollower(change, isNamed);
    this.links = new LinkFollower(input);
  }

  get hasGaps(): boolean {
    return this.images.hasGaps;
  }

  /** Returns what kept it from being built whole. */
  async remember(tree: Tree, run: Run): Promise<Problem | undefined> {
    const build = await run({
      beforeStep: visiting(tree, async (visit) => {
        this.mentions.remember(visit);
        await this.images.remember(visit);
      }),
      failed: (key) => void this.failures.add(key),
    });
    this.hadFailed = build.failed;
    const [error] = build.problems.filter(isError);
    this.images.hasGaps = !!build.gaps?.length;
    this.links.remember(build.items, tree);
    return error ?? build.problems.find(({ code }) => isNeed(code));
  }

  /** A trace doubles the time of a build, and few need one. */
  async follow(repairs: Repairs, run: Run): Promise<void> {
    const origins = new Origins(false);
    await this.attempt(repairs, run, origins);
    if (!origins.wereAskedFor) return;
    repairs.problems.length = 0;
    await this.attempt(repairs, run, new Origins(true));
  }

  private async attempt(repairs: Repairs, run: Run, origins: Origins): Promise<void> {
    const pending = new Set<string>();
    const failures: Problem[] = [];
    const countBefore = repairs.count;
    const build = await run(
      {
        beforeStep: visiting(repairs.tree, async (visit) => {
          this.mentions.follow(visit, repairs, pending);
          this.images.follow(visit, repairs, pending, origins);
        }),
        failed: (key, problem) => {
          if (!this.failures.has(key)) failures.push(problem);
        },
      },
      origins.areTraced,
    );
    if (!this.hadFailed) failures.push(...build.problems.filter(isError));
    // What follows from a step that has missed its resources says nothing new.
    if (repairs.count > countBefore) return;
    for (const { message, file, line, column, resource, field } of failures)
      repairs.refuse(
        { file, line, column, resource, field },
        `${this.name} would no longer build: ${message}`,
      );
    if (failures.length === 0) this.links.follow(build.items, repairs, origins);
  }
}

/** A base that is used twice is visited twice. */
function visiting(tree: Tree, work: (visit: Visit) => Promise<void>): Watcher['beforeStep'] {
  const counts = new Map<string, number>();
  return (subject, context, sources, layer) => {
    const count = (counts.get(subject.key) ?? 0) + 1;
    counts.set(subject.key, count);
    return work(new Visit(`${subject.key} ${count}`, subject, context, sources, tree, layer));
  };
}
