#pragma once

#include <cstdint>
#include <string>

#include "nd4j/export.h"

namespace nd4j {

enum class Device : std::uint8_t { cpu, cuda };

/// The memory that holds an array's elements.
struct Location {
  Device device = Device::cpu;
  /// CUDA's number for the GPU.
  std::uint8_t gpu = 0;

  bool operator==(const Location&) const = default;
};

/// "cpu", or such as "cuda:0".
ND4J_API std::string toString(Location location);

}  // namespace nd4j
