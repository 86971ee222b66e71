#pragma once

namespace nd4j {

/// Lowers the number of cores that calls with `threads` 0 share. OpenMP does not know a container's quota.
void limitCores(int cores);

}  // namespace nd4j
