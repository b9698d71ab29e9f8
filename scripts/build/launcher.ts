import { createHash } from 'node:crypto';

/**
 * Wraps a bundle so that V8 can start it from a code cache, which Node 20 cannot do for a main script.
 * The bundle follows as comment lines, which cost next to nothing to skip. Without a usable cache it is compiled as usual.
 */
export function withLauncher(code: string): string {
  const wrapped = `(function (require) {${code}\n})`;
  // V8 itself compares only the source's length.
  const id = createHash('sha256').update(wrapped).digest('hex').slice(0, 16);
  return `#!/usr/bin/env node
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const id = '${id}';
const cacheFile = path.join(__dirname, '.' + path.basename(__filename) + '.v8');

function readCache() {
  try {
    // In a shared folder, someone else could have put it there.
    if (fs.statSync(cacheFile).uid !== fs.statSync(__filename).uid) return undefined;
    const bytes = fs.readFileSync(cacheFile);
    return bytes.toString('latin1', 0, id.length) === id ? bytes.subarray(id.length) : undefined;
  } catch {
    return undefined;
  }
}

const file = fs.readFileSync(__filename, 'latin1');
const source = file.slice(file.indexOf('\\n//:') + 4).replaceAll('\\n//:', '\\n');
const script = new (require('node:vm').Script)(source, { filename: __filename, cachedData: readCache() });
module.exports = { id, cacheFile, script };
script.runInThisContext()(require);
//:${asAscii(wrapped).replaceAll('\n', '\n//:')}
`;
}

/** esbuild leaves other characters only in regular expressions and comments, where an escape means the same. */
function asAscii(code: string): string {
  return code.replace(
    /[^\n -~\t]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
