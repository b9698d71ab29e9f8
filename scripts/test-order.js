// A fresh clone has no timings, so jest could start a test of several minutes last, and leave a core idle.
const SLOWEST_FIRST = [/\/install\.test/, /\/hosts-\w+\.test/, /\/e2e\//, /./];

/** @param {{ path: string }} test */
const rank = ({ path }) => SLOWEST_FIRST.findIndex((kind) => kind.test(path));

module.exports = class {
  /** @param {{ path: string }[]} tests */
  sort(tests) {
    return [...tests].sort((a, b) => rank(a) - rank(b));
  }

  cacheResults() {}
};
