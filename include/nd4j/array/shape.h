#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

#include "nd4j/array/data_type.h"

namespace nd4j {

using std::int64_t;

inline constexpr int kMaxRank = 12;

/// One integer per axis: sizes, strides or a permutation. Held inline, so shape arithmetic never allocates.
class ND4J_API Dims {
 public:
  Dims() = default;
  Dims(std::initializer_list<int64_t> values) : Dims(std::span(values.begin(), values.size())) {}
  explicit Dims(std::span<const int64_t> values) {
    if (values.size() > kMaxRank) throwTooManyAxes(values.size());
    for (const int64_t value : values) values_[size_++] = value;
  }

  static Dims filled(int count, int64_t value) {
    Dims dims;
    while (dims.size() < count) dims.push_back(value);
    return dims;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  int64_t& operator[](int64_t axis) { return values_[axis]; }
  int64_t operator[](int64_t axis) const { return values_[axis]; }
  int64_t& back() { return values_[size_ - 1]; }
  int64_t back() const { return values_[size_ - 1]; }
  int64_t* begin() { return values_.data(); }
  int64_t* end() { return begin() + size_; }
  const int64_t* begin() const { return values_.data(); }
  const int64_t* end() const { return begin() + size_; }

  void push_back(int64_t value) {
    if (size_ == kMaxRank) throwTooManyAxes(kMaxRank + 1);
    values_[size_++] = value;
  }

  /// The values of axes [first, last).
  Dims slice(int first, int last) const { return Dims(std::span(begin() + first, begin() + last)); }

  /// These values followed by `more`.
  Dims operator+(const Dims& more) const {
    Dims joined = *this;
    for (const int64_t value : more) joined.push_back(value);
    return joined;
  }

  bool operator==(const Dims& other) const {
    bool same = size_ == other.size_;  // a loop, because shapes are too short to repay a call to memcmp
    for (int axis = 0; axis < size_; ++axis) same &= values_[axis] == other.values_[axis];
    return same;
  }

 private:
  [[noreturn]] static void throwTooManyAxes(std::size_t count);

  std::array<int64_t, kMaxRank> values_{};
  int size_ = 0;
};

using Shape = Dims;

/// All that shape inference says about an array.
struct ArraySpec {
  DataType type = DataType::FLOAT32;
  Shape shape;

  bool operator==(const ArraySpec&) const = default;
};

/// The number of elements. Throws if a size is negative, or if the array's offsets could overflow.
ND4J_API int64_t lengthOf(const Shape& shape);

/// The strides of a dense array in order 'c' (row-major) or 'f' (column-major).
ND4J_API Dims denseStrides(const Shape& shape, char order = 'c');

/// `axis` as a position from the front; a negative one counts from the end. Throws if there is no such axis.
ND4J_API int normalizeAxis(int64_t axis, int rank);

/// Such as "[2, 3]".
ND4J_API std::string toString(const Dims& dims);
/// Such as "float32[2, 3]".
ND4J_API std::string toString(const ArraySpec& spec);

}  // namespace nd4j
