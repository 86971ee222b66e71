#!/usr/bin/env bash
# Gathers the JNI library, the libraries that it needs but glibc's and CUDA's, and their licences, as resources of the jar.
# usage: bundle.sh JNI_LIBRARY RESOURCE_FOLDER [FILE_COMPILED_IN...]
set -euo pipefail
jni=$1
resources=$2
case $(uname -m) in
  x86_64) architecture=amd64 ;; # Java's name for it
  *) architecture=$(uname -m) ;;
esac
native=$resources/nd4jops/native/linux-$architecture
licences=$resources/META-INF/licenses
rm -rf "$resources"
mkdir -p "$native/runtime" "$licences"

# Copies the copyright file of the Debian package that a file came from, and the licences to which it refers.
credit() {
  local file package licence
  file=$(realpath -m "$1")
  if ! package=$(dpkg-query --search "$file" "${file#/usr}" 2>/dev/null | cut -d: -f1 | head -1; true) || [[ -z $package ]]; then
    echo "warning: found no licence for $1; add it to the jar before you distribute it" >&2
    return
  fi
  cp "/usr/share/doc/$package/copyright" "$licences/$package.txt"
  for licence in /usr/share/common-licenses/*; do
    if grep -qF "$licence" "$licences/$package.txt"; then cp "$licence" "$licences/"; fi
  done
}

cp "$jni" "$native"
ldd "$jni" | awk '$2 == "=>" { print $1, $3 }' | while read -r name file; do
  case $name in
    libc.so* | libm.so* | libdl.so* | librt.so* | libpthread.so*) ;;
    libcuda.so* | libcublas*) ;; # the host's, as cuBLAS alone has hundreds of megabytes
    libnd4j-ops.so*) cp "$(dirname "$jni")/$name" "$native" ;;
    # Off the search path: NativeLibrary.java says why.
    libstdc++.so* | libgcc_s.so*) cp "$file" "$native/runtime/$name" && credit "$file" ;;
    *) cp "$file" "$native/$name" && credit "$file" ;;
  esac
done
for file in "${@:3}"; do credit "$file"; done

# The key of the content, then each file's size and name.
cd "$native"
files=$(find . -type f -printf '%P\n' | LC_ALL=C sort)
{
  xargs sha256sum <<<"$files" | sha256sum | cut -c1-32
  xargs stat --format '%s %n' <<<"$files"
} >index
