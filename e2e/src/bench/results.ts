import { printTable, seconds, type Timing } from './measure.ts';

/** The table of ratios, each with whether it meets its target. */
export class Results {
  private readonly rows: string[][] = [];

  atMost(
    work: string,
    timing: Timing,
    [against, other]: [string, Timing],
    limit: number,
    megabytes = Infinity,
  ): void {
    const ratio = timing.seconds / other.seconds;
    const target = `at most ${limit}×${megabytes < Infinity ? `, ${megabytes} MB` : ''}`;
    this.add(
      work,
      timing,
      `${against}: ${seconds(other.seconds)}`,
      `${ratio.toFixed(2)}× its time`,
      target,
      ratio <= limit && (timing.megabytes ?? 0) <= megabytes,
    );
  }

  faster(
    work: string,
    { ours: timing, kustomize: other }: Record<'ours' | 'kustomize', Timing>,
    least: number,
  ): void {
    const ratio = other.seconds / timing.seconds;
    this.add(
      work,
      timing,
      `kustomize build: ${seconds(other.seconds)}`,
      `${ratio.toFixed(1)}× as fast`,
      `at least ${least}×`,
      ratio >= least,
    );
  }

  print(): void {
    printTable(['Work', 'CPU time', 'Peak memory', 'Beside', 'Ratio', 'Target'], this.rows);
  }

  private add(
    work: string,
    timing: Timing,
    beside: string,
    ratio: string,
    target: string,
    met: boolean,
  ): void {
    const memory = timing.megabytes === undefined ? 'unknown' : `${Math.round(timing.megabytes)} MB`;
    this.rows.push([
      work,
      seconds(timing.seconds),
      memory,
      beside,
      ratio,
      `${target}: ${met ? 'met' : 'missed'}`,
    ]);
  }
}
