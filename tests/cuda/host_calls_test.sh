#!/usr/bin/env bash
# Where a constexpr function calls a host function, nvcc compiles a call through a null pointer, and then optimises the
# path away. Unoptimised code still shows it, and kernels have no other calls through pointers.
# usage: host_calls_test.sh NVCC
set -euo pipefail
cd "$(dirname "$0")/../.."
ptx=$(mktemp)
trap 'rm -f "$ptx"' EXIT

"$1" -std=c++20 -arch=sm_75 --expt-relaxed-constexpr -DBOOST_PP_VARIADICS=1 -diag-suppress=445 --device-debug --ptx \
  -Iinclude -Ilibnd4j-ops libnd4j-ops/helpers/cuda/runtime/launch_kernel.cu -o "$ptx"
awk '
  /\.(func|entry) / { name = $NF; sub(/\($/, "", name) }
  /\.entry / { ++kernels }
  /\.callprototype/ { print name " calls a host function"; ++faults }
  END { exit faults > 0 || kernels == 0 }' "$ptx" | c++filt
