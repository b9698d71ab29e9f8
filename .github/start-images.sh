#!/usr/bin/env bash
# Starts each image that is named, as kpt and kustomize do. A function must give the output of its first example.
set -euo pipefail
cd "$(dirname "$0")/.."

start() { docker run --rm --pull never --network none --user nobody "$@"; }

[ $# -gt 0 ]
for image in "$@"; do
  name=${image##*/}
  name=${name%%:*}
  if [ "$name" = krm-fleet ]; then
    start --volume "$PWD/examples:/work:ro" "$image" build store/prod | grep '^kind: Deployment' >/dev/null
  else
    examples=("functions/$name"/examples/*/expected.yaml)
    start --volume "$PWD/${examples[0]%/*}:/work:ro" "$image" config.yaml input.yaml | diff - "${examples[0]}"
  fi
  echo "$image works"
done
