import { createHash } from 'node:crypto';

/**
 * Wraps a bundle so that V8 can start it from a code cache, which Node 20 cannot do for a main script.
 * The bundle is one comment line, which costs next to nothing to skip. Without a usable cache it is compiled as usual.
 */
export function withLauncher(code: string): string {
  const endOfCode = code.indexOf('\n');
  const [source, notices] = [
    asAscii(`(function (require, __filename, __dirname) {${code.slice(0, endOfCode)}})`),
    code.slice(endOfCode + 1),
  ];
  if (notices !== '' && !notices.startsWith('/*!'))
    throw new Error('the bundle must be one line, and then licence notices');
  // V8 itself compares only the source's length.
  const id = createHash('sha256').update(source).digest('hex').slice(0, 16);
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

const text = bundle.toString();
const source = text.slice(text.indexOf('//') + 2, -2);
const script = new (require('node:vm').Script)(source, { filename: __filename, cachedData: readCache() });
module.exports = { id, cacheFile, script };
script.runInThisContext()(require, __filename, __dirname);

function bundle() {
//${source}
}
${notices}`;
}

/** esbuild leaves other characters only in regular expressions and comments, where an escape means the same. */
function asAscii(code: string): string {
  return code.replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
