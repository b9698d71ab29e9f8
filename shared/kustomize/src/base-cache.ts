import { copyOf, type Accumulated } from './accumulation.ts';
import { basesOf, type Kustomization } from './load/kustomization.ts';

/** Keeps the result of a base for as long as a build is still to use it. */
export class BaseCache {
  private readonly usesLeft = new Map<Kustomization, number>();
  private readonly results = new Map<Kustomization, Accumulated>();

  /** Announces a build. A base's own bases count once, since it is built once; a component runs at each use. */
  expect(kustomization: Kustomization, asComponent = false): void {
    const isKept = !asComponent && !kustomization.dependsOnUser;
    const uses = (this.usesLeft.get(kustomization) ?? 0) + 1;
    if (isKept) this.usesLeft.set(kustomization, uses);
    if (!isKept || uses === 1)
      for (const { base } of basesOf(kustomization)) this.expect(base, base.isComponent);
  }

  /** The result is the caller's to change. */
  take(kustomization: Kustomization): Accumulated | undefined {
    const kept = this.results.get(kustomization);
    if (!kept) return undefined;
    if (this.use(kustomization)) return copyOf(kept);
    this.results.delete(kustomization);
    return kept;
  }

  offer(kustomization: Kustomization, accumulated: Accumulated): void {
    if (this.use(kustomization)) this.results.set(kustomization, copyOf(accumulated));
  }

  /** Whether a use is left after this one. */
  private use(kustomization: Kustomization): boolean {
    const left = (this.usesLeft.get(kustomization) ?? 0) - 1;
    this.usesLeft.set(kustomization, left);
    return left > 0;
  }
}
