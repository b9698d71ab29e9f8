#!/bin/sh
# Compiles a function's script into a static executable. QUICKJS is the folder that QuickJS is installed in.
#   QUICKJS=FOLDER compile.sh EXECUTABLE < SCRIPT
set -eu
native=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cat >"$scratch/function.js"
"$QUICKJS/bin/qjsc" -s -c -N function_code -o "$scratch/numbers.c" "$scratch/function.js"
# A C compiler reads a string many times as fast as a list of numbers.
LC_ALL=C sed '/^ 0x/ { s/,//g; s/ 0/\\/g; s/.*/"&"/; }' "$scratch/numbers.c" >"$scratch/function.c"
# shellcheck disable=SC2086 # CC may hold flags.
${CC:-cc} -O2 -static -s -pthread -Wl,--gc-sections -I"$QUICKJS/include/quickjs" \
  -DNOTICES_FILE="\"$native/NOTICES.txt\"" -o "$1" \
  "$native"/*.c "$scratch/function.c" "$QUICKJS/lib/quickjs/libquickjs.a" -lm
