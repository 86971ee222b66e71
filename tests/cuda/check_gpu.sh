#!/usr/bin/env bash
# check_gpu.sh BUILD_FOLDER: the device tests under compute-sanitizer, then the comparison with PyTorch. Needs no network.
set -euo pipefail
tests=$1/bin/nd4j-ops-tests

status=0
"$tests" '[cuda]' || status=$?
if ((status == 77)); then
  echo "SKIPPED for want of a GPU: the device tests, compute-sanitizer and the benchmark."
  exit 0
fi
((status == 0))

# Kernels share no memory and have no barriers, so the other tools have nothing to find. Some tests provoke CUDA's errors.
for tool in memcheck initcheck; do
  compute-sanitizer --tool "$tool" --report-api-errors no --target-processes application-only --error-exitcode 1 \
    "$tests" '[cuda]'
done
python3 "$(dirname "$0")/../bench/cuda_beside_torch.py" "$1/bin/nd4j-ops"
