import { createHash } from 'node:crypto';

/** V8 compiles only what a run calls, and the first run may be no more than `--version`. */
const LEARNING_RUNS = 10;

/**
 * Wraps a bundle so that V8 can start it from a code cache, which Node 20 cannot do for a main script.
 * The bundle is one comment line, which costs next to nothing to skip. Without a usable cache it is compiled as usual.
 * A cache that another Node made is replaced by the first runs of its owner. Where there is none, none is made.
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
const cacheFile = path.join(__dirname, '.' + path.basename(__filename) + '.v8');

// V8 takes the cache of another Node with the same V8 version, and then crashes. The size tells builds apart.
const stamp = () =>
  JSON.stringify(['${id}', process.versions, process.platform, process.arch, fs.statSync(process.execPath).size]);

// The file holds the stamp, a byte that says how many more runs add to it, and V8's data.
function readCache() {
  try {
    // In a shared folder, someone else could have put it there.
    const { uid } = fs.statSync(cacheFile);
    if (uid !== fs.statSync(__filename).uid) return {};
    const [bytes, wanted] = [fs.readFileSync(cacheFile), stamp()];
    const fits = bytes.toString('latin1', 0, wanted.length) === wanted;
    return {
      data: fits ? bytes.subarray(wanted.length + 1) : undefined,
      runsLeft: fits ? bytes[wanted.length] : ${LEARNING_RUNS},
      isMine: uid === (process.geteuid?.() ?? uid),
    };
  } catch {
    return {};
  }
}

function saveCache(runsLeft) {
  const draft = cacheFile + '.' + process.pid + '.' + Date.now();
  const bytes = Buffer.concat([Buffer.from(stamp(), 'latin1'), Buffer.of(runsLeft), script.createCachedData()]);
  try {
    fs.writeFileSync(draft, bytes, { flag: 'wx', mode: 0o644, flush: true });
    fs.renameSync(draft, cacheFile);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

// A cache serves only the V8 flags that it was made with, so a run with flags of its own adds nothing.
function learn(runsLeft) {
  if (process.env.NODE_OPTIONS || process.execArgv.length > 0) return;
  const flags = require('node:v8').cachedDataVersionTag;
  const atStart = flags();
  process.on('exit', () => {
    try {
      if (flags() === atStart) saveCache(runsLeft - 1);
    } catch {
      // The folder is read-only, as in an image, and the next start is merely slower.
    }
  });
}

const cache = readCache();
const text = bundle.toString();
const source = text.slice(text.indexOf('//') + 2, -2);
const script = new (require('node:vm').Script)(source, { filename: __filename, cachedData: cache.data });
module.exports = { saveCache, usesCache: script.cachedDataRejected === false };
if (cache.runsLeft > 0 && cache.isMine && require('node:worker_threads').isMainThread) learn(cache.runsLeft);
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
