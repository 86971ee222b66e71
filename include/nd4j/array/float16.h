#pragma once

#include <bit>
#include <cstdint>

namespace nd4j {

/// IEEE binary16. A storage type: arithmetic goes through float, and narrowing rounds to nearest, ties to even.
struct float16 {
  std::uint16_t bits;

  float16() = default;

  constexpr explicit float16(float value) : bits(0) {
    const auto word = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t magnitude = word & 0x7FFFFFFFU;
    std::uint32_t result = 0;
    if (magnitude > 0x7F800000U) {
      result = 0x7E00U;  // NaN
    } else if (magnitude >= 0x47800000U) {
      result = 0x7C00U;  // 65536 and up
    } else if (magnitude < 0x38800000U) {
      // Floats in [0.5, 1) are spaced like binary16's subnormals, so the addition does the rounding.
      result = std::bit_cast<std::uint32_t>(std::bit_cast<float>(magnitude) + 0.5F) - 0x3F000000U;
    } else {
      result = (magnitude - kBiasGap + 0xFFFU + ((magnitude >> 13U) & 1U)) >> 13U;
    }
    bits = static_cast<std::uint16_t>(((word >> 16U) & 0x8000U) | result);
  }

  constexpr operator float() const {
    const std::uint32_t magnitude = bits & 0x7FFFU;
    const std::uint32_t gap = magnitude >= 0x7C00U ? 2 * kBiasGap : kBiasGap;
    const float value =
        magnitude < 0x400U ? static_cast<float>(magnitude) * 0x1p-24F : std::bit_cast<float>((magnitude << 13U) + gap);
    return (bits & 0x8000U) != 0 ? -value : value;
  }

 private:
  static constexpr std::uint32_t kBiasGap = (127U - 15U) << 23U;
};

/// The upper half of a float, with float16's conventions.
struct bfloat16 {
  std::uint16_t bits;

  bfloat16() = default;

  constexpr explicit bfloat16(float value) : bits(0) {
    const auto word = std::bit_cast<std::uint32_t>(value);
    const bool isNan = (word & 0x7FFFFFFFU) > 0x7F800000U;
    bits = static_cast<std::uint16_t>((isNan ? word | 0x400000U : word + 0x7FFFU + ((word >> 16U) & 1U)) >> 16U);
  }

  constexpr operator float() const { return std::bit_cast<float>(std::uint32_t{bits} << 16U); }
};

}  // namespace nd4j
