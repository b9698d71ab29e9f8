import { distance } from 'fastest-levenshtein';
import { parseImage } from './image.ts';
import { isRegistry, lastPartOf, type ImageRule } from './rule.ts';

const MAX_COMPARED_LENGTH = 300;

/** A rule that has done its work on an earlier run finds only its new name. */
function isDone({ newName }: ImageRule, names: ReadonlySet<string>): boolean {
  if (!newName) return false;
  if (!isRegistry(newName)) return names.has(parseImage(newName).name);
  return [...names].some((name) => name.startsWith(newName.slice(0, -1)));
}

/** The commonest slip is to leave out the registry, so an image with the same last part is nearest. */
function nearest(wanted: string, names: ReadonlySet<string>): string | undefined {
  const short = parseImage(wanted.slice(0, MAX_COMPARED_LENGTH)).name;
  let best: { name: string; cost: number } | undefined;
  for (const name of names) {
    if (name.length > MAX_COMPARED_LENGTH) continue;
    const apart = isRegistry(wanted) ? 0 : distance(lastPartOf(short), lastPartOf(name));
    const cost = apart * MAX_COMPARED_LENGTH + distance(short, name);
    if (!best || cost < best.cost) best = { name, cost };
  }
  return best?.name;
}

/** What to say of a rule that matched none of the images with these names. */
export function unmatchedMessage(rule: ImageRule, names: ReadonlySet<string>): string | undefined {
  if (isDone(rule, names)) return undefined;
  const near = nearest(rule.name, names);
  const where = rule.container ? ` in a container named "${rule.container}"` : '';
  return `"${rule.name}" matches no image${where}; ${near === undefined ? 'the input has none' : `the nearest is "${near}"`}`;
}
