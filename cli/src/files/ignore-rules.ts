import { dirname, join, relative, resolve, sep } from 'node:path';
import { escapes, type Host } from '@krm-fleet/runtime';
import type ignore from 'ignore';

export const IGNORE_FILE = '.krmignore';

interface Layer {
  folder: string;
  patterns: ignore.Ignore;
}

/** The .krmignore files that apply in a folder. As with .gitignore, the nearest one decides. */
export class IgnoreRules {
  private constructor(private readonly layers: readonly Layer[]) {}

  /** Those between the working folder and `folder`. Naming a folder overrules a file that ignores it whole. */
  static above(folder: string, host: Host): IgnoreRules {
    const layers: Layer[] = [];
    for (let at = resolve(folder); at !== process.cwd() && !escapes('.', at);) {
      at = dirname(at);
      if (host.stat(join(at, IGNORE_FILE))) layers.push(readLayer(at, host, IGNORE_FILE));
    }
    return new IgnoreRules(layers.filter((layer) => !verdict(layer, folder, true).ignored));
  }

  /** For a tool with patterns of its own. */
  static of(folder: string, text: string): IgnoreRules {
    return new IgnoreRules([layerOf(folder, text)]);
  }

  /** Adds the file in `folder`. */
  with(folder: string, host: Host, name = IGNORE_FILE): IgnoreRules {
    return new IgnoreRules([readLayer(folder, host, name), ...this.layers]);
  }

  ignores(path: string, isFolder: boolean): boolean {
    for (const layer of this.layers) {
      const { ignored, unignored } = verdict(layer, path, isFolder);
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

function readLayer(folder: string, host: Host, name: string): Layer {
  return layerOf(folder, host.readText(join(folder, name)).text);
}

function layerOf(folder: string, text: string): Layer {
  const create = require('ignore') as typeof ignore;
  const patterns = create({ ignorecase: false, allowRelativePaths: true });
  return { folder, patterns: patterns.add(text) };
}

function verdict({ folder, patterns }: Layer, path: string, isFolder: boolean) {
  return patterns.test(relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : ''));
}
