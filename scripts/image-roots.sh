#!/bin/sh
# Writes what the Node images are made of: FOLDER/node with Node, and FOLDER/shell with what CI runners call.
#   image-roots.sh FOLDER [NODE]
set -eu
umask 022

# Copies the licence notices of the Debian or RPM package that a file is from.
notices() {
  file=$(readlink -f "$1")
  # With a merged /usr, dpkg may know a file by either of its names.
  package=$(dpkg-query --search "$file" "${file#/usr}" 2>/dev/null | sed -n '/^diversion/d; s/[:,].*//p' | head -n 1)
  if [ -f "/usr/share/doc/$package/copyright" ]; then
    cp -L "/usr/share/doc/$package/copyright" "$root/usr/share/licenses/$package.txt"
    # Debian's notices point there for the full texts.
    cp -R /usr/share/common-licenses "$root/usr/share/"
  fi
  for text in $(rpm --query --licensefiles --file "$file" 2>/dev/null | grep '^/'); do
    if [ -f "$text" ]; then cp -L --parents "$text" "$root"; fi
  done
}

# Copies programs, with the shared libraries that they load, into a folder that can be an image's root.
fill() {
  root=$1
  shift
  mkdir -p "$root/usr/bin" "$root/usr/lib" "$root/usr/share/licenses"
  for program in "$@"; do
    path=$(command -v "$program")
    cp -L "$path" "$root/usr/bin/$(basename "$program")"
    notices "$path"
    for library in $(ldd "$path" | grep -o '/[^ ]*'); do
      [ -e "$root$library" ] && continue
      mkdir -p "$root$(dirname "$library")"
      cp -L "$library" "$root$library"
      notices "$library"
      # The loader's search path is not copied, so each library is also linked where every loader looks.
      [ -e "$root/usr/lib/$(basename "$library")" ] || ln -sf "$library" "$root/usr/lib/"
    done
  done
  chmod -R a+rX "$root"
}

node=$(command -v "${2:-node}")
fill "$1/node" "$node"
# Where Node's own archives and images, and NodeSource's packages, have its notices.
prefix=$(dirname "$(dirname "$(readlink -f "$node")")")
for text in "$prefix/LICENSE" "$prefix/share/doc/nodejs/LICENSE"; do
  if [ -f "$text" ]; then install -m 644 "$text" "$1/node/usr/share/licenses/node.txt"; fi
done
mkdir -p "$1/node/tmp"
chmod 1777 "$1/node/tmp"

fill "$1/shell" sh cat env grep ls mkdir rm sleep tail
ln -sfn usr/bin "$1/shell/bin"
