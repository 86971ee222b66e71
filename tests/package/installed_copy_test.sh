#!/usr/bin/env bash
# Installs a build, moves the copy, and builds and runs the examples against it alone.
# usage: installed_copy_test.sh BUILD_FOLDER. CXX, CXXFLAGS and CFLAGS should be the build's.
set -euo pipefail
build=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect TEXT COMMAND...: the command succeeds and prints the text.
expect() {
  local output
  output=$("${@:2}")
  [[ $output == *"$1"* ]] || { echo "${*:2} printed '$output', without '$1'" >&2 && return 1; }
}

cmake --install "$build" --prefix "$work/first" >/dev/null
mv first "moved copy"
prefix="$work/moved copy"
cli=$prefix/bin/nd4j-ops
examples=$prefix/share/nd4j-ops/examples
library=$(find "$prefix" -name libnd4j-ops.so)

expect "$prefix/" ldd "$cli"
expect float32 "$cli" run "$examples/volumetric/volumetric.fb"
if nm --dynamic --defined-only --demangle "$library" | grep -Ev ' (nd4j|Java_|JNI_)' ||
  nm --dynamic --defined-only --demangle "$library" | grep -E ' nd4j::(cpu|check|reference)::'; then
  echo "the library exports the symbols above, which are not its public API" >&2
  exit 1
fi

for example in plugin cpp c; do
  cmake -S "$examples/$example" -B $example -G Ninja -DCMAKE_PREFIX_PATH="$prefix" --log-level=WARNING >/dev/null
  cmake --build $example
done

expect "frequency: a number above 0" "$cli" describe snake --plugin plugin/libsnake.so
expect "snake passed: 16 calls checked, 2 of them" "$cli" check snake --plugin plugin/libsnake.so
expect "peaks: 1.41341 3.03904" plugin/make-graph plugin/libsnake.so snake.fb
expect snake "$cli" inspect snake.fb --plugin plugin/libsnake.so

ln -s "$(dirname "$library")" lib
read -ra flags <<<"${CXXFLAGS:-} $(PKG_CONFIG_PATH=lib/pkgconfig pkg-config --cflags --libs nd4j-ops)"
"${CXX:-c++}" -std=c++20 "$examples/cpp/pool.cpp" "${flags[@]}" -Wl,-rpath,"$work/lib" -o cpp/pool-pkg-config
for program in pool pool-static pool-pkg-config; do
  expect $'max float32[1, 1, 2, 2]: 5 7 13 15\naverage float32[1, 1, 2, 2]: 2.5 4.5 10.5 12.5\n' cpp/$program
done

expect $'max_pool: 5 7 13 15\nsnake: 1.70807\na stroke is a 1 with the probability 1.0\nrefused: max_pool: ' \
  c/pool-c plugin/libsnake.so "$examples/digits/digits.fb"

# The guide shows the very code that was just built.
guide=$prefix/share/doc/nd4j-ops/writing-an-op.md
awk '/^```/ { shown = /cpp/; next } shown' "$guide" | diff - "$examples/plugin/snake.cpp"
