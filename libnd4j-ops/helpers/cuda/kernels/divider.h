#pragma once

#include <bit>
#include <cstdint>

namespace nd4j::cuda {

/// The size of an axis, ready to take a coordinate off a flat index. A GPU has no integer division, so an index below
/// 2^31 is multiplied by a reciprocal instead, and only larger ones pay for 64 bits.
class Divider {
 public:
  Divider() = default;
  /// An empty axis, over which no thread runs, counts as 1.
  Divider(std::int64_t size) : size_(size > 0 ? size : 1) {
    if (size_ > kNarrowLimit) return;  // every narrow quotient is 0
    shift_ = kNarrowBits + static_cast<int>(std::bit_width(static_cast<std::uint64_t>(size_ - 1)));
    reciprocal_ = static_cast<std::uint32_t>(((std::int64_t{1} << shift_) + size_ - 1) / size_);
  }

  constexpr std::int64_t size() const { return size_; }

  /// Divides `index`, which is not negative, and returns the remainder.
  constexpr std::int64_t split(std::int64_t& index) const {
    const std::int64_t whole = index;
    if (whole >= kNarrowLimit) {
      index = whole / size_;
      return whole - index * size_;
    }
    const auto narrow = static_cast<std::uint32_t>(whole);
    const auto quotient = static_cast<std::uint32_t>(std::uint64_t{narrow} * reciprocal_ >> shift_);
    index = quotient;
    return narrow - quotient * static_cast<std::uint32_t>(size_);
  }

 private:
  static constexpr int kNarrowBits = 31;
  static constexpr std::int64_t kNarrowLimit = std::int64_t{1} << kNarrowBits;

  std::int64_t size_ = 1;
  std::uint32_t reciprocal_ = 0;
  int shift_ = 0;
};

}  // namespace nd4j::cuda
