/** Makes `segment` the nth of a slash-separated path, from 1, or the last. Every slash stays as it is. */
export function insertSegment(path: string, position: number, segment: string): string {
  const next = [...path.matchAll(/[^/]+/g)][position - 1];
  if (next) return `${path.slice(0, next.index)}${segment}/${path.slice(next.index)}`;
  if (path === '' || path === '/') return path + segment;
  return path.endsWith('/') ? `${path}${segment}/` : `${path}/${segment}`;
}

/** Whether the path is one that `insertSegment` could have given, at this position or, with none, at any. */
export function hasSegment(path: string, position: number | undefined, segment: string): boolean {
  const [held, wanted] = [path.split('/').filter(Boolean), segment.split('/').filter(Boolean)];
  const starts =
    position === undefined ? [...held.keys()] : [Math.min(position - 1, held.length - wanted.length)];
  return starts.some((start) => wanted.every((piece, offset) => held[start + offset] === piece));
}
