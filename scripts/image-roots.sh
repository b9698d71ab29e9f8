#!/bin/sh
# Writes what the images are made of: FOLDER/node with Node, and FOLDER/shell with what CI runners call.
#   image-roots.sh FOLDER [NODE]
set -eu
umask 022

# Copies programs, with the shared libraries that they load, into a folder that can be an image's root.
fill() {
  root=$1
  shift
  mkdir -p "$root/usr/bin" "$root/usr/lib"
  for program in "$@"; do
    path=$(command -v "$program")
    cp -L "$path" "$root/usr/bin/$(basename "$program")"
    for library in $(ldd "$path" | grep -o '/[^ ]*'); do
      mkdir -p "$root$(dirname "$library")"
      cp -L "$library" "$root$library"
      # The loader's search path is not copied, so each library is also linked where every loader looks.
      [ -e "$root/usr/lib/$(basename "$library")" ] || ln -sf "$library" "$root/usr/lib/"
    done
  done
  chmod -R a+rX "$root"
}

fill "$1/node" "${2:-node}"
mkdir -p "$1/node/etc" "$1/node/tmp" "$1/node/work"
chmod 1777 "$1/node/tmp"
# kpt and kustomize ask for this user by name.
echo 'nobody:x:65534:65534::/nonexistent:/sbin/nologin' >"$1/node/etc/passwd"
echo 'nogroup:x:65534:' >"$1/node/etc/group"

fill "$1/shell" sh cat env grep ls mkdir rm sleep tail
ln -sfn usr/bin "$1/shell/bin"
