import { isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import type { Entry } from './entry.ts';
import { NAME, NAMESPACE, idOf, newResource, withId, type Resource } from './resource.ts';
import { Leaf, at, entries, field, isOn, put, setting, type Branch, type Tree } from './tree.ts';

function splitPair(pair: string): [string, string | undefined] {
  const equals = pair.indexOf('=');
  return equals < 0 ? [pair, undefined] : [pair.slice(0, equals), pair.slice(equals + 1)];
}

function literal(entry: Entry): [string, Leaf] {
  const [key, written = ''] = splitPair(entry.text);
  if (/^(["']).*\1$/s.test(written)) return [key, new Leaf(written.slice(1, -1))];
  const origins = written.includes('$') ? [{ ...entry.origin, prefix: `${key}=` }] : [];
  return [key, new Leaf(written, written, origins)];
}

function envFile(entry: Entry): [string, Leaf][] {
  const lines = entry.workspace.bytes(entry.file()).toString().split(/\r?\n/);
  return lines
    .map((line) => line.trimStart())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map(splitPair)
    .map(([key, value = '']) => [key, new Leaf(value)]);
}

function wholeFile(entry: Entry): [string, Leaf] {
  const [first, path] = splitPair(entry.text);
  const bytes = entry.workspace.bytes(entry.file(path ?? first));
  return [
    path === undefined ? basename(first) : first,
    new Leaf(bytes.toString(isUtf8(bytes) ? 'utf8' : 'base64')),
  ];
}

function withPairs(tree: Tree, path: string[], ...maps: (Tree | undefined)[]): Tree {
  const pairs: Branch = new Map(maps.flatMap(entries).map(([key, value]) => [String(key), value]));
  return pairs.size === 0 ? tree : put(tree, path, pairs);
}

function generate(kind: string, entry: Entry, options: (Tree | undefined)[]): Tree {
  const envs = [...entry.list('envs'), ...(entry.get('env').text ? [entry.get('env')] : [])];
  const data = new Map([
    ...envs.flatMap(envFile),
    ...entry.list('literals').map(literal),
    ...entry.list('files').map(wholeFile),
  ]);
  let tree: Tree = new Map([
    ['apiVersion', new Leaf('v1')],
    ['kind', new Leaf(kind)],
  ]);
  if (kind === 'Secret') {
    for (const [key, { text }] of data) data.set(key, new Leaf(Buffer.from(text).toString('base64')));
    tree = put(tree, ['type'], new Leaf(setting(entry.tree, 'type') || 'Opaque'));
  }
  tree = put(tree, NAME, new Leaf(setting(entry.tree, 'name')));
  const namespace = setting(entry.tree, 'namespace');
  if (namespace) tree = put(tree, NAMESPACE, new Leaf(namespace));
  for (const key of ['labels', 'annotations'])
    tree = withPairs(tree, ['metadata', key], ...options.map((option) => field(option, key)));
  return withPairs(tree, ['data'], data);
}

export function runGenerator(
  resources: Resource[],
  kind: string,
  entry: Entry,
  shared: Tree | undefined,
): void {
  const options = [shared, field(entry.tree, 'options')];
  const hashed = !options.some((option) => isOn(option, 'disableNameSuffixHash'));
  let tree = generate(kind, entry, options);
  const behavior = setting(entry.tree, 'behavior');
  if (behavior !== 'merge' && behavior !== 'replace') return void resources.push(newResource(tree, hashed));

  const [old] = withId(resources, idOf({ tree }));
  if (!old) throw entry.fault(`there is no ${kind} of this name to ${behavior}`);
  for (const path of [NAME, NAMESPACE]) tree = put(tree, path, at(old.tree, ...path));
  const merged = [
    ['metadata', 'labels'],
    ['metadata', 'annotations'],
    ...(behavior === 'merge' ? [['data']] : []),
  ];
  for (const path of merged) tree = withPairs(tree, path, at(old.tree, ...path), at(tree, ...path));
  old.tree = tree;
  old.hashed &&= hashed;
}
