packages:
  - shared/*
  - functions/*
  - cli
  - e2e

# Their binaries come as optional packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - esbuild
  - unrs-resolver

# The patch reads as go-yaml does, and so as kubectl and kustomize do: brackets and quotes whose later lines are
# not indented, a comment that touches a quote, `[-]` and the like. shared/yaml/src/parse.test.ts lists them.
# It also builds the parser's state without spreads, which on Node 20 slow a parse of many small documents.
# Its option `maxEvents` ends the parse of a document that would fill the memory.
# In the ES build, which the bundles hold, regular expressions take the usual `key: value` line and the runs of
# ordinary text, and so save a third of a parse. shared/yaml/src/shortcuts.test.ts compares the two builds.
patchedDependencies:
  js-yaml@5.6.1: patches/js-yaml@5.6.1.patch
