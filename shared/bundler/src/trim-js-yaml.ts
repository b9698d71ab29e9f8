import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** A top-level variable, up to the semicolon after which the next line is neither indented nor a closing bracket. */
const VARIABLE = /^var (\w+) = (?!class\b)([^]*?);\n(?![\t}\]])/gm;

/**
 * js-yaml builds its schemas and its writer's patterns as it loads, which keeps half of it in a bundle that only
 * parses. Marked as pure, each stays only if something uses it.
 */
export const trimJsYaml: Plugin = {
  name: 'trim-js-yaml',
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/]js-yaml\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(VARIABLE, (statement, name: string, value: string) =>
        /[(`]|\.\.\./.test(value) ? `var ${name} = /* @__PURE__ */ (() => (${value}))();\n` : statement,
      ),
    })),
};
