#!/usr/bin/env bash
# Prints the image tags for a version: itself, and each floating tag for which no newer release exists.
set -euo pipefail

version=$1
if [[ ! $version =~ ^([0-9]+)\.([0-9]+)\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]]; then
  echo "error: $version is not a version such as 1.2.3 or 1.2.3-rc.1" >&2
  exit 1
fi
major=${BASH_REMATCH[1]}
minor=${BASH_REMATCH[2]}

is_newest() {
  [[ $(git tag --list "v$1*" | grep -Ex 'v[0-9]+\.[0-9]+\.[0-9]+' | sort -V | tail -n 1) == "v$version" ]]
}

tags=$version
if is_newest "$major.$minor."; then tags+=,$major.$minor; fi
if is_newest "$major."; then tags+=,$major; fi
if is_newest ''; then tags+=,latest; fi
echo "$tags"
