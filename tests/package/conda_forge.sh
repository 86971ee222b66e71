#!/usr/bin/env bash
# Builds with clang against conda-forge's current libraries in build-conda/, and runs the C++ tests.
# Takes more options for CMake. ONNX's schema and test data are the system's.
set -euo pipefail
cd "$(dirname "$0")/../.."
prefix=${ND4J_CONDA_PREFIX:-$PWD/build-conda/prefix}

[[ -d $prefix ]] || micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
  catch2 cli11 dlpack flatbuffers fmt libboost-devel libhwy 'libopenblas=*=*openmp*' libprotobuf nlohmann_json openblas
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig CMAKE_PREFIX_PATH=$prefix LDFLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib"
CC=clang-22 CXX=clang++-22 cmake --preset release -B build-conda -DCMAKE_PREFIX_PATH="$prefix" \
  -DND4J_BUILD_BENCHMARKS=OFF "$@"
cmake --build build-conda --parallel "$(nproc)" -- -k 0
ctest --test-dir build-conda --parallel "$(nproc)" --output-on-failure
