/** JSON that gives small diffs: sorted, with one entry a line. */
export function oneEntryALine(map: object): string {
  const lines = Object.entries(map).map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`);
  return `{\n${lines.sort().join(',\n')}\n}`;
}
