/** Makes `segment` the nth of a slash-separated path, from 1, or the last. Every slash stays as it is. */
export function insertSegment(path: string, position: number, segment: string): string {
  const next = [...path.matchAll(/[^/]+/g)][position - 1];
  if (next) return `${path.slice(0, next.index)}${segment}/${path.slice(next.index)}`;
  if (path === '' || path === '/') return path + segment;
  return path.endsWith('/') ? `${path}${segment}/` : `${path}/${segment}`;
}
