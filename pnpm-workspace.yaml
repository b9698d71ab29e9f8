packages:
  - shared/*
  - functions/*
  - cli
  - e2e
  - docs/sample-function

# Their binaries come as optional packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - esbuild
  - unrs-resolver
patchedDependencies:
  js-yaml@5.6.1: patches/js-yaml@5.6.1.patch
